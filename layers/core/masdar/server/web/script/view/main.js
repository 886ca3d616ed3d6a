import { chooser } from "../parts/controls.js";
import { fill, h } from "../parts/dom.js";
import { callout } from "../parts/marks.js";
import { FACTS, direction, language, t, useWordings } from "../parts/wordings.js";
import { connectToHost, reportHeight } from "./bridge.js";
import { resultView } from "./results.js";

const GIVEN = JSON.parse(document.getElementById("given").textContent);
const root = document.documentElement;
const hostContext = {};
let chosenLanguage, sentText;
let content = () => h("p.waiting", t("waiting"));

function preferredLanguage() {
  const tags = [chosenLanguage, hostContext.locale, ...navigator.languages, "en"];
  return tags.map((tag) => tag?.split(/[-_]/)[0].toLowerCase()).find((code) => Object.hasOwn(GIVEN.wordings, code));
}

function chooseLanguage(code) {
  chosenLanguage = code;
  draw();
  document.querySelector("select").focus();
}

function draw() {
  const code = preferredLanguage();
  useWordings(code, GIVEN.wordings[code], GIVEN.facts);
  Object.assign(root, { lang: language, dir: direction });
  const languages = chooser("language", t("language"), Object.entries(FACTS.languages), language, chooseLanguage);
  fill(
    document.querySelector("main"),
    h("header.toolbar", h("h1", t("name")), h("div.settings", languages)),
    content(),
    h("p.aside", t("promise"), " ", t("language.note")),
  );
  reportHeight();
}

function show(drawn) {
  content = drawn;
  draw();
}

/** Only a change of language draws again, so that what the reader has unfolded stays open. */
function followHost(changes) {
  const { theme = "", safeAreaInsets: insets } = Object.assign(hostContext, changes);
  root.dataset.theme = theme;
  if (insets) document.body.style.borderWidth = `${insets.top}px ${insets.right}px ${insets.bottom}px ${insets.left}px`;
  if (preferredLanguage() !== language) draw();
}

for (const { family, unicodeRange, base64 } of GIVEN.fonts) {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  document.fonts.add(new FontFace(family, bytes, unicodeRange ? { unicodeRange } : {}));
}
connectToHost(GIVEN.version, {
  context: followHost,
  input: (call) => (sentText = call.arguments?.text),
  result: (result) => show(() => resultView(result, sentText)),
  cancelled: () => show(() => callout("absent", t("view.cancelled"))),
});
