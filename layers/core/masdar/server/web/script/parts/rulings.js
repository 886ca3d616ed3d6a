// A scholar's entry on a saying, in his own words.

import { between, h, isolated, passage } from "./dom.js";
import { highlighted } from "./highlight.js";
import { badge, folded } from "./marks.js";
import { inScript, t } from "./wordings.js";

export const STANDING_TONES = {
  accepted: "good",
  disputed: "caution",
  weak: "weak",
  fabricated: "bad",
  not_the_prophets: "bad",
  see_rulings: "caution",
  ungraded: "absent",
  not_found: "absent",
};
const ENTRY_ROOM = 420;

export function rulingPlace({ scholar, scholarArabic, book, bookArabic, entry, printedPage }) {
  const where = printedPage ? t("onPage", printedPage) : entry && t("entry", entry);
  return between([isolated(inScript(scholar, scholarArabic)), isolated(inScript(book, bookArabic)), where], t("comma"));
}

export function rulingBlock(ruling) {
  const { text, verdicts, wording, truncated } = ruling;
  const starts = verdicts.map(({ words }) => [text.indexOf(words), words.length]).filter(([start]) => start >= 0);
  const ranges = starts.map(([start, length]) => [start, start + length]).sort((a, b) => a[0] - b[0]);
  const apart = ranges.filter(([start], index) => ranges.slice(0, index).every(([, end]) => end <= start));
  const words = (room) => passage("p.text", text, highlighted(text, apart, room, [false, truncated]));
  // A verdict on another wording is not coloured as one on these words.
  const tone = (verdict) => (wording === "other" ? "plain" : STANDING_TONES[verdict.class]);
  const verdictBadge = (verdict) => badge(tone(verdict), h("span", isolated(inScript(verdict.by, verdict.byArabic)), ": ", isolated(verdict.words)));
  return h(
    "div.source.ruling",
    h("h3", h("span", rulingPlace(ruling))),
    h("p.badges", wording !== "same" && badge("plain", t(`wording.${wording}`)), verdicts.map(verdictBadge)),
    words(ENTRY_ROOM),
    text.length > ENTRY_ROOM * 1.25 && folded(t("wholeEntry"), words(Infinity)),
  );
}
