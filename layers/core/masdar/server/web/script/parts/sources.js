// What a verse, a hadith and a page look like, wherever they are shown.
//
// A `host` gives what depends on where they are shown:
//   host.link(opens, label)  a node that leads to a text; `opens` is {id, q, match}
//   host.actions(source)     a row of controls; `source` is {opens, url, citation}

import { between, h, isolated, passage, plainLines } from "./dom.js";
import { badge, folded } from "./marks.js";
import { serverNotices, worded } from "./notices.js";
import { hadithName, language, t, term, verseName } from "./wordings.js";

const GRADE_TONES = { Sahih: "good", Hasan: "good", "Da'if": "weak", "Mawdu'": "bad", Unknown: "absent" };
const SECTION_TONES = { footnote: "caution", both: "caution", unknown: "plain" };
const LONGEST_SOUGHT = /^[^]{0,1500}(?=\s|$)/;

/** A long report keeps only the English. */
function gradeBasis({ gradeBasis: english, gradeNotices }) {
  return gradeNotices ? between(gradeNotices.map(worded), t("semicolon")) : isolated(english);
}

/** The graders that a notice names, at any depth. */
function gradersIn(value) {
  if (Array.isArray(value)) return value.flatMap(gradersIn);
  return value?.values ? [value.values.grader, ...gradersIn(Object.values(value.values))] : [];
}

/** A grade never stands without whose it is, and in a dispute neither side's label leads. */
function grading(hadith) {
  const named = gradersIn(hadith.gradeNotices);
  const others = hadith.grades.filter((other) => !named.includes(other.grader));
  const said = ({ grader, grade }) => h("li", between([grader, grade].map(term).map(isolated), ": "));
  return h("div.grading", h("p", gradeBadge(hadith), h("span", gradeBasis(hadith))), others.length > 0 && h("ul", others.map(said)));
}

function gradeName({ grade, disputed }) {
  return t(disputed ? "disputed" : `grade.${grade}`);
}

function gradeBadge(hadith) {
  return badge(hadith.disputed ? "caution" : GRADE_TONES[hadith.grade], gradeName(hadith));
}

export function hadithLinks(records, host) {
  const item = (each) => h("li", host.link({ id: `hadith:${each.id}` }, isolated(hadithName(each.reference))), gradeBadge(each));
  return [h("ul.records", records.map(item)), h("p.aside", t("whoseGrade"))];
}

export function hadithNotes(hadith, host, parallels = hadith.parallels ?? []) {
  return [
    grading(hadith),
    hadith.numberingNote && (serverNotices(hadith.numberingNotices) ?? passage("p.note", hadith.numberingNote)),
    parallels.length > 0 && folded(t("parallels", parallels.length), hadithLinks(parallels, host)),
  ];
}

export function translationCredit(translator) {
  return [" ", h("span.credit", "— ", isolated(term(translator)))];
}

/** The translation that was asked for, or else the English. */
export function translationOf({ translation, translationBy, textEnglish, translator }) {
  return translation ? { text: translation, by: translationBy } : { text: textEnglish, by: translator };
}

function warningsOn({ section, printedPage }) {
  const inNotes = SECTION_TONES[section] && [SECTION_TONES[section], t(`section.${section}`)];
  return [inNotes, !printedPage && ["absent", t("noPrintedPage")]].filter(Boolean);
}

export function pageWarnings(page) {
  return warningsOn(page).map(([tone, label]) => badge(tone, label));
}

export function sought(words) {
  return words.match(LONGEST_SOUGHT)?.[0];
}

export function verseSource(verse) {
  const { reference, sourceUrl, textArabic, readingName } = verse;
  const { text, by } = translationOf(verse);
  const place = `[${between([verseName(reference), readingName], t("comma")).join("")}]`;
  const citation = plainLines([textArabic && `﴿${textArabic}﴾ `, place], language !== "ar" && text && `“${text}” (${by})`, sourceUrl);
  return { opens: { id: `quran:${reference}` }, url: sourceUrl, citation };
}

/** `words` are those to cite, and `q` those to mark when it is opened. */
export function hadithSource(hadith, words, q) {
  const place = [`${hadithName(hadith.reference)} — ${gradeName(hadith)} (`, gradeBasis(hadith), ")"];
  const citation = plainLines(...words.filter(Boolean).map((text) => `«${text.trim()}»`), place, hadith.sourceUrl);
  return { opens: { id: `hadith:${hadith.id}`, q }, url: hadith.sourceUrl, citation };
}

/** `page` is {edition, printedPage, section}. Its warnings go wherever its citation goes. */
export function pageSource(opens, url, page) {
  const warnings = warningsOn(page).map(([, label]) => ` (${label})`);
  return { opens, url, citation: plainLines([between([page.edition, page.printedPage], "، "), warnings], url) };
}
