// "Is this authentic?": one saying, and an answer to send back.

import { action } from "../parts/controls.js";
import { h, isolated } from "../parts/dom.js";
import { shortAnswer, standingLabel, traceCard } from "../parts/trace.js";
import { t } from "../parts/wordings.js";
import { absolute, go, route } from "./addresses.js";
import { submit } from "./check.js";
import { sentFrom } from "./frame.js";
import { keepDraft, keepingTyped } from "./memory.js";
import { awaited } from "./outlets.js";
import { ask } from "./server.js";
import { HOST, announce, copyAction, pageHeading } from "./widgets.js";

const LONGEST_SAYING = 1000;
const LONGEST_SENT_LINK = 1500;

export function traceView({ text }) {
  const field = keepingTyped(h("textarea", { id: "saying", dir: "auto", required: true, placeholder: t("trace.placeholder"), "aria-label": t("trace.label"), onkeydown }, text));
  const button = h("button.button.primary", t("trace.ask"));
  function onkeydown(event) {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) event.preventDefault(), button.click();
  }
  function onsubmit(event) {
    event.preventDefault();
    const words = sentFrom(field).trim();
    if ([...words].length <= LONGEST_SAYING) return go(route("trace", { text: words }), { focus: "main" });
    keepDraft(words); // A whole message may hold several sayings.
    submit(words);
  }
  const form = h("form.card.composer.brief", { onsubmit }, field, h("div", button));
  if (!text) {
    const example = (words) => h("a", { href: route("trace", { text: words }) }, isolated(words));
    const examples = h("p.suggestions", h("span.label", t("try")), t("try.trace").split(";").map(example));
    return h("div.column", pageHeading(t("trace.title"), t("trace.lead")), form, examples);
  }
  async function answer() {
    const trace = await ask("trace_hadith", { text });
    announce(standingLabel(trace));
    return traceCard(trace, { ...HOST, share });
  }
  const instead = h("p.suggestions", h("a", { href: route("search", { q: text, literal: 1 }) }, t("searchInstead")));
  return h("div.column", h("h1", { tabindex: -1 }, t("trace.title")), awaited(answer), h("h2.label", t("trace.another")), form, instead);
}

function share(trace) {
  const link = absolute(location.hash);
  const isReachable = !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const message = shortAnswer(trace) + (isReachable && link.length <= LONGEST_SENT_LINK ? `\n${link}` : "");
  const send = navigator.share && action("send", t("trace.send"), () => navigator.share({ text: message }).catch(() => {}), "button.button.primary");
  return h("div.sharing", send, copyAction(t("trace.copy"), message, send ? "button.button" : "button.button.primary"));
}
