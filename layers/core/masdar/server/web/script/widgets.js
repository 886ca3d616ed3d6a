import { absolute, fill, h, icon, scriptOf } from "./dom.js";
import { t } from "./language.js";
import { englishNote, serverNotices } from "./notices.js";
import { Failure } from "./server.js";

// A tone is good, caution, bad, absent, found or plain. Each has a shape of its own, and always comes with words.

export function badge(tone, label) {
  return h(`span.badge.${tone}`, icon(tone), label);
}

export function notice(tone, heading, ...details) {
  return h(`div.notice.${tone}`, icon(tone), h("div", h("strong", heading), details));
}

export function announce(message) {
  fill(document.getElementById("announcer"), message);
}

let toastTimer;

async function copy(text) {
  const toast = document.getElementById("toast");
  clearTimeout(toastTimer);
  try {
    await navigator.clipboard.writeText(text);
    fill(toast, h("p", icon("good"), t("copied")));
    toastTimer = setTimeout(() => fill(toast), 2000);
  } catch {
    prompt(t("copyByHand"), text);
  }
}

export function action(name, label, onclick) {
  return h("button.action", { type: "button", onclick }, icon(name), label);
}

export function copyAction(label, text) {
  return action("copy", label, () => copy(text));
}

export function linkAction(address) {
  return action("link", t("copyLink"), () => copy(absolute(address)));
}

export function outsideLink(url, label, selector = "a") {
  return h(selector, { href: url, target: "_blank", rel: "noopener noreferrer" }, label);
}

export function pageHeading(title, lead) {
  return h("div.intro", h("h1", { tabindex: -1 }, title), lead && h("p", lead));
}

export function passage(selector, text, content = text) {
  return h(selector, scriptOf(text), content);
}

/** A place that shows a wait, and then what `draw` resolves to or why it could not. */
export function awaited(draw) {
  const outlet = h("div.outlet");
  async function attempt() {
    fill(outlet, h("p.waiting", t("waiting"))).setAttribute("aria-busy", "true");
    try {
      fill(outlet, await draw());
    } catch (error) {
      fill(outlet, failureNotice(error, attempt));
      if (!(error instanceof Failure)) reportError(error);
    }
    outlet.removeAttribute("aria-busy");
  }
  attempt();
  return outlet;
}

function failureNotice(failure, retry) {
  const kind = failure.kind ?? "refused";
  const button = h("button.button", { type: "button", onclick: retry }, t("retry"));
  const explanation = kind === "refused" ? (serverNotices(failure.notices) ?? englishNote(failure.message)) : h("p", t(`${kind}.why`));
  const shown = notice("caution", t(kind), explanation, button);
  shown.setAttribute("role", "alert");
  if (failure.wait) countDown(button, failure.wait);
  return shown;
}

function countDown(button, seconds) {
  const end = Date.now() + seconds * 1000;
  button.setAttribute("aria-live", "off");
  (function tick() {
    const left = Math.ceil((end - Date.now()) / 1000);
    button.disabled = left > 0;
    fill(button, left > 0 ? t("retryIn", left) : t("retry"));
    if (left > 0) setTimeout(tick, 1000);
  })();
}
