// What trace_hadith found: the standing, who says so, and the sources.

import { between, h, isolated, passage, plainLines } from "./dom.js";
import { highlighted, rangesOf } from "./highlight.js";
import { badge, folded, icon } from "./marks.js";
import { serverNotices, withoutNotices, worded } from "./notices.js";
import { STANDING_TONES, rulingBlock } from "./rulings.js";
import { hadithNotes, hadithSource, pageSource, pageWarnings, sought } from "./sources.js";
import { hadithName, language, t, term } from "./wordings.js";

const SHOWN_AT_FIRST = 2;

export function standingLabel({ standing }) {
  return t(`standing.${standing}`);
}

function traceNotices({ notices }) {
  return withoutNotices(notices, "trace_shortened");
}

/** A few lines to send back to whoever forwarded the saying. They keep every caveat. */
export function shortAnswer(trace) {
  return plainLines(`«${trace.saying}»`, [standingLabel(trace), t("stop"), worded(trace.basisNotice)], serverNotices(traceNotices(trace)));
}

/** `host.share(trace)`, if there is one, gives the controls that send the answer on. */
export function traceCard(trace, host) {
  const { saying, standing, narrations, rulings, libraryPages, searched } = trace;
  const tone = STANDING_TONES[standing];
  const holding = narrations.filter(({ wording }) => wording !== "other");
  const alike = narrations.filter(({ wording }) => wording === "other");
  const narration = (each) => narrationBlock(each, saying, host);
  const names = [...searched.collections, ...searched.books].map((name) => isolated(term(name)));
  return h(
    "div.trace",
    h(
      `section.card.finding.standing.${tone}`,
      h("h2", h("span.seal", icon(tone)), h("span", standingLabel(trace))),
      passage("p.text.saying", saying),
      h("p.basis", worded(trace.basisNotice)),
      standing === "not_found" && h("p.why", t("why.not_found")),
      serverNotices(traceNotices(trace), "p.why"),
      host.share?.(trace),
    ),
    sourceGroup(t("trace.narrations"), holding.map(narration)),
    sourceGroup(t("trace.rulings"), rulings.map(rulingBlock)),
    sourceGroup(t("trace.alike"), alike.map(narration), 0),
    sourceGroup(t("trace.pages"), libraryPages.map((page) => mentionBlock(page, saying, host)), 0),
    folded(t("whatWasSearched"), h("p.aside", between([...names, searched.libraryBooks && t("books", searched.libraryBooks)], t("comma")))),
  );
}

function sourceGroup(title, blocks, shown = SHOWN_AT_FIRST) {
  const rest = blocks.slice(shown);
  const more = rest.length > 0 && folded(t(shown ? "showMore" : "show", rest.length), rest);
  return blocks.length > 0 && h("section.card.group", h("h2", title), blocks.slice(0, shown), more);
}

function narrationBlock(narration, saying, host) {
  const { reference, textArabic, textEnglish, wording, speaker, speakerName, truncated } = narration;
  const words = (selector, text) => text && passage(selector, text, highlighted(text, rangesOf(saying, text), 300, [truncated, truncated]));
  const whose = speaker === "other" && badge("caution", h("span", t("finding.speaker"), speakerName && [": ", isolated(speakerName)]));
  return h(
    "div.source",
    h("h3", isolated(hadithName(reference))),
    h("p.badges", badge(wording === "same" ? "found" : "plain", t(`wording.${wording}`)), whose),
    words("p.text", textArabic),
    language !== "ar" && words("p.text.translation", textEnglish),
    hadithNotes(narration, host),
    host.actions(hadithSource(narration, [truncated ? `… ${textArabic} …` : textArabic], sought(saying))),
  );
}

function mentionBlock({ book, author, bookId, pageId, printedPage, text, matchedIn, sourceUrl }, saying, host) {
  const page = { edition: between([author, book], "، ").join(""), printedPage, section: matchedIn };
  const ranges = rangesOf(saying, text);
  return h(
    "div.source",
    h("h3", isolated(page.edition), printedPage && h("span.label", t("printedPage", printedPage))),
    h("p.badges", pageWarnings(page)),
    passage("p.text", text, highlighted(text, ranges, Infinity, [true, true])),
    host.actions(pageSource({ id: `library:${bookId}:${pageId}`, q: ranges.length > 0 && sought(saying) }, sourceUrl, page)),
  );
}
