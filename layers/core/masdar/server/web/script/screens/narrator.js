// A narrator, and what the critics wrote of him in their own words.

import { between, h, isolated, passage } from "../parts/dom.js";
import { callout } from "../parts/marks.js";
import { serverNotices, withoutNotices } from "../parts/notices.js";
import { FACTS, t, term } from "../parts/wordings.js";
import { route } from "./addresses.js";
import { awaited } from "./outlets.js";
import { ask } from "./server.js";
import { announce, pager, titled } from "./widgets.js";

const NARRATORS_AT_ONCE = 5;

export function narratorView({ q, offset }) {
  async function answer() {
    const first = Number(offset) || 0;
    const { narrators, notices, total } = await ask("get_narrator", { query: q, offset: first, limit: NARRATORS_AT_ONCE });
    const at = (to) => route("narrator", { q, offset: to });
    const following = first + narrators.length;
    announce(narrators.map(({ name }) => name).join(t("comma")) || t("nothing"));
    if (!narrators.length) return callout("absent", t("nothing"), serverNotices(notices, "p"));
    const more = pager(first > 0 && at(Math.max(0, first - NARRATORS_AT_ONCE)), following < total && at(following));
    return [serverNotices(withoutNotices(notices, "more_narrators")), narrators.map(narratorCard), more];
  }
  return h("div.column", h("h1", { tabindex: -1 }, titled(t("narrator"))), awaited(answer));
}

function narratorCard({ name, died, diedUncertain, generation, collections, judgements }) {
  const death = died && t(diedUncertain ? "diedAbout" : "died", `${died}`);
  const books = collections.map((slug) => isolated(term(FACTS.collections[slug] ?? slug)));
  const judgement = ({ scholar, book, words, printedPage }) =>
    h(
      "div.source",
      h("h3", h("span", between([isolated(term(scholar)), isolated(term(book)), printedPage && t("onPage", printedPage)], t("comma")))),
      passage("p.text", words),
    );
  return h(
    "article.card.group.narrator",
    passage("h2.text", name),
    h("p.aside", between([death, generation && t("generation", generation)], " · ")),
    books.length > 0 && h("p.aside", t("narratesIn"), " ", between(books, t("comma"))),
    judgements.map(judgement),
  );
}
