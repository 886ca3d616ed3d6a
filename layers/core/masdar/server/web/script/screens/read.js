// A whole hadith, or a page of a book.

import { action, chooser, siteAction } from "../parts/controls.js";
import { between, h, isolated, passage, plainLines } from "../parts/dom.js";
import { highlighted, rangesOf } from "../parts/highlight.js";
import { folded } from "../parts/marks.js";
import { serverNotices, withoutNotices } from "../parts/notices.js";
import { hadithLinks, hadithNotes, hadithSource, pageWarnings, translationCredit, translationOf } from "../parts/sources.js";
import { FACTS, WORDINGS, hadithName, inScript, language, numberName, t, term } from "../parts/wordings.js";
import { route } from "./addresses.js";
import { recall, remember } from "./memory.js";
import { awaited } from "./outlets.js";
import { Failure, ask } from "./server.js";
import { readVerses } from "./verses.js";
import { HOST, announce, copy, copyAction, linkAction, pager, titled } from "./widgets.js";

export function readView(given) {
  const [, kind, id] = given.id?.match(/^(quran|hadith|library):(.+)$/) ?? [];
  const read = { quran: readVerses, hadith: readHadith, library: readPage }[kind] ?? badLink;
  return h("div.column", awaited(async () => read(id, given)));
}

function badLink() {
  throw new Failure("badLink", "", { final: true });
}

export function leaf(title, about, content, ...actions) {
  announce(titled(title));
  const card = h("article.card.leaf", h("header", h("h1", { tabindex: -1 }, isolated(title)), about), content, h("div.actions", actions));
  card.querySelector("mark")?.setAttribute("data-sought", "");
  return card;
}

async function readHadith(reference, { q }) {
  const found = await ask("hadith", { reference, language });
  const words = (selector, text, credit, code) => text && passage(selector, text, [highlighted(text, rangesOf(q, text)), credit], code);
  function narration(hadith) {
    const { text, by } = translationOf(hadith);
    const translation = language !== "ar" && text;
    const numbering = t("numbering", term(FACTS.numbersFrom[hadith.id.split(":")[0]]));
    const other = ({ scheme, label }) => h("li", WORDINGS.notices[`scheme_${scheme.replace("-", "_")}`], ": ", language === "en" ? label : numberName(label));
    const content = [
      words("p.text", hadith.textArabic),
      words("p.text.translation", translation, by && translationCredit(by), hadith.translation && found.language),
      hadith.editorNotes && h("section.footnotes", h("h2.label", t("footnotes")), passage("p.text", hadith.editorNotes)),
      hadithNotes(hadith, HOST, []),
      part(t("takenFrom"), hadith.sources, (records) => hadithLinks(records, HOST)),
      part(t("chain"), hadith.chain, chainList),
      part(t("parallels", hadith.parallels?.length), hadith.parallels, (records) => hadithLinks(records, HOST)),
      hadith.otherNumbers.length > 0 && folded(t("otherNumbers"), h("ul.aside", hadith.otherNumbers.map(other))),
    ];
    const book = inScript(hadith.chapter, hadith.bookArabic);
    const about = h("p.aside", between([book && isolated(book), numbering], " · "));
    const { citation, url } = hadithSource(hadith, [hadith.textArabic, translation]);
    return leaf(hadithName(hadith.reference), about, content, copyAction(t("copyCitation"), citation), linkAction(), siteAction(url));
  }
  return [serverNotices(withoutNotices(found.notices, "hadith_not_translated", "chain_is_no_grade", "no_chain_read")), found.hadith.map(narration)];
}

function part(title, items, drawItems) {
  return items?.length > 0 && h("section.part", h("h2.label", title), drawItems(items));
}

/** Each name follows the words that bring it in, which tell a teacher from a fellow narrator or another route. */
function chainList(chain) {
  const link = ({ name, narratorId, after }) =>
    h("li", h("span.lead", after), " ", narratorId ? h("a", { href: route("narrator", { q: narratorId }) }, name) : name);
  return [h("ol.chain", { lang: "ar", dir: "rtl" }, chain.map(link)), h("p.aside", t("chain.how"))];
}

async function readPage(id, { q, match }) {
  const [, book, number] = id.match(/^(\d+):(\d+)$/) ?? badLink();
  const page = await ask("book", { book, page: number, q, match });
  function words(part) {
    const [text, place] = [page[part], page.marked[part]];
    const span = place?.map((offset) => [...text].slice(0, offset).join("").length);
    const ranges = !place ? [] : match === "words" ? rangesOf(q, text) : [span];
    return passage("p.text", text, highlighted(text, place && !ranges.length ? [span] : ranges));
  }
  const neighbour = (pageId) => pageId !== null && route("read", { id: `library:${book}:${pageId}` });
  const about = [
    h("p.aside", between([page.author && isolated(page.author), page.printedPage && t("printedPage", page.printedPage)], " · ")),
    page.headings.length > 0 && h("p.aside", isolated(page.headings.join(" › "))),
    h("p.badges", pageWarnings(page)),
  ];
  const content = [
    words("body"),
    page.foot && h("section.footnotes", h("h2.label", t("footnotes")), words("foot")),
    page.runsOn && h("p.note", t("runsOn")),
    serverNotices(page.notices),
  ];
  return [leaf(page.title, about, content, citing(page), linkAction(), siteAction(page.sourceUrl)), pager(neighbour(page.previous), neighbour(page.next))];
}

function citing(page) {
  let style = Object.hasOwn(page.citations, recall("style")) ? recall("style") : "full";
  const styles = Object.keys(page.citations).map((name) => [name, t(`style.${name}`)]);
  const warnings = pageWarnings(page).map((warning) => ` (${warning.textContent})`);
  // A reference manager's formats have fields of their own for the link and the footnote.
  const cited = () => (["bibtex", "ris"].includes(style) ? page.citations[style] : plainLines([page.citations[style], warnings], page.sourceUrl));
  const choose = (chosen) => remember("style", (style = chosen), ["localStorage"]);
  return [chooser("style", t("choose.style"), styles, style, choose), action("copy", t("copyCitation"), () => copy(cited()))];
}
