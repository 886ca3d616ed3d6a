// JSON-RPC with the assistant that shows the view, as the MCP Apps extension lays it down.

const PROTOCOL_VERSION = "2026-01-26";
const ACKNOWLEDGED = ["ping", "ui/resource-teardown"];
const awaitingReply = new Map();
let lastRequest = 0;
let isConnected = false;
let reportedHeight;

// The sandbox's origin is the host's own choice, so the parent is known by its window.
function post(message) {
  parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
}

function request(method, params) {
  post({ id: ++lastRequest, method, params });
  return new Promise((resolve) => awaitingReply.set(lastRequest, resolve));
}

function receive({ id, method, params, result }, listeners) {
  if (!method) {
    awaitingReply.get(id)?.(result);
    awaitingReply.delete(id);
  } else if (id === undefined) {
    listeners[method]?.(params ?? {});
  } else {
    post(ACKNOWLEDGED.includes(method) ? { id, result: {} } : { id, error: { code: -32601, message: "Method not found" } });
  }
}

/** `on` has what to do with the host's `context`, the tool's `input` and `result`, and a `cancelled` call. */
export async function connectToHost(version, on) {
  const listeners = {
    "ui/notifications/host-context-changed": on.context,
    "ui/notifications/tool-input": on.input,
    "ui/notifications/tool-result": on.result,
    "ui/notifications/tool-cancelled": on.cancelled,
  };
  addEventListener("message", ({ source, data }) => source === parent && data?.jsonrpc === "2.0" && receive(data, listeners));
  const greeting = await request("ui/initialize", {
    appInfo: { name: "masdar", version },
    appCapabilities: { availableDisplayModes: ["inline"] },
    protocolVersion: PROTOCOL_VERSION,
  });
  on.context(greeting?.hostContext ?? {});
  post({ method: "ui/notifications/initialized", params: {} });
  isConnected = true;
  reportHeight();
  new ResizeObserver(reportHeight).observe(document.documentElement);
}

/** The width is left to the host. A browser observes no frame that is out of sight, so each drawing calls this too. */
export function reportHeight() {
  if (!isConnected) return;
  const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
  if (height !== reportedHeight) post({ method: "ui/notifications/size-changed", params: { height } });
  reportedHeight = height;
}

/** Whether the host opened it. */
export async function openLink(url) {
  const result = await request("ui/open-link", { url });
  return Boolean(result) && !result.isError;
}
