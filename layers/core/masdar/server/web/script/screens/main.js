import { fill } from "../parts/dom.js";
import { direction, language, t, useWordings } from "../parts/wordings.js";
import { connectView, creditsView } from "./about.js";
import { checkView } from "./check.js";
import { drawFrame, showHealth } from "./frame.js";
import { recall, remember } from "./memory.js";
import { narratorView } from "./narrator.js";
import { forgetWaits, outletsSettled, refreshOutlets } from "./outlets.js";
import { readView } from "./read.js";
import { rootView } from "./root.js";
import { searchView } from "./search.js";
import { watchHealth } from "./server.js";
import { traceView } from "./authentic.js";

const VIEWS = {
  check: checkView,
  trace: traceView,
  search: searchView,
  read: readView,
  root: rootView,
  narrator: narratorView,
  connect: connectView,
  credits: creditsView,
};
const GIVEN_FACTS = JSON.parse(document.getElementById("facts").textContent);
const root = document.documentElement;
let drawings = 0;
let isSettled = false;
let scrollTimer;

async function loadLanguage(code) {
  const reply = await fetch(new URL(`words-${code}.json`, import.meta.url));
  if (!reply.ok) throw new Error(`The wordings were refused with ${reply.status}.`);
  useWordings(code, await reply.json(), GIVEN_FACTS);
}

async function chooseLanguage(code) {
  keepPlace();
  try {
    await loadLanguage(code);
    remember("language", code, ["localStorage"]);
  } finally {
    draw();
  }
}

function keepPlace() {
  clearTimeout(scrollTimer);
  if (isSettled) history.replaceState({ ...history.state, top: scrollY }, "");
}

/** A history entry's state may have `top`, where it was scrolled to, and `focus`, the id of where to go on from. */
async function draw() {
  const [, name, query] = location.hash.match(/^#?([^?]*)\??(.*)$/);
  const view = Object.hasOwn(VIEWS, name) ? name : "check";
  const [drawing, main] = [++drawings, document.getElementById("main")];
  const { top, focus = document.activeElement.id } = history.state ?? {};
  isSettled = false;
  forgetWaits();
  Object.assign(root, { lang: language, dir: direction });
  document.title = `${t("name")} · ${t(view)}`;
  drawFrame(view, chooseLanguage);
  main.style.minHeight = top ? `${top + innerHeight}px` : "";
  fill(main, VIEWS[view](Object.fromEntries(new URLSearchParams(query))));
  scrollTo(0, top ?? 0);
  // The keyboard stays on the control that it was on or, if that is gone, goes to the start of the screen.
  const control = () => focus !== "main" && document.getElementById(focus);
  if (drawing > 1) (control() || main).focus({ preventScroll: true });
  await outletsSettled();
  if (drawing !== drawings) return;
  main.style.minHeight = "";
  if (document.activeElement === main) (control() || main.querySelector("h1") || main).focus({ preventScroll: true });
  if (top === undefined) [...main.querySelectorAll("[data-sought]")].at(-1)?.scrollIntoView({ block: "nearest" });
  else scrollTo(0, top);
  isSettled = true;
}

if (recall("theme")) root.dataset.theme = recall("theme");
history.scrollRestoration = "manual"; // The browser would scroll before the answer is there.
const preferred = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0]), "en"];
try {
  await loadLanguage(preferred.find((code) => Object.hasOwn(GIVEN_FACTS.languages, code)));
} catch (error) {
  document.getElementById("unloaded").hidden = false;
  throw error;
}
addEventListener("popstate", draw);
addEventListener("scroll", () => (clearTimeout(scrollTimer), (scrollTimer = setTimeout(keepPlace, 150))), { passive: true });
addEventListener("click", keepPlace, { capture: true });
draw();
watchHealth((health, hasChanged) => {
  showHealth(health);
  if (hasChanged) refreshOutlets();
});
