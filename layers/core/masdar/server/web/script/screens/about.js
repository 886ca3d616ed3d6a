// How to connect an assistant, and whose the texts are.

import { outsideLink } from "../parts/controls.js";
import { h, isolated, passage } from "../parts/dom.js";
import { inScript, t } from "../parts/wordings.js";
import { absolute } from "./addresses.js";
import { awaited } from "./outlets.js";
import { holdings } from "./server.js";
import { copyAction, pageHeading } from "./widgets.js";

const BOOK_SOURCES = { shamela: "https://shamela.ws", openiti: "https://github.com/OpenITI" };

export function connectView() {
  const base = absolute(".").slice(0, -1);
  const snippet = (text) => h("div.snippet", h("pre", { dir: "ltr", lang: "en" }, text), copyAction(t("copy"), text));
  const setUp = ([name, text]) =>
    h(
      "section",
      h("h2", isolated(name)),
      h("p", t(`connect.${name}`), name === "REST" && [" ", h("a", { href: "openapi.json" }, "OpenAPI")]),
      text.includes("mcp-remote") && h("p", t("connect.bridge")),
      snippet(text.replaceAll("{base}", base)),
    );
  async function setUps() {
    const held = await holdings();
    // claude.ai and ChatGPT can set no header.
    const access = held.hosted ? [h("p.aside", t("connect.key")), snippet(`${base}/mcp?key=YOUR_KEY`)] : h("p.aside", t("connect.local"));
    return [
      h("section.card.address", h("h2.label", t("connect.address")), snippet(`${base}/mcp`), access),
      h("div.card.sections", Object.entries(held.setUps).map(setUp)),
    ];
  }
  return h("div.column", pageHeading(t("connect.title"), t("connect.lead")), awaited(setUps));
}

export function creditsView() {
  const credit = (titles, terms, link) => h("section", h("h2", titles), terms, h("p.places", link));
  // Data sets with one source and one set of terms are credited together.
  function dataSets(group) {
    const [{ source, url, terms }] = group;
    const titles = group.map(({ title, titleArabic }) => h("span.held", isolated(inScript(title, titleArabic))));
    return credit(titles, passage("p", terms), outsideLink(url, isolated(source)));
  }
  const books = (name) => credit(t("library"), h("p", t(`credit.${name}`)), outsideLink(BOOK_SOURCES[name], BOOK_SOURCES[name].slice("https://".length)));
  const licence = h("a", { href: new URL("OFL.txt", import.meta.url).href }, "SIL Open Font License");
  async function credits() {
    const held = await holdings();
    const groups = Object.values(Object.groupBy(held.dataSets, ({ source, terms }) => `${source} ${terms}`));
    const type = credit(t("credit.type"), h("p", t("credit.type.who")), licence);
    return h("div.card.sections", { "data-holdings": true }, groups.map(dataSets), held.bookSources.map(books), type);
  }
  return h("div.column", pageHeading(t("credits.title"), t("credits.lead")), awaited(credits));
}
