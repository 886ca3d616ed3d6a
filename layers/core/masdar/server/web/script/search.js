// Search one of the three corpora.

import { FACTS, between, fill, go, h, isolated, route } from "./dom.js";
import { highlighted, rangesOf } from "./highlight.js";
import { hadithName, t, term, verseName } from "./language.js";
import { hasNotice, serverNotices, withoutNotices } from "./notices.js";
import { callTool, holdings } from "./server.js";
import { hadithNotes, hadithSource, pageSource, pageWarnings, sourceActions, translationCredit, verseSource } from "./sources.js";
import { announce, awaited, badge, linkAction, notice, pageHeading, passage } from "./widgets.js";

const HITS = 10;
const READINGS = { reference: "read_as_reference", sound: "read_as_sound" };
const CORPORA = {
  quran: { held: "verses", find: findVerses, filters: () => ({}) },
  hadith: {
    held: "hadith",
    find: findHadith,
    filters: () => ({
      collections: [["", t("allCollections")], ...Object.entries(FACTS.collections).map(([slug, name]) => [slug, term(name)])],
      grade: ["", "sahih-and-hasan", "sahih-only"].map((grade) => [grade, t(`filter.${grade || "all"}`)]),
    }),
  },
  library: {
    held: "books",
    find: findPages,
    filters: () => ({
      scope: ["", ...FACTS.scopes].map((scope) => [scope, t(`scope.${scope || "all"}`)]),
      match: ["", "words"].map((match) => [match, t(`match.${match || "phrase"}`)]),
    }),
  },
};

export function searchView(parameters) {
  const given = Object.fromEntries(parameters);
  const asked = { ...given, in: Object.hasOwn(CORPORA, given.in) ? given.in : "quran" };
  const corpus = CORPORA[asked.in];
  const outlet = asked.q ? awaited(() => corpus.find(asked)) : suggestions(asked.in);
  const place = h("div", outlet);
  holdings().then((held) => held?.[corpus.held] === 0 && fill(place, notice("absent", t(`lacks.${asked.in}`))));
  const heading = asked.q ? h("h1.unseen", { tabindex: -1 }, t("search")) : pageHeading(t("search.title"), t("search.lead"));
  return h("div.column", heading, searchForm(asked), place);
}

function searchForm(asked) {
  const send = () => go(route("search", { in: asked.in, ...Object.fromEntries(new FormData(form)) }));
  const field = h("input", {
    id: "query",
    name: "q",
    type: "search",
    dir: asked.q ? "auto" : null,
    value: asked.q,
    required: true,
    placeholder: t(`search.${asked.in}`),
    "aria-label": t("search"),
    oninput: () => (field.dir = field.value ? "auto" : document.dir),
  });
  const tab = (name) => {
    const onclick = () => go(route("search", { in: name, q: field.value }));
    return h("button", { id: `in-${name}`, type: "button", "aria-pressed": `${name === asked.in}`, onclick }, t(name));
  };
  const filter = ([name, choices]) => {
    const options = choices.map(([value, label]) => h("option", { value, selected: value === asked[name] }, label));
    return h("div.choice", h("select", { id: name, name, "aria-label": t(`choose.${name}`), onchange: send }, options));
  };
  const form = h(
    "form.finder",
    { role: "search", onsubmit: (event) => (event.preventDefault(), send()) },
    h("div.card", field, h("button.button.primary", { id: "find" }, t("search"))),
    h(
      "div.choices",
      h("div.tabs", { role: "group", "aria-label": t("choose.corpus") }, Object.keys(CORPORA).map(tab)),
      Object.entries(CORPORA[asked.in].filters()).map(filter),
    ),
  );
  return form;
}

function suggestions(name) {
  const link = (q) => h("a", { href: route("search", { in: name, q }) }, isolated(q));
  return h("p.suggestions", h("span.label", t("try")), t(`try.${name}`).split(";").map(link));
}

function hitList(summary, warning, hits, ...more) {
  announce(summary);
  const bar = hits.length > 0 && h("div.toolbar", h("p.aside", summary), linkAction(location.hash));
  return [bar, warning, h("div.hits", hits), more];
}

function hitCard(name, badges, source, query, ...content) {
  const head = h("header", h("h2", name), h("p.badges", badges));
  return h("article.card.hit", head, content, sourceActions(source, { query }));
}

