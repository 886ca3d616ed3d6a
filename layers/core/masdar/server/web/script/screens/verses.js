// Verses among their neighbours, and what is held about one: translations, tafsir, words and readings.

import { chooser, siteAction } from "../parts/controls.js";
import { between, h, isolated, passage } from "../parts/dom.js";
import { badge } from "../parts/marks.js";
import { serverNotices, withoutNotices } from "../parts/notices.js";
import { translationCredit, translationOf, verseSource } from "../parts/sources.js";
import { FACTS, inScript, language, languageName, t, term, verseName } from "../parts/wordings.js";
import { go, route } from "./addresses.js";
import { recall, remember } from "./memory.js";
import { awaited } from "./outlets.js";
import { leaf } from "./read.js";
import { ask, holdings } from "./server.js";
import { HOST, copyAction, linkAction, pager } from "./widgets.js";

// Each with the corpus that it needs.
const PANELS = {
  translations: ["quran", translationsPanel],
  tafsir: ["tafsir", tafsirPanel],
  words: ["words", wordsPanel],
  readings: ["readings", readingsPanel],
};

/** The one last chosen in this language, or else the first that is held in it, or the English. */
function chosenTranslator({ translators }) {
  const last = translators.find((each) => each.join(":") === recall(`translator.${language}`));
  return last ?? translators.find(([code]) => code === language) ?? translators.find(([code]) => code === "en") ?? ["en", ""];
}

export async function readVerses(reference, given) {
  const held = await holdings();
  const [code, translator] = chosenTranslator(held);
  const found = await ask("verses", { reference, language: code, translator, reading: given.reading });
  const { verses } = found;
  const chosen = verses.filter((verse) => verse.chosen);
  const at = (place, changes) => route("read", { id: `quran:${place}`, reading: given.reading, ...changes });
  const isMarked = (verse) => verse.chosen && chosen.length < verses.length;
  const marked = (verse, text) => (isMarked(verse) ? h("mark", text) : text);
  const ending = (verse) => h("span.ayah", `\u00a0\u06dd${verse.ayah.toLocaleString("ar-EG")}`);
  const arabic = (verse) => [h("a.verse", { href: at(verse.reference) }, marked(verse, verse.textArabic), ending(verse)), " "];
  const translated = (verse) => h("li", { value: verse.ayah }, marked(verse, translationOf(verse).text));
  const joined = (textOf) => chosen.map(textOf).join(" ");
  const readingName = given.reading && inScript(...FACTS.readings[given.reading]);
  const texts = { textArabic: joined((verse) => verse.textArabic), textEnglish: joined((verse) => translationOf(verse).text) };
  const { by } = translationOf(chosen[0]);
  const { citation, url } = verseSource({ ...found, ...texts, translator: by, readingName });
  const isTranslated = language !== "ar" || recall("translator.ar");
  const content = [
    passage("p.text.mushaf", texts.textArabic, verses.map(arabic)),
    isTranslated && passage("div.text.translation", texts.textEnglish, [h("ol", verses.map(translated)), translationCredit(by)], code),
    readingName && h("p.note", t("numbersOfHafs")),
    serverNotices(found.notices),
  ];
  const whole = found.wholeSurah && h("a", { href: at(found.wholeSurah) }, t("wholeSurah"));
  const panelLink = (name) => h("a", { href: at(found.reference, { show: name }) }, t(`panel.${name}`));
  const about = [
    h("p.aside", between([t("mushafPlace", chosen[0].juz, chosen[0].page), readingName, whole], " · ")),
    chosen.length === 1 && h("p.places", offeredPanels(held).map(panelLink)),
  ];
  return [
    verseChoosers(held, chosen[0].surahNumber, isTranslated ? `${code}:${translator}` : "", given, at),
    leaf(verseName(found.reference), about, content, copyAction(t("copyCitation"), citation), linkAction(), siteAction(url)),
    pager(found.previous && at(found.previous), found.next && at(found.next)),
    chosen.length === 1 ? versePanels(found.reference, held, given) : h("p.aside.centred", t("chooseVerse")),
  ];
}

function verseChoosers(held, surah, translator, given, at) {
  const surahs = Object.entries(FACTS.surahs).map(([number, names]) => [number, `${number}. ${inScript(...names)}`]);
  const byLanguage = Object.entries(Object.groupBy(held.translators, ([code]) => code));
  const translators = byLanguage.map(([code, each]) => [languageName(code), each.map(([, name]) => [`${code}:${name}`, name])]);
  const none = language === "ar" ? [["", t("noTranslation")]] : [];
  const readings = Object.entries(FACTS.readings).map(([slug, names]) => [slug === "hafs" ? "" : slug, inScript(...names)]);
  const translateBy = (value) => (remember(`translator.${language}`, value, ["localStorage"]), go(location.hash));
  return h(
    "div.filters",
    chooser("surah", t("choose.surah"), surahs, `${surah}`, (number) => go(at(`surah ${number}`))),
    chooser("translator", t("choose.translator"), [...none, ...translators], translator, translateBy),
    held.corpora.includes("readings") && chooser("reading", t("choose.reading"), readings, given.reading, (reading) => go(route("read", { ...given, reading }))),
  );
}

