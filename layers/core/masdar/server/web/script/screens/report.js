// A checked text, with each quotation marked where it stands and its finding beside it.

import { action } from "../parts/controls.js";
import { between, fill, h, isolated, plainLines, scriptOf } from "../parts/dom.js";
import { badge, callout, icon } from "../parts/marks.js";
import { serverNotices, withoutNotices } from "../parts/notices.js";
import { findingLabel, matchSource, quoteCard, tallyOf, whatWasSearched } from "../parts/quote.js";
import { rulingPlace } from "../parts/rulings.js";
import { placeName, t } from "../parts/wordings.js";
import { absolute } from "./addresses.js";
import { composer, submit } from "./check.js";
import { draft, keepDraft } from "./memory.js";
import { HOST, announce, copy, copyAction, lacking } from "./widgets.js";

const OPENING = /[﴿﴾«"“{(]/;
const CLOSING = /[﴿﴾»"”})]/;
const SIDE_BY_SIDE = "(min-width: 60rem)";

/** `state` is the history entry's: the `file` that the text came from, and whether it was just `mended`. */
export function checkReport(text, result, { file, mended }, isInLink) {
  const { quotes, searched, notices } = result;
  const truncated = result.truncated || file?.whole === false;
  const letters = [...text]; // The server's offsets count code points.
  const recheck = (changed, state) => (keepDraft(changed, text), submit(changed, { file, ...state }));
  const mendTo = (changed, focus) => recheck(changed, { mended: true, top: scrollY, focus });
  const host = { ...HOST, mend: (quote) => mendButton(quote, letters, (changed) => mendTo(changed, `finding-${quotes.indexOf(quote)}`)) };
  const card = (index) => quoteCard(quotes[index], index + 1, host);
  const cards = quotes.map((_, index) => Object.assign(card(index), { id: `finding-${index}` }));
  const tally = tallyOf(quotes);
  announce(between([mended && t("mended"), ...tally.map(([, words]) => words)], t("comma")).join("") || t("noQuotes"));

  const sheet = h("dialog.sheet", { "aria-label": t("quotations"), onclick: (event) => event.target === sheet && sheet.close() });
  function show(index) {
    if (matchMedia(SIDE_BY_SIDE).matches) return cards[index].focus({ preventScroll: true }), cards[index].scrollIntoView();
    fill(sheet, action("undo", t("backToText"), () => sheet.close(), "button.button"), card(index)).showModal();
  }
  const manuscript = h("div.card.manuscript", { tabindex: 0, ...scriptOf(text) }, markedInPlace(letters, quotes, show));
  const editButton = action("edit", t("edit"), () => edit(text).querySelector("textarea").focus());
  const stale = h("div.stale", callout("caution", t("stale")));
  const report = h(
    "div.report",
    h(
      "section.original",
      { "aria-label": t("yourText") },
      h("div.toolbar", h("p.tally", tally.map(([tone, words]) => badge(tone, words))), h("div.actions", mended && action("undo", t("undo"), () => history.back()), editButton)),
      manuscript,
      takeaways(text, { ...result, truncated }, isInLink, () => mendTo(result.corrected, "main")),
      whatWasSearched(searched),
    ),
    h(
      "section.findings",
      { "aria-label": t("quotations") },
      stale,
      file?.notices && callout("caution", isolated(file.name), serverNotices(file.notices, "p")),
      [!searched.quran && "quran", !searched.collections.length && "hadith", !searched.books && "library"].filter(Boolean).map(lacking),
      truncated && callout("caution", t("cutShort")),
      serverNotices(withoutNotices(notices, "no_quotation", "verses_unchecked", "hadith_unchecked")),
      cards.length ? cards : callout("absent", t("noQuotes"), h("p", t("noQuotes.why"))),
    ),
    sheet,
  );
  function edit(from) {
    const changed = (now) => (keepDraft(now, text, text), report.classList.toggle("changed", now !== text));
    const editor = composer(from, t("checkAgain"), changed, recheck);
    report.classList.toggle("changed", from !== text);
    editButton.remove();
    manuscript.replaceWith(editor);
    return editor;
  }
  // An edit that was not checked is taken up again. One that was has its own entry in the history.
  if (draft().editOf === text && draft().text !== text) edit(draft().text);
  return report;
}

function mendButton({ edits }, letters, mend) {
  const result = [...letters];
  for (const { start, end, text } of edits.toReversed()) result.splice(start, end - start, text);
  const change = ({ start, end, text }) =>
    h("span.change", end > start && h("del", isolated(letters.slice(start, end).join(""))), text.trim() && h("ins", isolated(text)));
  return h("div.mend", action("good", t("mendOne"), () => mend(result.join("")), "button.button"), edits.map(change));
}

function takeaways(text, { quotes, corrected, truncated }, isInLink, mendAll) {
  const mendable = quotes.filter(({ edits }) => edits.length).length;
  const summary = summaryOf(quotes, truncated);
  const left = quotes.filter(({ needsAttention, edits }) => needsAttention && !edits.length).length;
  const copyLink = () => (isInLink ? copy(absolute(location.hash)) : copy(summary, t("summaryInstead")));
  const copyText = () => copy(corrected, left ? t("copiedButLeft", left) : t("copied"));
  return h(
    "div.takeaways",
    corrected !== text && action("good", t("mend", mendable), mendAll, "button.button.primary"),
    h(
      "div.actions",
      action("copy", t(corrected === text ? "copyText" : "copyCorrected"), copyText),
      quotes.length > 0 && [copyAction(t("copySources"), sourceList(quotes)), copyAction(t("copySummary"), summary)],
      action("link", t("copyLink"), copyLink),
    ),
  );
}

function openingWords(text) {
  const words = text.split(/\s+/);
  return `«${words.slice(0, 8).join(" ")}${words.length > 8 ? " …" : ""}»`;
}

function summaryOf(quotes, truncated) {
  function line(quote, index) {
    const shouldBe = quote.citation?.shouldBe && ` (${t("shouldBe")} ${placeName(quote.citation.shouldBe)})`;
    return quote.finding.tone !== "good" && [`${index + 1}. ${openingWords(quote.text)} — ${findingLabel(quote)}`, shouldBe];
  }
  const counts = tallyOf(quotes).map(([, words]) => words).join(t("comma")) || t("noQuotes");
  return plainLines(`${t("name")}: ${counts}`, truncated && t("cutShort"), ...quotes.map(line));
}

/** A source is listed under its finding unless it is confirmed, so that the list vouches for nothing more. */
function sourceList(quotes) {
  function entry(quote, index) {
    const [match] = quote.matches;
    const caveat = quote.finding.tone !== "good" && `${openingWords(quote.text)} — ${findingLabel(quote)}`;
    const nearest = match && !match.exact && `${t("nearestText")}:`;
    const rulings = quote.rulings.filter(({ wording }) => wording !== "other").map(rulingPlace);
    return `${index + 1}. ${plainLines(caveat, nearest, match && matchSource(match).citation, ...rulings)}`;
  }
  return quotes.map(entry).join("\n\n");
}

function markedInPlace(letters, quotes, show) {
  const slice = (from, to) => letters.slice(from, to).join("");
  let done = 0;
  const pieces = quotes.map((quote, index) => {
    const [{ tone }, label] = [quote.finding, findingLabel(quote)];
    const [start, end] = [Math.max(done, quote.start), Math.max(done, quote.end)];
    const enclosed = start > done && OPENING.test(letters[start - 1]) && CLOSING.test(letters[end] ?? "");
    const [opening, closing] = enclosed ? [start - 1, end + 1] : [start, end];
    const before = slice(done, opening);
    done = closing;
    // Arabic within an English line, or the reverse, takes its brackets along and leaves what follows in order.
    const firstLetter = slice(letters.lastIndexOf("\n", start) + 1, end).match(/\p{L}/u)?.[0] ?? "";
    const own = scriptOf(quote.text);
    const words = [slice(opening, start), h("span.words", slice(start, end)), slice(end, closing)];
    const link = h(
      `a.quoted.${tone}`,
      { href: location.hash, title: label, onclick: (event) => (event.preventDefault(), show(index)) },
      h("span", own.dir === scriptOf(firstLetter).dir ? {} : own, words),
      h("span.tag", { role: "img", "aria-label": label, "data-number": index + 1 }, icon(tone)),
    );
    return [before, link];
  });
  return [pieces, slice(done)];
}