/** For the Quran and the hadith, whose results are ranked by meaning as well as by words. */
function rankedList({ results, weak, notices, exactMatches }, card) {
  const readAs = Object.keys(READINGS).find((reading) => hasNotice(notices, READINGS[reading]));
  const cards = results.map((hit) => {
    const quality = weak ? "weak" : (readAs ?? hit.matchQuality);
    const tone = { exact_phrase: "found", reference: "found", weak: "caution" }[quality] ?? "plain";
    return card(hit, badge(tone, t(`quality.${quality}`)), quality === "exact_phrase" || quality === "all_terms");
  });
  const warning = !results.length
    ? notice("absent", t("nothing"), h("p", t("nothing.why")), serverNotices(notices))
    : weak
      ? notice("caution", t("weak"), serverNotices(notices))
      : serverNotices(notices);
  const link = (reference) => h("a", { href: route("read", { id: `quran:${reference}` }) }, isolated(verseName(reference)));
  const everyPlace =
    exactMatches?.count > results.length &&
    h("details.card", h("summary", t("occurrences", exactMatches.count)), h("p.places", exactMatches.references.map(link)));
  return hitList(t("results", results.length), warning, cards, everyPlace);
}

async function findVerses({ q }) {
  return rankedList(await callTool("search_quran", { query: q, limit: HITS }), (verse, quality, hasWords) => {
    const words = (text) => highlighted(text, hasWords ? rangesOf(q, text) : []);
    return hitCard(
      isolated(verseName(verse.reference)),
      quality,
      verseSource(verse),
      null,
      passage("p.text.mushaf", verse.textArabic, words(verse.textArabic)),
      passage("p.text.translation", verse.textEnglish, [words(verse.textEnglish), translationCredit(verse.translator)]),
    );
  });
}

/** For "Muslim 55", the narrations meant. */
async function hadithNamed(reference) {
  if (!/\p{Nd} ?[a-z]{0,2}\s*$/u.test(reference)) return null;
  try {
    const results = (await callTool("get_hadith", { reference })).hadith;
    return { results: results.map((hadith) => ({ ...hadith, matchQuality: "reference" })) };
  } catch (failure) {
    if (failure.kind === "refused") return null;
    throw failure;
  }
}

async function findHadith({ q, collections, grade = "all" }) {
  const found = (await hadithNamed(q)) ?? (await callTool("search_hadith", { query: q, collections, grade, limit: HITS }));
  return rankedList(found, (hadith, quality, hasWords) => {
    const words = (text) => highlighted(text, hasWords ? rangesOf(q, text) : [], 560);
    return hitCard(
      isolated(hadithName(hadith.reference)),
      quality,
      hadithSource(hadith),
      hasWords && q,
      hadith.textArabic && passage("p.text", hadith.textArabic, words(hadith.textArabic)),
      hadith.textEnglish && passage("p.text.translation", hadith.textEnglish, words(hadith.textEnglish)),
      hadithNotes(hadith),
    );
  });
}

async function findPages(asked) {
  const { q, scope, match = "phrase" } = asked;
  if (!/\p{sc=Arabic}/u.test(q)) return notice("absent", t("arabicOnly"));
  const offset = Number(asked.offset) || 0;
  const found = await callTool("shamela_search", { query: q, match, scope, offset, limit: HITS });
  const again = (changes, label) => h("a.button", { href: route("search", { ...asked, ...changes }) }, label);
  const searched = t("booksSearched", found.scope_count);
  if (!found.total_verified) {
    const wider = match === "phrase" && again({ match: "words" }, t("tryWords"));
    const rest = serverNotices(withoutNotices(found.notices, "no_match_in_books", "only_these_books"));
    const warning = notice("absent", t("nothing"), h("p", searched, " ", t("nothing.why")), rest, wider);
    return hitList(t("nothing"), warning, []);
  }
  const quality = () => (match === "phrase" ? badge("found", t("quality.exact_phrase")) : badge("plain", t("quality.words")));
  return hitList(
    `${t(found.candidate_cap_hit ? "pagesAtLeast" : "pages", found.total_verified)} ${searched}`,
    null,
    found.results.map((hit) => pageHit(hit, q, quality())),
    h(
      "nav.pager",
      { "aria-label": t("morePages") },
      offset > 0 && again({ offset: Math.max(0, offset - HITS) }, t("previous")),
      found.has_more && again({ offset: found.next_offset }, t("next")),
    ),
    serverNotices(found.notices),
  );
}

function pageHit(hit, query, quality) {
  const { book_name: book, author_name: author, printed_page: page, matched_in_section: section, citable } = hit;
  const snippet = (text) => passage("p.text", text, highlighted(text, rangesOf(query, text)));
  return hitCard(
    isolated(book),
    [quality, pageWarnings(section, citable)],
    pageSource(`${hit.book_id}:${hit.page_id}`, hit.source_url, [author, book, page], section, citable),
    query,
    h("p.aside", between([author && isolated(author), page && t("printedPage", page)], " · ")),
    hit.snippet_body && snippet(hit.snippet_body),
    hit.snippet_foot && h("div.footnotes", h("p.label", t("footnotes")), snippet(hit.snippet_foot)),
  );
}