function offeredPanels({ corpora }) {
  return Object.keys(PANELS).filter((name) => corpora.includes(PANELS[name][0]));
}

function versePanels(reference, held, given) {
  const offered = offeredPanels(held);
  const change = (changes) => go(route("read", { ...given, ...changes }), { top: scrollY }, true);
  const tab = (name) =>
    h("button", { id: `show-${name}`, type: "button", "aria-pressed": `${name === given.show}`, onclick: () => change({ show: name, part: null }) }, t(`panel.${name}`));
  return h(
    "section.panels",
    { "aria-label": t("aboutVerse"), "data-sought": Boolean(given.show) },
    h("div.tabs", offered.map(tab)),
    offered.includes(given.show) && awaited(() => PANELS[given.show][1](reference, given, change)),
  );
}

async function translationsPanel(reference) {
  const { translations } = await ask("translations", { reference });
  const groups = Object.entries(Object.groupBy(translations, (each) => each.language));
  const one = ({ text, translator, language: code, flawed }) => [
    passage("p.text.translation", text, [text, translationCredit(translator)], code),
    flawed && h("p.badges", badge("caution", t("flawed"))),
  ];
  const ownFirst = groups.toSorted(([a], [b]) => (b === language) - (a === language));
  return h("div.card.sections", ownFirst.map(([code, each]) => h("section", h("h2.label", languageName(code)), each.map(one))));
}

async function tafsirPanel(reference, given, change) {
  const [tafsir, code = "ar"] = (given.tafsir ?? "").split(".");
  const found = await ask("get_tafsir", { reference, tafsir, language: code, part: given.part });
  const named = (slug) => ["title", "author"].map((field) => inScript(...FACTS.commentaries[slug][field])).join(" — ");
  const editions = found.available.flatMap(({ tafsir: slug, languages }) =>
    languages.map((each) => (each === "ar" ? [slug, named(slug)] : [`${slug}.${each}`, `${named(slug)} (${languageName(each)})`])),
  );
  const comment = ({ tafsir: slug, covers, text, language: written, translator, printedPage }) =>
    h(
      "section",
      h("h2", isolated(named(slug))),
      h("p.aside", between([isolated(verseName(covers)), printedPage && t("printedPage", printedPage)], " · ")),
      passage("p.text", text, [text, translator && translationCredit(translator)], written),
    );
  const [part, total] = [Number(given.part ?? 1), Math.max(1, ...found.commentaries.map((each) => each.totalParts))];
  const turn = (to, name) => (1 <= to && to <= total ? h("button.button", { onclick: () => change({ part: to }) }, t(name)) : h("span"));
  const inBook = ({ book, bookId, pageId, printedPage }) =>
    HOST.link({ id: `library:${bookId}:${pageId}` }, isolated(between([book, printedPage], "، ").join("")));
  return [
    chooser("tafsir", t("choose.tafsir"), [["", t("shortTafsir")], ...editions], given.tafsir, (value) => change({ tafsir: value, part: null })),
    serverNotices(withoutNotices(found.notices, "tafsir_continues", "tafsir_more_books")),
    found.commentaries.length > 0 && h("div.card.sections", found.commentaries.map(comment)),
    total > 1 && h("div.pager", turn(part - 1, "previous"), h("span.aside", t("partOf", part, total)), turn(part + 1, "next")),
    found.libraryPages.length > 0 && h("p.places", h("span.label", t("inPrint")), found.libraryPages.map(inBook)),
  ];
}

/** "verb (IV)" is a part of speech and its form. */
export function partOfSpeech(english) {
  return isolated(english.replace(/[^(),]*[^(),\s]/g, (name) => name.replace(name.trim(), term(name.trim()))));
}

async function wordsPanel(reference) {
  const { words } = await ask("get_verse", { reference, include: ["words"] });
  const rootLink = (root) => root && h("a", { href: route("root", { q: [...root].join(" ") }), lang: "ar" }, [...root].join(" "));
  const word = (each) =>
    h("li", passage("p.text.mushaf", each.text), passage("p", each.gloss), h("p.aside", partOfSpeech(each.partOfSpeech)), rootLink(each.root), rootLink(each.secondRoot));
  return [h("ol.word-list", { dir: "rtl" }, words.map(word)), h("p.aside", t("words.credit"))];
}

async function readingsPanel(reference) {
  const { readings } = await ask("readings", { reference });
  const one = ({ reading, textArabic, readingReference, notices }) =>
    h(
      "section",
      h("h2", inScript(...FACTS.readings[reading]), " ", readingReference && readingReference !== reference && badge("plain", t("ownNumber", readingReference))),
      passage("p.text.mushaf", textArabic),
      serverNotices(notices),
    );
  return h("div.card.sections", readings.map(one));
}
