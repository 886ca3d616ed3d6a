// Copying and opening from inside a sandbox. The host may refuse either, and the text is then given to copy by hand.

import { action, siteAction } from "../parts/controls.js";
import { fill, h } from "../parts/dom.js";
import { shortAnswer } from "../parts/trace.js";
import { t } from "../parts/wordings.js";
import { openLink } from "./bridge.js";

function offerByHand(outcome, text) {
  const field = h("textarea", { readonly: true, dir: "auto" }, text);
  fill(outcome, h("label", t("copyByHand"), field));
  field.focus();
  field.select();
}

function copyControl(outcome, label, text, selector) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      fill(outcome, t("copied"));
    } catch {
      offerByHand(outcome, text);
    }
  }
  return action("copy", label, copy, selector);
}

function linkControl(outcome, url) {
  const link = siteAction(url) || null;
  link?.addEventListener("click", async (event) => {
    event.preventDefault();
    if (!(await openLink(url))) offerByHand(outcome, url);
  });
  return link;
}

function controlRow(selector, controls) {
  const outcome = h("div.outcome", { role: "status" });
  return h(selector, controls(outcome), outcome);
}

/** How the parts lead on from a source. The view has no other screen, and the server may have no page in reach. */
export const IN_ASSISTANT = {
  link: (_opens, label) => label,
  actions: ({ url, citation }) =>
    controlRow("div.actions", (outcome) => [copyControl(outcome, t("copyCitation"), citation), linkControl(outcome, url)]),
  share: (trace) => controlRow("div.sharing", (outcome) => copyControl(outcome, t("trace.copy"), shortAnswer(trace), "button.button")),
};
