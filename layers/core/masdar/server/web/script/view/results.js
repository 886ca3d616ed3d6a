// A tool's result, laid out for a conversation.

import { h, passage } from "../parts/dom.js";
import { badge, callout, folded } from "../parts/marks.js";
import { serverNotices, withoutNotices } from "../parts/notices.js";
import { quoteCard, tallyOf, whatWasSearched } from "../parts/quote.js";
import { traceCard } from "../parts/trace.js";
import { t } from "../parts/wordings.js";
import { IN_ASSISTANT } from "./actions.js";

const FINDINGS_AT_FIRST = 3;

/** `text` is what the assistant sent to be checked. */
export function resultView({ isError, content, structuredContent: found, _meta: meta }, text) {
  if (isError) return refusal(meta?.["masdar/notice"], content?.[0]?.text ?? "");
  if (found?.standing) return traceCard(found, IN_ASSISTANT);
  const added = meta?.["masdar/view"];
  return found?.quotes && added ? checkedQuotes(found, added, text) : callout("absent", t("view.incomplete"));
}

function refusal(notice, message) {
  return callout("caution", t("refused"), notice ? serverNotices([notice], "p") : passage("p", message));
}

/** `added` is from masdar.server.web.presentation.additions. */
function checkedQuotes({ quotes: bare, searched, truncated, notices }, added, text) {
  const quotes = bare.map((quote, index) => {
    const { finding, matches } = added[index];
    return { ...quote, finding, matches: quote.matches.map((match, at) => ({ ...match, ...matches[at] })) };
  });
  const cards = (some) => some.map((quote) => quoteCard(quote, quotes.indexOf(quote) + 1, IN_ASSISTANT));
  // What needs attention comes first, then what is doubtful. Exact quotations are folded, unless there are no others.
  const urgency = ({ needsAttention, finding }) => (needsAttention ? 0 : finding.tone === "good" ? 2 : 1);
  const ordered = quotes.toSorted((a, b) => urgency(a) - urgency(b));
  const shown = Math.min(quotes.filter((quote) => urgency(quote) < 2).length || Infinity, FINDINGS_AT_FIRST);
  const rest = ordered.slice(shown);
  return h(
    "div.findings",
    quotes.length > 0 && h("p.tally", { role: "status" }, tallyOf(quotes).map(([tone, words]) => badge(tone, words))),
    h("p.aside", t("view.scope")),
    truncated && callout("caution", t("cutShort")),
    serverNotices(withoutNotices(notices, "no_quotation")),
    quotes.length ? cards(ordered.slice(0, shown)) : callout("absent", t("noQuotes"), h("p", t("noQuotes.why"))),
    rest.length > 0 && folded(t("showMore", rest.length), cards(rest)),
    text && folded(t("view.text"), passage("p.text.checked", text)),
    whatWasSearched(searched),
  );
}
