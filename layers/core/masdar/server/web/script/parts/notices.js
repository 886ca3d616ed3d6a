// The server's notices, in the interface's language. Scripts read a notice's code, and never its text.

import { between, h, isolated } from "./dom.js";
import { WORDINGS, grouped, placeName, term } from "./wordings.js";

const COMMAND_OR_PLACEHOLDER = /(`[^`]+`|\{\w+(?::[^{}]*)?\})/;
// The values that are a place, a collection, a grader or his words, which the server names in English.
const NAMES_A_PLACE = /^(references?|collections?|name|grader|scholar|grade|source|other|sound|rejected|place|scheme)$/;

export function withoutNotices(notices, ...codes) {
  return (notices ?? []).filter((said) => !codes.includes(said.code));
}

export function serverNotices(notices, selector = "p.note") {
  return notices?.length ? h(selector, between(notices.map(worded), " ")) : null;
}

/** One notice, to stand inside a line. */
export function worded(said) {
  return h("span", { "data-code": said.code }, filledTemplate(said));
}

/** Fills a template of the catalogue, as masdar.notices does. */
function filledTemplate({ code, text, values }) {
  // During a deployment, a page may ask a server of another version.
  if (!Object.hasOwn(WORDINGS.notices, code)) return isolated(text);
  return WORDINGS.notices[code].split(COMMAND_OR_PLACEHOLDER).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const inner = piece.slice(1, -1);
    if (piece.startsWith("`")) return h("code", { dir: "ltr" }, inner.replace(/\{(\w+)\}/g, (_, name) => values[name]));
    const [, name, form = ""] = inner.match(/^(\w+):?(.*)$/);
    return writtenValue(values[name] ?? "", name, form);
  });
}

function writtenValue(value, name, form) {
  if (name === "page") return `${value}`; // The volume comes first in either direction, as in "1/ 11".
  if (typeof value === "string") return isolated(NAMES_A_PLACE.test(name) ? term(placeName(value)) : value);
  if (typeof value === "number") {
    if (form.includes("|")) return form.split("|")[value === 1 ? 0 : 1];
    return form === "," ? grouped(value) : `${value}`;
  }
  if (!Array.isArray(value)) return filledTemplate(value);
  return between(value.map((item) => writtenValue(item, name, "")), form || WORDINGS.notices.list_separator);
}
