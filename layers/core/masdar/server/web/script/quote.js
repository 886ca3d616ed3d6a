// The finding on one quotation.

import { h, icon, isolated, scriptOf } from "./dom.js";
import { highlighted, rangeOfPart } from "./highlight.js";
import { hadithName, placeName, t, verseName } from "./language.js";
import { serverNotices } from "./notices.js";
import { hadithNotes, hadithSource, pageSource, pageWarnings, sourceActions, translationCredit, verseSource } from "./sources.js";
import { badge, passage } from "./widgets.js";

const VERDICT_TONES = { differs: "bad", misattributed: "bad", quoted_only: "bad", not_found: "absent" };
// What can be wrong with the right words, the gravest first.
const FAULTS = ["cut_short", "speaker", "rejected", "stated_grade"];
const CITATION_TONES = { correct: "good", wrong: "bad", unchecked: "absent" };

/** Why exact words are still not all that a reader must know, if they are not. */
function reservation({ claimedAs, citation, statedGrade, matches: [match] }) {
  if (match.disputed) return "disputed";
  if (["Da'if", "Mawdu'"].includes(match.grade)) return "weak";
  if (match.matchedIn === "footnote") return "footnote";
  if (match.source === "library" && !claimedAs) return "inBook"; // which may quote them to reject them
  if (match.grade === "Unknown" || (match.source === "library" && claimedAs === "hadith")) return "ungraded";
  if (statedGrade?.status === "unchecked") return "gradeUnchecked";
  return citation?.status === "unchecked" ? "unchecked" : null;
}

/** Only exact words with nothing against them look like a confirmation. */
export function toneAndLabel(quote) {
  const { verdict, reasons } = quote;
  if (verdict in VERDICT_TONES) return { tone: VERDICT_TONES[verdict], label: t(`verdict.${verdict}`) };
  const fault = FAULTS.find((reason) => reasons.includes(reason));
  if (fault) return { tone: "bad", label: t(fault === "rejected" && verdict === "exact" ? "exact.weak" : `reason.${fault}`) };
  if (reasons.includes("unconfirmed")) return { tone: "caution", label: t("reason.unconfirmed") };
  if (reasons.length) return { tone: "bad", label: t(`${verdict}.miscited`) };
  if (verdict === "paraphrase") return { tone: "caution", label: t("verdict.paraphrase") };
  const but = reservation(quote);
  return but ? { tone: "caution", label: t(`exact.${but}`) } : { tone: "good", label: t("verdict.exact") };
}

export function quoteCard(quote, number, letters) {
  const { tone, label } = toneAndLabel(quote);
  const [best, ...others] = quote.matches;
  const exact = quote.verdict === "exact";
  return h(
    `article.card.finding.${tone}`,
    { tabindex: -1 },
    h("h2", h("span.seal", icon(tone)), h("span", label), h("span.number", `${number}`)),
    explanation(quote),
    !exact && labelled(t("asQuoted"), passage("p.text.as-quoted", quote.text, withFaults(quote, letters))),
    quote.differences.length > 0 && h("ul.differences", quote.differences.map(differenceItem)),
    quote.citation && citationLine(quote.citation),
    quote.statedGrade && gradeLine(quote.statedGrade),
    best && matchBlock(best),
    others.length > 0 &&
      h("details", h("summary", t("otherMatches", others.length)), others.map(matchBlock)),
    quote.occurrences && h("p.aside", t("occurrences", quote.occurrences)),
  );
}

function labelled(label, ...content) {
  return h("div.labelled", h("p.label", label), content);
}

function explanation({ verdict, notices }) {
  // The server's notices are the more exact, but "not found" always needs its caution.
  const general = verdict !== "exact" && (!notices?.length || verdict === "not_found");
  return [general && h("p.why", t(`why.${verdict}`)), serverNotices(notices)];
}

function withFaults({ start, end, differences }, letters) {
  let done = start;
  const pieces = differences.map((fault) => {
    const before = letters.slice(done, fault.start).join("");
    const words = letters.slice(Math.max(done, fault.start), fault.end).join("");
    done = Math.max(done, fault.end);
    return [before, words ? h("del", words) : h("span.gap", { role: "img", "aria-label": t("difference.missing") })];
  });
  return [pieces, letters.slice(done, end).join("")];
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
    cited && h("details", h("summary", t("citedSays"), " ", isolated(placeName(cited.reference))), passage("p.text", cited.text, cited.text)),
  );
}

function gradeLine({ text, status, notices }) {
  const stated = h(status === "wrong" ? "del" : "span", isolated(text));
  return h("div.citation.stated", h("p", badge(CITATION_TONES[status], t(`statedGrade.${status}`)), stated), serverNotices(notices));
}

function matchBlock(match) {
  const { id, reference, text, matchedText, sourceUrl, matchedIn, citable } = match;
  const words = highlighted(text, rangeOfPart(matchedText, text), match.source === "quran" ? Infinity : 360);
  const block = (name, source, ...content) =>
    h(
      `div.source${match.exact ? "" : ".inexact"}`,
      h("h3", h("span.label", t(match.exact ? "inTheSource" : "nearestText")), isolated(name)),
      content,
      sourceActions(source, { query: match.source !== "quran" && matchedText.slice(0, 300) }),
    );
  if (match.source === "hadith") {
    return block(hadithName(reference), hadithSource(match), passage("p.text", text, words), hadithNotes(match));
  }
  if (match.source === "tafsir") {
    const source = { id: `quran:${id.slice(id.indexOf(":") + 1)}`, url: sourceUrl, citation: reference };
    return block(reference, source, passage("p.text", text, words));
  }
  if (match.source === "library") {
    const source = pageSource(id, sourceUrl, [reference], matchedIn, citable);
    return block(reference, source, passage("p.text", text, words), h("p.badges", pageWarnings(matchedIn, citable)));
  }
  const { textArabic = text, translator } = match;
  const textEnglish = match.textArabic && text;
  return block(
    verseName(id),
    verseSource({ reference: id, sourceUrl, textArabic, textEnglish, translator }),
    passage("p.text.mushaf", textArabic, textEnglish ? textArabic : words),
    textEnglish && passage("p.text", text, [words, translationCredit(translator)]),
  );
}
