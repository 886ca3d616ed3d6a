// The finding on one quotation. `quote` is as masdar.server.web.presentation.presented gives it.

import { between, h, isolated, passage, scriptOf } from "./dom.js";
import { highlighted, rangeOfPart } from "./highlight.js";
import { badge, folded, icon } from "./marks.js";
import { serverNotices } from "./notices.js";
import { rulingBlock } from "./rulings.js";
import { hadithNotes, hadithSource, pageSource, pageWarnings, sought, translationCredit, verseSource } from "./sources.js";
import { FACTS, hadithName, inScript, placeName, t, term, verseName } from "./wordings.js";

const CITATION_TONES = { correct: "good", wrong: "bad", unchecked: "absent" };

export function findingLabel({ finding }) {
  return t(`finding.${finding.headings[0]}`);
}

/** How many of the quotations have each tone, as [tone, words]. */
export function tallyOf(quotes) {
  const count = (tone) => quotes.filter(({ finding }) => finding.tone === tone).length;
  return ["bad", "weak", "absent", "caution", "good"].filter(count).map((tone) => [tone, t(`tally.${tone}`, count(tone))]);
}

export function whatWasSearched({ quran, collections, books }) {
  const names = [quran && t("quran"), ...collections.map((slug) => term(FACTS.collections[slug] ?? slug)), books && t("books", books)];
  return folded(t("whatWasSearched"), h("p.aside", between(names, t("comma"))));
}

/** `host.mend(quote)`, if there is one, gives the control that makes its edits. */
export function quoteCard(quote, number, host) {
  const [best, ...others] = quote.matches;
  const [, ...further] = quote.finding.headings;
  const block = (match) => matchBlock(match, quote.language, host);
  return h(
    `article.card.finding.${quote.finding.tone}`,
    { tabindex: -1 },
    h("h2", h("span.seal", icon(quote.finding.tone)), h("span", findingLabel(quote)), h("span.number", `${number}`)),
    further.length > 0 && h("p.badges", further.map((heading) => badge("caution", t(`finding.${heading}`)))),
    explanation(quote),
    quote.verdict !== "exact" && h("div", h("p.label", t("asQuoted")), passage("p.text.as-quoted", quote.text, withFaults(quote), quote.language)),
    quote.differences.length > 0 && h("ul.differences", quote.differences.map(differenceItem)),
    quote.citation && citationLine(quote.citation),
    quote.statedGrade && gradeLine(quote.statedGrade),
    quote.edits.length > 0 && host.mend?.(quote),
    best && block(best),
    quote.rulings.length > 0 && folded(t("rulings", quote.rulings.length), quote.rulings.map(rulingBlock)),
    others.length > 0 && folded(t("otherMatches", others.length), others.map(block)),
    quote.occurrences && h("p.aside", t("occurrences", quote.occurrences)),
  );
}

function explanation({ verdict, notices, finding }) {
  // The server's notices are the more exact, but a bare "not found" always needs its caution.
  const general = verdict !== "exact" && (!notices?.length || finding.headings[0] === "not_found");
  return [general && h("p.why", t(`why.${verdict}`)), serverNotices(notices, "p.why")];
}

/** Offsets count code points, from the start of the whole text. */
function withFaults({ start, text, differences }) {
  const letters = [...text];
  const slice = (from, to) => letters.slice(from - start, Math.max(from, to) - start).join("");
  let done = start;
  const pieces = differences.map((fault) => {
    const [before, words] = [slice(done, fault.start), slice(Math.max(done, fault.start), fault.end)];
    done = Math.max(done, fault.end);
    return [before, words ? h("del", words) : h("span.gap", { role: "img", "aria-label": t("difference.missing") })];
  });
  return [pieces, slice(done, Infinity)];
}

function differenceItem({ kind, quoted, source }) {
  const words = (tag, text) => text && h(`${tag}.text`, scriptOf(text), text);
  const joint = quoted && source && h("span.label", t("sourceHas"));
  return h("li", h("span.label", t(`difference.${kind}`)), words("del", quoted), joint, words("ins", source));
}

function citationLine({ text, status, shouldBe, cited, notices }) {
  return h(
    "div.citation",
    h(
      "p",
      badge(CITATION_TONES[status], t(`citation.${status}`)),
      h(status === "wrong" ? "del" : "span", isolated(text)),
      shouldBe && [h("span.label", t("shouldBe")), h("ins", isolated(placeName(shouldBe)))],
    ),
    serverNotices(notices),
    cited && folded([t("citedSays"), " ", isolated(placeName(cited.reference))], passage("p.text", cited.text)),
  );
}

function gradeLine({ text, status, notices }) {
  const stated = h(status === "wrong" ? "del" : "span", isolated(text));
  return h("div.citation.stated", h("p", badge(CITATION_TONES[status], t(`statedGrade.${status}`)), stated), serverNotices(notices));
}

function matchName({ source, id, reference, reading }) {
  if (source !== "quran") return source === "hadith" ? hadithName(reference) : reference;
  return verseName(id) + (reading ? ` (${inScript(...FACTS.readings[reading])})` : "");
}

export function matchSource(match) {
  const { source, id, reference, text, matchedText, sourceUrl, standsAlone, cut } = match;
  if (source === "hadith") {
    const words = standsAlone ? matchedText : highlighted(text, [], Infinity, cut).filter(Boolean).join("");
    return hadithSource(match, [words], sought(matchedText));
  }
  if (source === "tafsir") {
    const [, tafsir, verses] = id.match(/^([^:]+):(.+)$/);
    return { opens: { id: `quran:${verses}`, show: "tafsir", tafsir }, url: sourceUrl, citation: reference };
  }
  if (source === "library") {
    const page = { edition: match.edition, printedPage: match.printedPage, section: match.matchedIn };
    return pageSource({ id: `library:${id}`, q: sought(matchedText) }, sourceUrl, page);
  }
  const readingName = match.reading && inScript(...FACTS.readings[match.reading]);
  const texts = match.translator ? { textArabic: match.textArabic, textEnglish: text } : { textArabic: text };
  return verseSource({ reference: id, sourceUrl, translator: match.translator, readingName, ...texts });
}

function matchBlock(match, quotedIn, host) {
  const { source, text, textArabic, matchedText } = match;
  const words = highlighted(text, rangeOfPart(matchedText, text), source === "quran" ? Infinity : 360, match.cut);
  // A result that was cut for length may have a translation without its Arabic.
  const translated = source === "quran" && match.translator;
  const isMushaf = source === "quran" && !translated;
  return h(
    `div.source${match.exact ? "" : ".inexact"}`,
    h("h3", h("span.label", t(match.exact ? "inTheSource" : "nearestText")), isolated(matchName(match))),
    textArabic && translated && passage("p.text.mushaf", textArabic),
    passage(isMushaf ? "p.text.mushaf" : "p.text", text, [words, translated && translationCredit(match.translator)], translated ? quotedIn : undefined),
    source === "hadith" && hadithNotes(match, host),
    source === "library" && h("p.badges", pageWarnings({ section: match.matchedIn, printedPage: match.printedPage })),
    host.actions(matchSource(match)),
  );
}
