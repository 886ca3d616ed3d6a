// The server's notices, in the interface's language. Scripts read a notice's code, and never its text.

import { FACTS, between, h, isolated } from "./dom.js";
import { language, placeName, term } from "./language.js";

const COMMAND_OR_TITLE = /(`\w[\w -]*`|\p{sc=Arabic}(?:[\p{sc=Arabic}\p{M}\d ،/-]*[\p{sc=Arabic}\p{M}\d])?)/u;
const COMMAND_OR_PLACEHOLDER = /(`[^`]+`|\{\w+(?::[^{}]*)?\})/;
// The values that are a place, a collection, a grader or his words, which the server names in English.
const NAMES_A_PLACE = /^(references?|collections?|name|grader|scholar|grade|source)$/;

export function hasNotice(notices, code) {
  return (notices ?? []).some((said) => said.code === code);
}

export function withoutNotices(notices, ...codes) {
  return (notices ?? []).filter((said) => !codes.includes(said.code));
}

export function serverNotices(notices) {
  if (!notices?.length) return null;
  if (language !== "ar") return englishNote(notices.map((said) => said.text).join(" "));
  return h("p.note", between(notices.map(inArabic), " "));
}

/** One notice, to stand inside a line. */
export function inLanguage(said) {
  return language === "ar" ? h("span", inArabic(said)) : h("span", inEnglish(said.text));
}

function inEnglish(english) {
  const setApart = (piece) => (piece.startsWith("`") ? h("code", piece.slice(1, -1)) : isolated(piece));
  return english.split(COMMAND_OR_TITLE).map((piece, index) => (index % 2 ? setApart(piece) : piece));
}

/** English from the server may have Arabic titles in it, and commands in backticks. */
export function englishNote(text) {
  return text ? h("p.note", { lang: "en", dir: "ltr" }, inEnglish(text)) : null;
}

/** Fills a template of the catalogue, as masdar.notices does. */
function inArabic({ code, text, values }) {
  // During a deployment, a page may ask a server of another version.
  if (!Object.hasOwn(FACTS.arabicNotices, code)) return isolated(text);
  return FACTS.arabicNotices[code].split(COMMAND_OR_PLACEHOLDER).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const inner = piece.slice(1, -1);
    if (piece.startsWith("`")) return h("code", { dir: "ltr" }, inner.replace(/\{(\w+)\}/g, (_, name) => values[name]));
    const [, name, form = ""] = inner.match(/^(\w+):?(.*)$/);
    return valueInArabic(values[name], name, form);
  });
}

function valueInArabic(value, name, form) {
  if (typeof value === "string") return isolated(NAMES_A_PLACE.test(name) ? term(placeName(value)) : value);
  if (typeof value === "number") {
    if (form.includes("|")) return form.split("|")[value === 1 ? 0 : 1];
    return form === "," ? value.toLocaleString("en") : `${value}`;
  }
  if (!Array.isArray(value)) return inArabic(value);
  return between(value.map((item) => valueInArabic(item, name, "")), form || FACTS.arabicNotices.list_separator);
}
