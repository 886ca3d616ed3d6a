// What this browser keeps: choices, and whatever was typed. None of it is sent anywhere.

const EARLIER_TEXTS = 8;
const unstored = new Map();

/** A tab's own value comes first, so that two tabs do not write over each other. */
export function recall(name) {
  if (unstored.has(name)) return unstored.get(name);
  try {
    const stored = sessionStorage.getItem(`masdar.${name}`) ?? localStorage.getItem(`masdar.${name}`);
    return /^[[{"]/.test(stored) ? JSON.parse(stored) : stored;
  } catch {
    return null;
  }
}

// A browser may refuse storage; the value then lasts until the page is closed.
export function remember(name, value, stores = ["sessionStorage", "localStorage"]) {
  unstored.delete(name);
  try {
    for (const store of stores) window[store].setItem(`masdar.${name}`, JSON.stringify(value));
  } catch {
    unstored.set(name, value);
  }
}

/** A field that has again, at this address, what was typed in it and not sent. */
export function keepingTyped(field) {
  const [name, address] = [`typed.${field.id}`, location.hash];
  if (recall(name)?.address === address) field.value = recall(name).text;
  field.addEventListener("input", () => remember(name, { address, text: field.value }, ["sessionStorage"]));
  field.addEventListener("sent", () => remember(name, {}, ["sessionStorage"]));
  return field;
}

/** The text being worked on, as {text, editOf}. `editOf` is the checked text beside whose findings it is being typed. */
export function draft() {
  return recall("draft") ?? { text: "" };
}

export function earlierTexts() {
  return (recall("earlier") ?? []).filter((text) => text !== draft().text);
}

/** Unless `text` was made `from` the draft, the draft is put among the earlier texts. */
export function keepDraft(text, from = null, editOf = undefined) {
  const last = draft();
  const goesOn = [text, from].includes(last.text) || from === last.editOf;
  if (last.text.trim() && !goesOn) remember("earlier", [last.text, ...earlierTexts()].slice(0, EARLIER_TEXTS), ["localStorage"]);
  remember("draft", { text, editOf });
}

export function forgetTexts() {
  remember("draft", { text: "" });
  remember("earlier", [], ["localStorage"]);
}
