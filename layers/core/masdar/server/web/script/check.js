// Paste a text, and see each quotation marked where it stands.

import { FACTS, between, fill, go, h, icon, route, scriptOf } from "./dom.js";
import { t, term } from "./language.js";
import { serverNotices } from "./notices.js";
import { quoteCard, toneAndLabel } from "./quote.js";
import { verifyText } from "./server.js";
import { action, announce, awaited, badge, linkAction, notice, pageHeading } from "./widgets.js";

let draft = "";

const OPENING = /[﴿﴾«"“{(]/;
const CLOSING = /[﴿﴾»"”})]/;

export function checkView(parameters) {
  const text = parameters.get("text") ?? history.state?.text;
  return text ? checkedView(text) : checkForm();
}

// The text stays out of the address unless its link is copied.
function submit(text) {
  go(`${route("check")}?result`, { text });
}

function checkForm() {
  const counter = h("span.counter", { id: "counter" });
  const button = h("button.button.primary", t("check"));
  const field = h("textarea", {
    id: "draft",
    rows: 8,
    dir: "auto",
    required: true,
    placeholder: t("check.placeholder"),
    "aria-label": t("yourText"),
    "aria-describedby": "counter",
    oninput: count,
    onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && button.click(),
  });
  // No maxlength: it would drop the end of a pasted text, which would then pass unchecked.
  function count() {
    draft = field.value.toWellFormed();
    const length = [...draft].length;
    button.disabled = length > FACTS.maxCharacters;
    field.dir = draft ? "auto" : document.dir;
    const fraction = h("bdi", { dir: "ltr" }, t("counter", length, FACTS.maxCharacters));
    fill(counter, button.disabled ? badge("bad", t("tooLong", length, FACTS.maxCharacters)) : length > 0 && fraction);
  }
  field.value = draft;
  count();
  const onsubmit = (event) => (event.preventDefault(), submit(draft));
  const example = h("button.button", { type: "button", onclick: () => submit(t("check.example")) }, t("tryExample"));
  const point = (name) => h("li", h("h2", t(`point.${name}`)), h("p", t(`point.${name}.how`)));
  return h(
    "div.column",
    pageHeading(t("check.title"), t("check.lead")),
    h("form.card.composer", { onsubmit }, field, h("div", button, example, counter)),
    h("ul.points", ["words", "place", "grade"].map(point)),
  );
}

function checkedView(text) {
  const edit = () => ((draft = text), go(route("check")));
  const actions = h("div.actions", action("edit", t("edit"), edit), linkAction(route("check", { text })));
  return [
    h("div.toolbar", h("h1", { tabindex: -1 }, t("checked.title")), actions),
    awaited(async () => checkReport([...text], await verifyText(text))),
  ];
}

/** `letters` are the text's code points, which is what the server's offsets count. */
function checkReport(letters, { quotes, searched, truncated, notices }) {
  const cards = quotes.map((quote, index) => quoteCard(quote, index + 1, letters));
  const tally = ["good", "caution", "bad", "absent"]
    .map((tone) => [tone, quotes.filter((quote) => toneAndLabel(quote).tone === tone).length])
    .filter(([, count]) => count)
    .map(([tone, count]) => badge(tone, t(`tally.${tone}`, count)));
  announce(tally.map((each) => each.textContent).join(t("comma")) || t("noQuotes"));
  const edits = quotes.flatMap((quote) => quote.edits);
  const lacking = [!searched.quran && "quran", !searched.collections.length && "hadith", !searched.books && "library"];
  return h(
    "div.report",
    h(
      "section.original",
      { "aria-label": t("yourText") },
      h("p.tally", tally),
      h("div.card.manuscript", { tabindex: 0, ...scriptOf(letters.join("")) }, markedInPlace(letters, quotes, cards)),
      edits.length > 0 && h("div.actions", action("edit", t("mend", edits.length), () => submit(mended(letters, edits)))),
      h("p.aside", t("searched"), " ", between(searchedNames(searched), t("comma"))),
    ),
    h(
      "section.findings",
      { "aria-label": t("quotations") },
      lacking.filter(Boolean).map((corpus) => notice("absent", t(`lacks.${corpus}`))),
      truncated ? notice("caution", t("cutShort"), serverNotices(notices)) : !lacking.some(Boolean) && serverNotices(notices),
      cards.length ? cards : notice("absent", t("noQuotes"), h("p", t("noQuotes.why"))),
    ),
  );
}

function mended(letters, edits) {
  const result = [...letters];
  for (const { start, end, text } of edits.toSorted((a, b) => b.start - a.start)) result.splice(start, end - start, text);
  return result.join("");
}

function searchedNames({ quran, collections, books }) {
  return [quran && t("quran"), ...collections.map((slug) => term(FACTS.collections[slug])), books && t("books", books)];
}

function markedInPlace(letters, quotes, cards) {
  const slice = (from, to) => letters.slice(from, to).join("");
  let done = 0;
  const pieces = quotes.map((quote, index) => {
    const { tone, label } = toneAndLabel(quote);
    const [start, end] = [Math.max(done, quote.start), Math.max(done, quote.end)];
    const enclosed = start > done && OPENING.test(letters[start - 1]) && CLOSING.test(letters[end] ?? "");
    const [opening, closing] = enclosed ? [start - 1, end + 1] : [start, end];
    const before = slice(done, opening);
    done = closing;
    // Arabic within an English line, or the reverse, takes its brackets along and leaves what follows in order.
    const firstLetter = slice(letters.lastIndexOf("\n", start) + 1, end).match(/\p{L}/u)?.[0] ?? "";
    const own = scriptOf(quote.text);
    const onclick = (event) => {
      event.preventDefault();
      cards[index].focus({ preventScroll: true });
      cards[index].scrollIntoView({ block: "start" });
    };
    const words = [slice(opening, start), h("span.words", slice(start, end)), slice(end, closing)];
    const link = h(
      `a.quoted.${tone}`,
      { href: route("check"), title: label, onclick },
      h("span", own.dir === scriptOf(firstLetter).dir ? {} : own, words),
      h("span.tag", { role: "img", "aria-label": label, "data-number": index + 1 }, icon(tone)),
    );
    return [before, link];
  });
  return [pieces, slice(done)];
}
