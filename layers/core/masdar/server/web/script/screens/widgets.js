import { action, siteAction } from "../parts/controls.js";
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

export function copyAction(label, text, selector) {
  return action("copy", label, () => copy(text), selector);
}

export function linkAction() {
  return action("link", t("copyLink"), () => copy(absolute(location.hash)));
}

export function pageHeading(title, lead) {
  return h("div.intro", h("h1", { tabindex: -1 }, title), lead && h("p", lead));
}

export function titled(title) {
  document.title = `${title} · ${t("name")}`;
  return title;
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
