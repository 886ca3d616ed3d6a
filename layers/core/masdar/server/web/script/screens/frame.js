// What stands around every screen: the masthead, the server's progress, and the foot.

import { chooser } from "../parts/controls.js";
import { between, fill, h } from "../parts/dom.js";
import { icon } from "../parts/marks.js";
import { worded } from "../parts/notices.js";
import { FACTS, direction, language, t } from "../parts/wordings.js";
import { go, route } from "./addresses.js";
import { keepingTyped, remember } from "./memory.js";

let lastHealth;

function switchTheme() {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
  remember("theme", dataset.theme, ["localStorage"]);
}

/** A field for the one box. */
export function boxField(id, value, placeholder) {
  const field = keepingTyped(h("input", { id, type: "search", value, required: true, placeholder, "aria-label": t("search"), enterkeyhint: "search" }));
  const turn = () => (field.dir = field.value ? "auto" : direction);
  field.addEventListener("input", turn);
  turn();
  return field;
}

export function sentFrom(field) {
  field.dispatchEvent(new Event("sent"));
  return field.value;
}

function smallBox() {
  const field = boxField("anything", null, t("search.short"));
  const onsubmit = (event) => (event.preventDefault(), go(route("search", { q: sentFrom(field) })));
  return h("form.small-box", { role: "search", onsubmit }, icon("search"), field);
}

export function drawFrame(view, chooseLanguage) {
  const link = (name) => h("a", { href: route(name), "aria-current": name === view && "page" }, t(name));
  const logo = h("img", { src: document.querySelector("link[rel=icon]").href, alt: "" });
  const skip = () => document.getElementById("main").focus();
  fill(
    document.getElementById("masthead"),
    h("button.button.skip", { onclick: skip }, t("skip")),
    h("a.brand", { href: route("check") }, logo, t("name")),
    h("nav", { "aria-label": t("name") }, ["check", "trace", "search", "connect"].map(link)),
    view !== "search" && smallBox(),
    h(
      "div.settings",
      chooser("language", t("language"), Object.entries(FACTS.languages), language, chooseLanguage),
      h("button.action", { id: "theme", "aria-label": t("theme"), title: t("theme"), onclick: switchTheme }, icon("theme")),
    ),
  );
  const byModel = t("language.note") && h("p.by-model", t("language.note"));
  fill(document.getElementById("colophon"), h("p", t("promise")), h("p", h("span", { id: "counts" }), link("credits")), byModel);
  showHealth(lastHealth);
}

export function showHealth(health) {
  lastHealth = health;
  const isReady = health?.status === "ok";
  const counts = isReady && ["verses", "hadith", "books"].map((name) => [t(`held.${name}`, health[name]), " · "]);
  fill(document.getElementById("counts"), counts);
  const loading = isReady && health.loading.length > 0 && h("p.aside", t("loading", health.loading.length));
  fill(document.getElementById("progress"), health?.status === "starting" ? startingSteps(health) : loading);
}

function startingSteps({ notice, progress }) {
  const steps = Object.values(Object.fromEntries(progress.map((step) => [step.name, step])));
  const item = ({ notice: said, done, total }) =>
    h("li", h("label", worded(said), h("progress", { max: total, value: (total > 1 || done === total) && done })));
  return h("div.card.starting", h("p", between([worded(notice), t("starting.meanwhile")], " ")), h("ul", { "aria-live": "off" }, steps.map(item)));
}
