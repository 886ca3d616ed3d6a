// How to connect an assistant, and whose the texts are.

import { absolute, h, isolated } from "./dom.js";
import { language, t } from "./language.js";
import { heldDataSets } from "./server.js";
import { awaited, copyAction, outsideLink, pageHeading, passage } from "./widgets.js";

const CREDITS = {
  quran: { "Tanzil Project": "https://tanzil.net", "CC BY 3.0": "https://creativecommons.org/licenses/by/3.0/" },
  translations: { "Tanzil Project": "https://tanzil.net/trans/", Criterion: "https://github.com/BalajSaleem/criterion" },
  hadith: {
    "sunnah.com": "https://sunnah.com",
    "CheeseWithSauce/HadithsJSONFormat": "https://github.com/CheeseWithSauce/HadithsJSONFormat",
    "muallimai/hadith-json": "https://github.com/muallimai/hadith-json",
    "hapiam/hadith-json": "https://github.com/hapiam/hadith-json",
  },
  library: {
    "shamela.ws": "https://shamela.ws",
    "AuthenticIlm/Shamela4_Full_DB": "https://huggingface.co/datasets/AuthenticIlm/Shamela4_Full_DB",
    OpenITI: "https://github.com/OpenITI",
  },
  type: { "SIL Open Font License": new URL("OFL.txt", import.meta.url).href },
};

export function connectView() {
  const url = absolute("mcp");
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const json = (value) => JSON.stringify(value, null, 2);
  const remote = { Claude: url, ChatGPT: url };
  const desktop = { "Claude Desktop": json({ mcpServers: { masdar: { command: "masdar", args: ["serve", "--stdio"] } } }) };
  const setUps = {
    ...(isLocal ? desktop : remote),
    "Claude Code": `claude mcp add --transport http masdar ${url}`,
    Cursor: json({ mcpServers: { masdar: { url } } }),
    "VS Code": json({ servers: { masdar: { type: "http", url } } }),
    REST: `curl '${absolute("api/v1/quran/search?q=patience")}'`,
  };
  const snippet = (text) => h("div.snippet", h("pre", { dir: "ltr" }, text), copyAction(t("copy"), text));
  const setUp = ([name, text]) =>
    h(
      "section",
      h("h2", isolated(name)),
      h("p", t(`connect.${name}`), name === "REST" && [" ", h("a", { href: "openapi.json" }, "OpenAPI")]),
      snippet(text),
    );
  return h(
    "div.column",
    pageHeading(t("connect.title"), t("connect.lead")),
    h("section.card.address", h("h2.label", t("connect.address")), snippet(url), h("p.aside", t(isLocal ? "connect.local" : "connect.key"))),
    h("div.card.sections", Object.entries(setUps).map(setUp)),
  );
}

export function creditsView() {
  const credit = ([name, links]) =>
    h(
      "section",
      h("h2", t(`credit.${name}`)),
      h("p", t(`credit.${name}.who`)),
      h("p.places", Object.entries(links).map(([label, url]) => outsideLink(url, isolated(label)))),
    );
  return h(
    "div.column",
    pageHeading(t("credits.title"), t("credits.lead")),
    h("div.card.sections", Object.entries(CREDITS).map(credit)),
    awaited(dataSetCredits),
  );
}

async function dataSetCredits() {
  const credit = ({ title, titleArabic, source, url, terms }) =>
    h(
      "section",
      h("h2", isolated(language === "ar" ? titleArabic : title)),
      passage("p", terms),
      h("p.places", outsideLink(url, isolated(source))),
    );
  const held = await heldDataSets();
  return held.length > 0 && [h("h2.label", t("credits.held")), h("div.card.sections", held.map(credit))];
}
