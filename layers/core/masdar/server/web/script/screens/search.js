// The one box. The server says where its words lead.

import { chooser } from "../parts/controls.js";
import { between, fill, h, isolated, passage, scriptOf } from "../parts/dom.js";
import { highlighted, rangesOf } from "../parts/highlight.js";
import { badge, callout, folded } from "../parts/marks.js";
import { serverNotices, withoutNotices } from "../parts/notices.js";
import { hadithNotes, hadithSource, pageSource, pageWarnings, translationCredit, translationOf, verseSource } from "../parts/sources.js";
import { FACTS, hadithName, language, t, term, verseName } from "../parts/wordings.js";
import { go, route } from "./addresses.js";
import { boxField, sentFrom } from "./frame.js";
import { awaited, reasonFor } from "./outlets.js";
import { ask, holdings } from "./server.js";
import { HOST, announce, lacking, linkAction, pageHeading, pager } from "./widgets.js";

const TABS = ["all", "quran", "hadith", "library"];
const QUALITY_TONES = { exact_phrase: "found", weak: "caution" };
const HAS_WORDS = ["exact_phrase", "all_terms", "words"];
// These are long, and of no one result, so they follow the results.
const ON_THE_COPIES = ["copy_partial", "copies_partial", "copies_lack_footnotes"];
const CARDS = { quran: verseHit, hadith: hadithHit, library: pageHit };

export function searchView(given) {
  const asked = { ...given, in: TABS.includes(given.in) ? given.in : "all" };
  if (!asked.q) return h("div.column", pageHeading(t("search.title"), t("search.lead")), searchForm(asked), suggestions(asked.in));
  const literally = !asked.literal && h("p.suggestions", h("a", { href: route("search", { ...asked, literal: 1 }) }, t("searchInstead")));
  return h("div.column", h("h1.unseen", { tabindex: -1 }, t("search")), searchForm(asked), awaited(() => results(asked), literally));
}

function filtersOn(corpus, held) {
  const any = (key) => ["", t(key)];
  const named = (kind) => (name) => [name, t(`${kind}.${name}`)];
  if (corpus === "hadith") {
    return {
      collections: [any("allCollections"), ...held.collections.map((slug) => [slug, term(FACTS.collections[slug])])],
      grade: [any("filter.all"), ...["sahih-and-hasan", "sahih-only"].map(named("filter"))],
    };
  }
  if (corpus !== "library" || !held.bookSources.length) return {};
  return { scope: [any("scope.all"), ...held.scopes.map(named("scope"))], match: [any("match.best"), ...["phrase", "words", "topic"].map(named("match"))] };
}

function searchForm(asked) {
  const field = boxField("query", asked.q, t(`search.${asked.in}`));
  function send(changes) {
    const q = sentFrom(field);
    go(route("search", { ...asked, offset: null, literal: q === asked.q && asked.literal, q, ...changes }));
  }
  const unfiltered = { collections: null, grade: null, scope: null, match: null };
  const tab = (name) =>
    h("button", { id: `in-${name}`, type: "button", "aria-pressed": `${name === asked.in}`, onclick: () => send({ in: name, ...unfiltered }) }, t(name));
  const tabs = h("div.tabs", { role: "group", "aria-label": t("choose.corpus") }, TABS.map(tab));
  const filter = ([name, choices]) => chooser(name, t(`choose.${name}`), choices, asked[name], (value) => send({ [name]: value }));
  const filters = h("div.filters");
  holdings().then((held) => fill(filters, Object.entries(filtersOn(asked.in, held)).map(filter)), () => {});
  return h(
    "form.finder",
    { role: "search", onsubmit: (event) => (event.preventDefault(), send()) },
    h("div.card", field, h("button.button.primary", { id: "find" }, t("search"))),
    h("div.choices", tabs, filters),
  );
}

function suggestions(name) {
  const link = (q) => h("a", { href: route("search", { in: name, q }) }, isolated(q));
  return h("p.suggestions", h("span.label", t("try")), t(`try.${name}`).split(";").map(link));
}

async function results(asked) {
  const { q, collections, grade, scope, match, offset } = asked;
  const address = location.hash;
  const found = await ask("find", { q, corpus: asked.in, literal: Boolean(asked.literal), language, collections, grade, scope, match, offset });
  if (found.destination) {
    // In place of this entry, so that Back does not come here and go on again.
    if (location.hash === address) go(route(found.destination.view, found.destination.given), { focus: "main" }, true);
    return null;
  }
  const also = ({ view, given }) => h("a", { href: route(view, given) }, t(`also.${view}`, given.id ? verseName(given.id.slice("quran:".length)) : q));
  const counts = found.sections.map((section) => `${t(section.corpus)}: ${section.results.length ? rangeOf(section) : t("nothing")}`);
  announce(counts.join(t("semicolon")));
  const sections = found.sections.map((section) => (asked.in === "all" ? glimpse(section, asked) : wholeSection(section, asked)));
  return [found.also.length > 0 && h("p.suggestions.also", found.also.map(also)), sections];
}

