import { fill, h } from "../parts/dom.js";
import { callout, icon } from "../parts/marks.js";
import { t } from "../parts/wordings.js";
import { absolute, route } from "./addresses.js";

export function announce(message) {
  fill(document.getElementById("announcer"), message);
}

let toastTimer;

export async function copy(text, said = t("copied")) {
  const toast = document.getElementById("toast");
  clearTimeout(toastTimer);
  try {
    await navigator.clipboard.writeText(text);
    fill(toast, h("p", icon("good"), said));
    toastTimer = setTimeout(() => fill(toast), 1000 + 150 * said.length);
  } catch {
    prompt(t("copyByHand"), text);
  }
}

export function action(name, label, onclick, selector = "button.action") {
  return h(selector, { type: "button", onclick }, icon(name), label);
}

export function copyAction(label, text, selector) {
  return action("copy", label, () => copy(text), selector);
}

export function linkAction() {
  return action("link", t("copyLink"), () => copy(absolute(location.hash)));
}

export function outsideLink(url, label, selector = "a") {
  return url?.startsWith("https://") && h(selector, { href: url, target: "_blank", rel: "noopener noreferrer" }, label);
}

export function siteAction(url) {
  return url && outsideLink(url, [icon("out"), URL.canParse(url) && new URL(url).hostname], "a.action");
}

export function pageHeading(title, lead) {
  return h("div.intro", h("h1", { tabindex: -1 }, title), lead && h("p", lead));
}

export function titled(title) {
  document.title = `${title} · ${t("name")}`;
  return title;
}

/** `choices` are [value, label], or [label, choices] for a group. */
export function chooser(name, label, choices, chosen, choose) {
  const option = ([value, text]) =>
    Array.isArray(text) ? h("optgroup", { label: value }, text.map(option)) : h("option", { value, selected: value === (chosen ?? "") }, text);
  const onchange = (event) => choose(event.target.value);
  return h("div.choice", h("select", { id: `choose-${name}`, "aria-label": label, onchange }, choices.map(option)));
}

/** Two addresses, or nulls. */
export function pager(previous, next) {
  const link = (href, name) => (href ? h("a.button", { id: name, href }, t(name)) : h("span"));
  return (previous || next) && h("nav.pager", { "aria-label": t("morePages") }, link(previous, "previous"), link(next, "next"));
}

export function lacking(corpus) {
  return callout("absent", t(`lacks.${corpus}`));
}

/** How the parts lead on from a source, on this page. */
export const HOST = {
  link: (opens, label) => h("a", { href: route("read", opens) }, label),
  actions: ({ opens, url, citation }) =>
    h(
      "div.actions",
      h("a.action", { href: route("read", opens) }, icon("open"), t(`open.${opens.id.split(":")[0]}`)),
      copyAction(t("copyCitation"), citation),
      siteAction(url),
    ),
};
