// Buttons, links and menus.

import { h } from "./dom.js";
import { icon } from "./marks.js";

export function action(name, label, onclick, selector = "button.action") {
  return h(selector, { type: "button", onclick }, icon(name), label);
}

export function outsideLink(url, label, selector = "a") {
  return url?.startsWith("https://") && h(selector, { href: url, target: "_blank", rel: "noopener noreferrer" }, label);
}

export function siteAction(url) {
  return url && outsideLink(url, [icon("out"), URL.canParse(url) && new URL(url).hostname], "a.action");
}

/** `choices` are [value, label], or [label, choices] for a group. */
export function chooser(name, label, choices, chosen, choose) {
  const option = ([value, text]) =>
    Array.isArray(text) ? h("optgroup", { label: value }, text.map(option)) : h("option", { value, selected: value === (chosen ?? "") }, text);
  const onchange = (event) => choose(event.target.value);
  return h("div.choice", h("select", { id: `choose-${name}`, "aria-label": label, onchange }, choices.map(option)));
}
