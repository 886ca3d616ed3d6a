// A tone is good, caution, weak, bad, absent, found or plain. Each has a shape of its own, and always comes with words.

import { fill, h } from "./dom.js";

const ICONS = {
  good: "m5 12.5 4.5 4.5L19 7.5",
  bad: "M6.5 6.5l11 11m0-11-11 11",
  caution: "M12 4 2.8 19.5h18.4ZM12 10v4.2m0 2.7v.1",
  weak: "M12 5v14m-6-6 6 6 6-6",
  absent: "M8 9a4 4 0 1 1 6.2 3.3C12.8 13.2 12 14 12 15.5m0 3.9v.1",
  plain: "M5 9.5c4.5-4.5 9.5 3.5 14-1M5 16c4.5-4.5 9.5 3.5 14-1",
  found: "M5 9h14M5 15h14",
  open: "M12 7c-2-1.7-5-2-8.5-2v13c3.5 0 6.5.3 8.5 2 2-1.7 5-2 8.5-2V5C17 5 14 5.3 12 7Zm0 0v13",
  copy: "M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2ZM5.5 15A1.5 1.5 0 0 1 4 13.5V6a2 2 0 0 1 2-2h7.5A1.5 1.5 0 0 1 15 5.5",
  link: "m9.5 14.5 5-5M11 6.5l1.3-1.3a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5l-1.3 1.3a4.6 4.6 0 0 1-6.5-6.5L6.5 11",
  out: "M7 17 17 7M9 7h8v8",
  edit: "m4 20 1-4.5L16 4.5 19.5 8l-11 11ZM13.5 7l3.5 3.5",
  theme: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M12 8h6.5M12 12h8M12 16h6.5",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13Zm4.7 11.2L20 20",
  file: "M13 3H6v18h12V8Zm0 0v5h5",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  send: "M21 3 10 14M21 3l-7 18-4-7-7-4Z",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  return fill(svg, path);
}

export function badge(tone, label) {
  return h(`span.badge.${tone}`, icon(tone), label);
}

export function callout(tone, heading, ...details) {
  return h(`div.notice.${tone}`, icon(tone), h("div", heading && h("strong", heading), details));
}

export function folded(summary, ...content) {
  return h("details", h("summary", summary), content);
}
