// A verse among its neighbours, a whole hadith, or a page of a book.

import { FACTS, between, fill, h, isolated, route } from "./dom.js";
import { highlighted, phraseRanges, rangesOf } from "./highlight.js";
import { hadithName, language, t, term, verseName } from "./language.js";
import { serverNotices, withoutNotices } from "./notices.js";
import { Failure, callTool } from "./server.js";
import { hadithNotes, hadithSource, pageSource, pageWarnings, sourceActions, translationCredit, verseSource } from "./sources.js";
import { awaited, passage } from "./widgets.js";

const VERSES_AROUND = 3;

export function readView(parameters) {
  const [, kind, id] = parameters.get("id")?.match(/^(quran|hadith|library):(.+)$/) ?? [];
  const read = { quran: readVerses, hadith: readHadith, library: readPage }[kind] ?? badLink;
  const view = h("div.column", { tabindex: -1, "data-start": true });
  async function draw() {
    const drawn = await read(id, parameters.get("q"));
    requestAnimationFrame(() => view.querySelector("mark")?.scrollIntoView({ block: "nearest" }));
    return drawn;
  }
  return fill(view, awaited(draw));
}

function badLink() {
  throw new Failure("badLink");
}

function readingCard(title, about, source, query, ...content) {
  document.title = `${title} · ${t("name")}`;
  const head = h("header", h("h1", isolated(title)), about);
  return h("article.card.leaf", head, content, sourceActions(source, { query, opened: true }));
}

function pager(previous, next) {
  const link = (id, label) => (id ? h("a.button", { id: label, href: route("read", { id }) }, t(label)) : h("span"));
  return h("nav.pager", { "aria-label": t("morePages") }, link(previous, "previous"), link(next, "next"));
}

async function readVerses(reference) {
  const [surah, first, last = first] = reference.split(/[:-]/).map(Number);
  const count = FACTS.surahs[surah]?.[2];
  if (!(1 <= first && first <= last && last <= count)) badLink();
  const around = last - first + 2 * VERSES_AROUND < FACTS.maxVerses ? VERSES_AROUND : 0;
  const [from, to] = [Math.max(1, first - around), Math.min(count, last + around)];
  const parts = [await callTool("get_verse", { reference: `${surah}:${from}-${to}` })];
  while (parts.at(-1).next) parts.push(await callTool("get_verse", { reference: parts.at(-1).next }));
  const verses = parts.flatMap((part) => part.verses ?? [part]);
  const whole = (field) => parts.map((part) => part[field]).join(" ");
  const run = { ...parts[0], textArabic: whole("textArabic"), textEnglish: whole("textEnglish") };
  const isChosen = (verse) => first <= verse.ayah && verse.ayah <= last;
  const joined = (field) => verses.filter(isChosen).map((verse) => verse[field]).join(" ");
  const range = last > first ? `${first}-${last}` : first;
  const chosen = {
    reference: `${surah}:${range}`,
    sourceUrl: `https://quran.com/${surah}/${range}`,
    textArabic: joined("textArabic"),
    textEnglish: joined("textEnglish"),
    translator: run.translator,
  };
  const tag = (verse) => (isChosen(verse) ? "mark" : "span");
  const ending = (verse) => h("span.ayah", `\u00a0\u06dd${verse.ayah.toLocaleString("ar-EG")} `);
  const english = (verse) => h("li", { value: verse.ayah }, h(tag(verse), verse.textEnglish));
  return [
    readingCard(
      verseName(chosen.reference),
      null,
      verseSource(chosen),
      null,
      passage("p.text.mushaf", run.textArabic, verses.map((verse) => [h(tag(verse), verse.textArabic), ending(verse)])),
      passage("div.text.translation", run.textEnglish, [h("ol", verses.map(english)), translationCredit(run.translator)]),
    ),
    pager(from > 1 && `quran:${surah}:${from - 1}`, to < count && `quran:${surah}:${to + 1}`),
  ];
}

async function readHadith(reference, query) {
  const { hadith: narrations, notices } = await callTool("get_hadith", { reference });
  const words = (selector, text) => text && passage(selector, text, highlighted(text, rangesOf(query, text)));
  const narration = (hadith) =>
    readingCard(
      hadithName(hadith.reference),
      h("p.aside", isolated((language === "ar" && hadith.bookArabic) || hadith.chapter), " · ", t("numbering", term(FACTS.numbersFrom[hadith.id.split(":")[0]]))),
      hadithSource(hadith),
      query,
      words("p.text", hadith.textArabic),
      words("p.text.translation", hadith.textEnglish),
      hadithNotes(hadith),
    );
  return [narrations.map(narration), serverNotices(notices)];
}

async function readPage(id, query) {
  const [, book, number] = id.match(/^(\d+):(\d+)$/) ?? badLink();
  const part = (body_part) => callTool("shamela_read", { unit: "page", book_id: book, page_id: number, body_part });
  const page = await part(1);
  const parts = [page];
  while (parts.length < page.body_total_parts) parts.push(await part(parts.length + 1));
  const [body, foot] = ["body", "foot"].map((field) => parts.map((each) => each[field]).join(""));
  const [inBody, inFoot] = [body, foot].map((text) => phraseRanges(query, text).length > 0);
  const section = inFoot && !inBody ? "footnote" : null;
  const ranges = inBody || inFoot ? phraseRanges : rangesOf;
  const words = (text) => passage("p.text", text, highlighted(text, ranges(query, text)));
  const printed = page.citable && [...new Set([page.printed_pages[0], page.printed_pages.at(-1)])].join(" - ");
  const neighbour = (pageId) => pageId != null && `library:${book}:${pageId}`;
  const headings = page.containing_titles.map((title) => title.title_text).join(" › ");
  const about = [
    h("p.aside", between([page.author_name && isolated(page.author_name), printed && t("printedPage", printed)], " · ")),
    headings && h("p.aside", isolated(headings)),
    h("p.badges", pageWarnings(null, page.citable)),
  ];
  return [
    readingCard(
      page.book_name,
      about,
      pageSource(id, page.source_url, [page.author_name, page.book_name, printed], section, page.citable),
      query,
      words(body),
      foot && h("section.footnotes", h("h2.label", t("footnotes")), words(foot)),
      serverNotices(withoutNotices(page.notices, "page_in_parts")),
    ),
    pager(neighbour(page.prev_page_id), neighbour(page.next_page_id)),
  ];
}
