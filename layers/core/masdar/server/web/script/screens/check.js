// Paste a text or open a file, and have it checked.

import { action } from "../parts/controls.js";
import { fill, h, isolated } from "../parts/dom.js";
import { badge, folded, icon } from "../parts/marks.js";
import { direction, t } from "../parts/wordings.js";
import { go, packed, route, unpacked } from "./addresses.js";
import { draft, earlierTexts, forgetTexts, keepDraft } from "./memory.js";
import { awaited, failureNotice } from "./outlets.js";
import { checkReport } from "./report.js";
import { Failure, ask, holdings, textOfFile } from "./server.js";
import { pageHeading } from "./widgets.js";

const FILE_KINDS = ".docx .pdf .txt .md .html .srt .vtt";

export function checkView(given) {
  if (!["text", "z", "kept", "result"].some((name) => name in given)) return checkForm();
  const state = history.state ?? {};
  async function report() {
    const text = state.text ?? given.text ?? (given.z && (await unpacked(given.z)));
    if (!text) throw new Failure("z" in given ? "badLink" : "keptLink", "", { final: true });
    return checkReport(text, await ask("check", { text }), state, !("kept" in given));
  }
  const back = h("p", h("a.button", { href: route("check") }, t("backToText")));
  return [h("h1.report-title", { tabindex: -1 }, t("checked.title")), awaited(report, back)];
}

/** A text that is too long for a link stays in this browser's history. */
export async function submit(text, state = {}) {
  const z = await packed(text);
  go(route("check", z ? { z } : { kept: `${Date.now()}` }), { ...state, text });
}

/** A field and its button. `changed(text, isReplaced)` is told of each change, and `send(text)` of a press. */
export function composer(text, label, changed, send, ...controls) {
  const counter = h("span.counter", { id: "counter" });
  const button = h("button.button.primary", label);
  const onkeydown = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && button.click();
  const labels = { placeholder: t("check.placeholder"), "aria-label": t("yourText"), "aria-describedby": "counter" };
  let isReplaced = false;
  const onbeforeinput = () => (isReplaced = field.selectionEnd - field.selectionStart === field.value.length);
  const oninput = () => (changed(typed(), isReplaced), count());
  // No maxlength: it would drop the end of a pasted text, which would then pass unchecked.
  const field = h("textarea", { id: "draft", required: true, ...labels, onkeydown, onbeforeinput, oninput });
  const typed = () => field.value.toWellFormed();
  let most = Infinity;
  function count() {
    const length = [...field.value].length;
    button.disabled = length > most;
    field.dir = length ? "auto" : direction;
    const fraction = length * 2 > most && h("bdi", { dir: "ltr" }, t("counter", length, most));
    fill(counter, button.disabled ? badge("bad", t("tooLong", length, most)) : fraction);
  }
  field.value = text;
  count();
  holdings().then((held) => ((most = held.mostCharacters), count()), () => {});
  const onsubmit = (event) => (event.preventDefault(), typed().trim() && send(typed()));
  return h("form.card.composer", { onsubmit }, field, h("div", button, controls, counter));
}

function checkForm() {
  const outcome = h("div.outlet");
  const picker = h("input", { type: "file", id: "file", hidden: true, onchange: () => openFile(picker.files[0], outcome) });
  const form = composer(
    draft().text,
    t("check"),
    (text, isReplaced) => keepDraft(text, isReplaced ? null : draft().text),
    submit,
    action("file", t("openFile"), () => ((picker.value = ""), picker.click()), "button.button"),
    h("button.button", { type: "button", onclick: () => submit(t("check.example")) }, t("tryExample")),
    picker,
  );
  const point = (name) => h("li", h("h2", t(`point.${name}`)), h("p", t(`point.${name}.how`)));
  const hasFile = (event) => event.dataTransfer.types.includes("Files");
  const dropping = {
    ondragover: (event) => hasFile(event) && (event.preventDefault(), form.classList.add("dropping")),
    ondragleave: () => form.classList.remove("dropping"),
    ondrop(event) {
      form.classList.remove("dropping");
      if (hasFile(event)) event.preventDefault(), openFile(event.dataTransfer.files[0], outcome);
    },
  };
  return h(
    "div.column",
    dropping,
    pageHeading(t("check.title"), t("check.lead")),
    form,
    outcome,
    h("p.aside.kinds", t("files.read"), " ", h("bdi", { dir: "ltr" }, FILE_KINDS)),
    keptTexts(),
    h("ul.points", ["words", "place", "grade"].map(point)),
  );
}

async function openFile(file, outcome) {
  if (!file) return;
  fill(outcome, h("p.waiting", { role: "status" }, t("opening")));
  try {
    const { mostBytes, mostCharacters } = await holdings();
    if (file.size > mostBytes) {
      const notice = { code: "document_too_large", values: { name: file.name, megabytes: mostBytes / 1e6 } };
      throw new Failure("refused", "", { notice, final: true });
    }
    const { text, whole, notices } = await textOfFile(file);
    keepDraft(text);
    const opened = { file: { name: file.name, whole, notices } };
    // A text that must be divided first is left in the field.
    if ([...text].length > mostCharacters) go(route("check"), null, true);
    else await submit(text, opened);
  } catch (failure) {
    fill(outcome, failureNotice(failure, () => openFile(file, outcome)));
  }
}

function keptTexts() {
  const redraw = () => go(location.hash || route("check"), { focus: "draft" }, true);
  const item = (text) => h("li", h("button.action", { type: "button", onclick: () => (keepDraft(text), redraw()) }, icon("undo"), isolated(text.slice(0, 120))));
  const earlier = earlierTexts();
  return folded(
    earlier.length ? t("earlier", earlier.length) : t("kept"),
    h("ul.earlier", earlier.map(item)),
    h("p.aside", t("kept.how")),
    h("div.actions", action("bad", t("forget"), () => (forgetTexts(), redraw()))),
  );
}
