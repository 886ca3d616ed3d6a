// A root's words, and its verses in the mushaf's order.

import { h, isolated, passage } from "../parts/dom.js";
import { highlighted } from "../parts/highlight.js";
import { callout } from "../parts/marks.js";
import { serverNotices } from "../parts/notices.js";
import { t, verseName } from "../parts/wordings.js";
import { route } from "./addresses.js";
import { awaited } from "./outlets.js";
import { ask } from "./server.js";
import { partOfSpeech } from "./verses.js";
import { HOST, announce, linkAction, pager, titled } from "./widgets.js";

const VERSES_OF_A_ROOT = 20;

export function rootView({ q = "", offset }) {
  const instead = h("p.suggestions", h("a", { href: route("search", { q, literal: 1 }) }, t("searchInstead")));
  async function answer() {
    const first = Number(offset) || 0;
    const found = await ask("search_root", { query: q, offset: first, limit: VERSES_OF_A_ROOT });
    if (!found.roots.length) return [callout("absent", null, serverNotices(found.notices, "p")), instead];
    const range = t("rangeOf", first + 1, first + found.results.length, found.total);
    announce(range);
    const at = (to) => route("root", { q, offset: to });
    return [
      serverNotices(found.notices),
      found.roots.map(rootCard),
      h("div.toolbar", h("p.aside.range", range), linkAction()),
      found.results.map(occurrenceCard),
      pager(first > 0 && at(Math.max(0, first - VERSES_OF_A_ROOT)), found.has_more && at(found.next_offset)),
    ];
  }
  return h("div.column", h("h1", { tabindex: -1 }, titled(t("root"))), awaited(answer, instead));
}

function rootCard({ root, count, verseCount, lemmas }) {
  const lemma = (each) =>
    h("li", passage("p.text", each.lemma), passage("p", each.gloss), h("p.aside", partOfSpeech(each.partOfSpeech)), h("p.aside", { dir: "ltr" }, `× ${each.count}`));
  return h(
    "section.card.group",
    passage("h2.text.root", root, [...root].join(" ")),
    h("p.aside.centred", t("root.counts", count, verseCount)),
    h("ul.word-list", { dir: "rtl" }, lemmas.map(lemma)),
    h("p.aside", t("words.credit")),
  );
}

function occurrenceCard({ reference, words, textArabic }) {
  let done = 0;
  const ranges = words.flatMap((word) => {
    const start = ` ${textArabic} `.indexOf(` ${word} `, done);
    return start < 0 ? [] : [[start, (done = start + word.length)]];
  });
  const name = HOST.link({ id: `quran:${reference}` }, isolated(verseName(reference)));
  return h("article.card.hit", h("h2", name), passage("p.text.mushaf", textArabic, highlighted(textArabic, ranges)));
}
