// What a verse, a hadith and a page look like, wherever they are shown.

import { between, h, icon, isolated, route } from "./dom.js";
import { hadithName, language, t, term, verseName } from "./language.js";
import { englishNote, inLanguage } from "./notices.js";
import { badge, copyAction, linkAction, outsideLink } from "./widgets.js";

const GRADE_TONES = { Sahih: "good", Hasan: "good", "Da'if": "bad", "Mawdu'": "bad", Unknown: "absent" };

/** A long report keeps only the English. */
function basis({ gradeBasis, gradeNotices }) {
  return gradeNotices ? between(gradeNotices.map(inLanguage), t("semicolon")) : isolated(gradeBasis);
}

/** The graders that a notice names, at any depth. */
function gradersIn(value) {
  if (Array.isArray(value)) return value.flatMap(gradersIn);
  return value?.values ? [value.values.grader, ...gradersIn(Object.values(value.values))] : [];
}

/** A grade never stands without whose it is, and in a dispute neither side's label leads. */
function grading(hadith) {
  const { grade, gradeNotices, grades, disputed } = hadith;
  const named = gradersIn(gradeNotices);
  const others = grades.filter((other) => !named.includes(other.grader));
  const said = ({ grader, grade: words }) => h("li", between([grader, words].map(term).map(isolated), ": "));
  return h(
    "div.grading",
    h("p", badge(disputed ? "caution" : GRADE_TONES[grade], gradeName(grade, disputed)), h("span", basis(hadith))),
    others.length > 0 && h("ul", others.map(said)),
  );
}

function gradeName(grade, disputed) {
  return t(disputed ? "disputed" : `grade.${grade}`);
}

function parallelLinks(parallels = []) {
  const link = ({ id, reference }) => h("a", { href: route("read", { id: `hadith:${id}` }) }, isolated(hadithName(reference)));
  const summary = h("summary", t("parallels", parallels.length));
  return parallels.length > 0 && h("details", summary, h("p.places", parallels.map(link)));
}

export function translationCredit(translator) {
  return [" ", h("span.credit", `— ${translator}`)];
}

export function pageWarnings(section, citable) {
  return [
    section === "footnote" && badge("caution", t("inFootnote")),
    section === "unknown" && badge("plain", t("notesUnmarked")),
    !citable && badge("absent", t("noPrintedPage")),
  ];
}

export function hadithNotes(hadith) {
  return [grading(hadith), englishNote(hadith.numberingNote), parallelLinks(hadith.parallels)];
}

function lines(...texts) {
  return texts.filter(Boolean).join("\n").replace(/[\u2066\u2069]/g, "");
}

// A source is what its row of actions needs: {id, url, citation}.

export function verseSource({ reference, sourceUrl, textArabic, textEnglish, translator }) {
  const english = language === "en" && textEnglish && `“${textEnglish}” (${translator})`;
  const citation = lines(`${textArabic ? `﴿${textArabic}﴾ ` : ""}[${verseName(reference)}]`, english, sourceUrl);
  return { id: `quran:${reference}`, url: sourceUrl, citation };
}

export function hadithSource(hadith) {
  const { id, reference, sourceUrl, grade, disputed } = hadith;
  const whose = h("span", basis(hadith)).textContent;
  const citation = lines(`${hadithName(reference)} — ${gradeName(grade, disputed)} (${whose})`, sourceUrl);
  return { id: `hadith:${id}`, url: sourceUrl, citation };
}

/** `names` are the author, the book and the printed page, where they are known. */
export function pageSource(id, url, names, section, citable) {
  const warnings = [section === "footnote" && t("inFootnote"), !citable && t("noPrintedPage")].filter(Boolean);
  const cited = names.filter(Boolean).join("، ") + warnings.map((warning) => ` (${warning})`).join("");
  return { id: `library:${id}`, url, citation: lines(cited, url) };
}

/** `query` is marked when the source is opened. Within the reader there is nothing more to open. */
export function sourceActions({ id, url, citation }, { query, opened } = {}) {
  const address = route("read", { id, q: query });
  return h(
    "div.actions",
    !opened && h("a.action", { href: address }, icon("open"), t(`open.${id.split(":")[0]}`)),
    copyAction(t("copyCitation"), citation),
    opened && linkAction(address),
    url?.startsWith("https://") && outsideLink(url, [icon("out"), new URL(url).hostname], "a.action"),
  );
}
