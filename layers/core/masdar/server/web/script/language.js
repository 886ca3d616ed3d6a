import { ARABIC, ARABIC_TERMS } from "./words_arabic.js";
import { FACTS, remembered } from "./dom.js";
import { ENGLISH } from "./words_english.js";

export let language = remembered("language") ?? (navigator.language.startsWith("ar") ? "ar" : "en");

export function switchLanguage() {
  language = language === "ar" ? "en" : "ar";
  remembered("language", language);
}

/** The interface's words for `key`, with `{0}`, `{1}` ... filled in. English plurals read "one|many". */
export function t(key, ...values) {
  const forms = (language === "ar" ? ARABIC : ENGLISH)[key].split("|");
  const shown = values.map((value) => (typeof value === "number" ? value.toLocaleString("en") : value));
  return forms.at(values[0] === 1 ? 0 : -1).replace(/\{(\d)\}/g, (_, index) => shown[index]);
}

/** A name or a stock phrase from the server, in Arabic where that is known, and otherwise as it came. */
export function term(english) {
  return language === "ar" && Object.hasOwn(ARABIC_TERMS, english) ? ARABIC_TERMS[english] : english;
}

export function verseName(reference) {
  const [surah, verses] = reference.split(":");
  const [name, arabic] = FACTS.surahs[surah];
  return language === "ar" ? `${arabic}: ${verses}` : `${name} ${reference}`;
}

export function hadithName(reference) {
  const collection = Object.values(FACTS.collections).find((name) => reference.startsWith(`${name} `));
  if (language !== "ar" || !collection) return reference;
  // The isolate keeps the letter of "2564c" after its number.
  return `${term(collection)} \u2066${reference.slice(collection.length + 1)}\u2069`;
}

/** A reference that the server wrote in English, such as "Al-Ikhlas 112:1". */
export function placeName(reference) {
  const [, name, surah, verses] = reference.match(/^(?:(.+) )?(\d+):([\d-]+)$/) ?? [];
  const known = FACTS.surahs[surah]?.[0];
  return known && (name ?? known) === known ? verseName(`${surah}:${verses}`) : hadithName(reference);
}
