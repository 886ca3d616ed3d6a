// An outlet shows a wait, and then an answer or why there is none.

import { fill, h, passage } from "../parts/dom.js";
import { callout, folded } from "../parts/marks.js";
import { serverNotices } from "../parts/notices.js";
import { t } from "../parts/wordings.js";
import { Failure } from "./server.js";

// What says that an answer was given without some data.
const INCOMPLETE = ["still_loading", "data_set_loading", "vectors_not_built"].map((code) => `[data-code=${code}]`).join() + ",[data-holdings]";
const waits = new Set();

/** `otherwise` is shown under a refusal. */
export function awaited(drawAnswer, otherwise = null) {
  const outlet = h("div.outlet", { onrefresh: () => attempt(false) });
  async function attempt(showWait = true) {
    if (showWait) fill(outlet, h("p.waiting", t("waiting"))).setAttribute("aria-busy", "true");
    const wait = Promise.withResolvers();
    waits.add(wait.promise);
    try {
      fill(outlet, await drawAnswer());
    } catch (error) {
      const retry = () => (document.getElementById("main").focus({ preventScroll: true }), attempt());
      fill(outlet, failureNotice(error, retry), otherwise);
      if (!(error instanceof Failure)) reportError(error);
    }
    outlet.removeAttribute("aria-busy");
    waits.delete(wait.promise);
    wait.resolve();
  }
  attempt();
  return outlet;
}

export function forgetWaits() {
  waits.clear();
}

export async function outletsSettled() {
  while (waits.size) await Promise.all(waits);
}

/** Ask again for what was answered without data that has now arrived, unless someone is typing in it. */
export function refreshOutlets() {
  const stale = new Set([...document.querySelectorAll(INCOMPLETE)].map((sign) => sign.closest(".outlet")));
  for (const outlet of stale) if (!outlet?.querySelector("textarea:focus")) outlet?.dispatchEvent(new Event("refresh"));
}

/** What would fail in the same way again has no "Try again". */
export function failureNotice(failure, retry) {
  const kind = failure.kind ?? "busy";
  const button = !failure.final && h("button.button", { type: "button", onclick: retry }, t("retry"));
  const why = kind === "refused" ? reasonFor(failure) : h("p", t(`${kind}.why`));
  const shown = callout("caution", t(kind), why, button);
  shown.setAttribute("role", "alert");
  if (failure.wait) countDown(button, failure.wait);
  return shown;
}

/** A refusal with no notice is in English, and names fields that a reader has never seen. */
export function reasonFor({ notices, message }) {
  return serverNotices(notices, "p") ?? [h("p", t("refused.why")), folded(t("refused.words"), passage("p", message))];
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
