// Nodes are only ever built here, from text: nothing on the page is parsed as HTML.

/** `h("p.note", {lang: "en"}, ...children)`. Null or false attributes, and falsy children, are left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

/** The `lang` and `dir` of a text, by the script of most of its letters, unless its language is known. */
export function scriptOf(text, known) {
  const count = (letters) => text.match(letters)?.length ?? 0;
  if (count(/\p{sc=Arabic}/gu) * 2 <= count(/\p{L}/gu)) return { lang: known ?? "en", dir: "ltr" };
  return { lang: known ?? (/[ٹڈڑںے]/.test(text) ? "ur" : "ar"), dir: "rtl" };
}

/** A name or a number that keeps its own direction inside a sentence. */
export function isolated(text) {
  const { lang, dir } = scriptOf(text);
  return h("bdi", { dir, lang: dir === "rtl" && lang }, text);
}

/** A source's or a user's text, in its own direction. */
export function passage(selector, text, content = text, known = undefined) {
  return h(selector, scriptOf(text, known), content);
}

export function between(items, separator) {
  return items.filter(Boolean).flatMap((item, index) => (index ? [separator, item] : [item]));
}

/** Nodes or strings as lines of plain text, to be copied. */
export function plainLines(...lines) {
  const texts = lines.filter(Boolean).map((line) => h("span", line).textContent);
  return texts.join("\n").replace(/[\u2066\u2069]/g, "");
}
