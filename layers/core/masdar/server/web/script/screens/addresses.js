// A screen's address is all in the fragment, which browsers do not send to the server.

// Messengers cut a message at 4,096 characters.
const LONGEST_PACKED = 3800;

export function route(view, parameters = {}) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value));
  return `#${view}${query.size ? "?" : ""}${query}`.replaceAll("%3A", ":");
}

export function go(address, state = null, replace = address === location.hash) {
  history[replace ? "replaceState" : "pushState"](state, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

export function absolute(address) {
  return new URL(address, location.origin + location.pathname).href;
}

/** A text in few enough characters for a link, or null. */
export async function packed(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  if (bytes.length * 4 > LONGEST_PACKED * 3) return null;
  return btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Null if the link was cut or changed, which the stream's checksum shows. */
export async function unpacked(letters) {
  if (letters.length > LONGEST_PACKED) return null;
  try {
    const bytes = Uint8Array.from(atob(letters.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    return await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
  } catch {
    return null;
  }
}