function rangeOf({ offset, results: { length }, total, candidate_cap_hit: isLowerBound, next }) {
  const count = total ?? (next === null ? offset + length : null);
  const key = count === null ? "range" : isLowerBound ? "rangeOfAtLeast" : "rangeOf";
  return t(key, offset + 1, offset + length, count);
}

function hitsOf(section, asked, heading) {
  const { corpus, results: hits, weak } = section;
  const notices = withoutNotices(section.notices, "weak_results");
  if (section.refused) return notices[0]?.code === "library_not_loaded" ? lacking(corpus) : callout("absent", null, reasonFor({ notices, message: section.refused }));
  if (!hits.length) {
    const words = section.match === "phrase" && h("a.button", { href: route("search", { ...asked, in: corpus, match: "words" }) }, t("tryWords"));
    return callout("absent", t("nothing"), h("p", t("nothing.why")), serverNotices(withoutNotices(notices, "nothing_matches")), words);
  }
  const isTranslated = language !== "ar" || scriptOf(asked.q).lang !== "ar";
  const terms = (section.terms ?? []).map(({ arabic }) => arabic);
  function card(hit) {
    const { name, warnings, source, content } = CARDS[corpus](hit, { query: HAS_WORDS.includes(hit.quality) && asked.q, isTranslated, terms });
    const badges = h("p.badges", badge(QUALITY_TONES[hit.quality] ?? "plain", t(`quality.${hit.quality}`)), warnings);
    return h("article.card.hit", h("header", h(heading, isolated(name)), badges), content, HOST.actions(source));
  }
  const onCopies = serverNotices(notices.filter(({ code }) => ON_THE_COPIES.includes(code)));
  const searchedAs = terms.length > 0 && folded(t("searchedAs"), h("p.aside", between(terms.map(isolated), t("comma"))));
  return [weak && callout("caution", t("weak")), serverNotices(withoutNotices(notices, ...ON_THE_COPIES)), searchedAs, h("div.hits", hits.map(card)), onCopies];
}

/** The first few of one corpus, among the others. */
function glimpse(section, asked) {
  const more = section.next && h("a", { href: route("search", { q: asked.q, literal: asked.literal, in: section.corpus }) }, t(`more.${section.corpus}`));
  return h("section.glimpse", h("div.toolbar", h("h2", t(section.corpus)), more), hitsOf(section, asked, "h3"));
}

function wholeSection(section, asked) {
  const { exactMatches, previous, next } = section;
  const at = (offset) => offset !== null && route("search", { ...asked, offset });
  const place = (reference) => HOST.link({ id: `quran:${reference}` }, isolated(verseName(reference)));
  return [
    section.results.length > 0 && h("div.toolbar", h("p.aside.range", rangeOf(section)), linkAction()),
    hitsOf(section, asked, "h2"),
    pager(at(previous), at(next)),
    exactMatches?.count > section.results.length && folded(t("occurrences", exactMatches.count), h("p.places", exactMatches.references.map(place))),
  ];
}

// `query` is given only if its words are in the text.

function verseHit(verse, { query, isTranslated }) {
  const words = (text) => highlighted(text, rangesOf(query, text));
  const { text, by } = translationOf(verse);
  const content = [
    passage("p.text.mushaf", verse.textArabic, words(verse.textArabic)),
    isTranslated && passage("p.text.translation", text, [words(text), translationCredit(by)]),
  ];
  return { name: verseName(verse.reference), source: verseSource(verse), content };
}

function hadithHit(hadith, { query, isTranslated }) {
  const words = (selector, text, credit) => text && passage(selector, text, [highlighted(text, rangesOf(query, text), 560), credit]);
  const { text, by } = translationOf(hadith);
  const translation = isTranslated && text;
  const content = [words("p.text", hadith.textArabic), words("p.text.translation", translation, by && translationCredit(by)), hadithNotes(hadith, HOST)];
  return { name: hadithName(hadith.reference), source: hadithSource(hadith, [hadith.textArabic, translation], query), content };
}

function pageHit(hit, { query, terms }) {
  const page = { edition: hit.edition, printedPage: hit.printed_page, section: hit.matched_in_section };
  const snippet = (text) => passage("p.text", text, highlighted(text, rangesOf(query || terms.join(" "), text), Infinity, [true, true]));
  const content = [
    h("p.aside", between([hit.author_name && isolated(hit.author_name), page.printedPage && t("printedPage", page.printedPage)], " · ")),
    hit.heading && passage("p.aside", hit.heading),
    hit.snippet_body && snippet(hit.snippet_body),
    hit.snippet_foot && h("div.footnotes", h("p.label", t("footnotes")), snippet(hit.snippet_foot)),
  ];
  return { name: hit.book_name, warnings: pageWarnings(page), source: pageSource(hit.opens, hit.source_url, page), content };
}
