// The interface's words. `useWordings` is called before anything is drawn.

import { scriptOf } from "./dom.js";

export let language, direction, FACTS, WORDINGS;
let namesByKey;

/** `wordings` is from masdar.notices.languages, and `facts` from masdar.server.web.bundle. */
export function useWordings(code, wordings, facts) {
  [language, WORDINGS, FACTS] = [code, wordings, facts];
  direction = scriptOf(t("language.name")).dir;
  namesByKey = new Map(Object.entries(wordings.names).map(([name, own]) => [nameKey(name), own]));
}

/** The words for `key`, with `{0}`, `{1}` ... filled in. "one|many" is chosen by the first value. */
export function t(key, ...values) {
  const forms = (WORDINGS.page[key] ?? key).split("|");
  const shown = values.map((value) => (typeof value === "number" ? grouped(value) : value));
  return forms.at(values[0] === 1 ? 0 : -1).replace(/\{(\d)\}/g, (_, index) => shown[index]);
}

export function grouped(number) {
  return number.toLocaleString(direction === "rtl" ? "en" : language);
}

// The sources spell one grade in many ways: Daif, Da'if, Da’īf.
function nameKey(name) {
  return name.normalize("NFD").replace(/[^\p{L}\d]/gu, "").toLowerCase();
}

/** A name or a grade from the server, in this language where that is known, and otherwise as it came. */
export function term(english) {
  return namesByKey.get(nameKey(english)) ?? english;
}

/** Of a name in Latin letters and in Arabic, the one in the interface's script. */
export function inScript(latin, arabic) {
  return (direction === "rtl" && arabic) || latin || arabic;
}

export function languageName(code) {
  return new Intl.DisplayNames(language, { type: "language" }).of(code);
}

export function verseName(reference) {
  const [, surah, verses] = reference.match(/^(\d+):(.+)$/);
  const [name, arabic] = FACTS.surahs[surah];
  return inScript(`${name} ${reference}`, `${arabic}: \u2066${verses}\u2069`);
}

export function hadithName(reference) {
  const collection = Object.values(FACTS.collections).find((name) => reference.startsWith(name));
  const number = collection && reference.slice(collection.length).replace(/^,? /, "");
  if (!number || language === "en") return reference;
  const inBook = number.match(/^Book (\S+), Hadith (.+)$/);
  return inBook ? t("inBook", term(collection), inBook[1], inBook[2]) : `${term(collection)} ${numberName(number)}`;
}

/** Such as "Vol. 1, Book 2, Hadith 3". The isolate keeps the letter of "2564c" after its number. */
export function numberName(label) {
  const parts = label.split(/(Vol\.|Book|Hadith|Introduction)/).map((part) => part.replace(/^[ ,]+|[ ,]+$/g, ""));
  return parts.map((part, index) => part && (index % 2 ? term(part) : `\u2066${part}\u2069`)).filter(Boolean).join(" ");
}

/** A reference that the server wrote in English, such as "Al-Ikhlas 112:1" or "Al-Ikhlas". */
export function placeName(reference) {
  const names = Object.values(FACTS.surahs).find(([latin]) => latin === reference);
  if (names) return inScript(...names);
  const [, name, surah, verses] = reference.match(/^(?:(.+) )?(\d+):([\d-]+)$/) ?? [];
  const known = FACTS.surahs[surah]?.[0];
  return known && (name ?? known) === known ? verseName(`${surah}:${verses}`) : hadithName(reference);
}
