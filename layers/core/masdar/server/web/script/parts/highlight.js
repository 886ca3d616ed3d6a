// Showing where the words sought stand in a text. Only the server decides whether they match.

import { h, scriptOf } from "./dom.js";

const WORD = /[\p{L}\p{M}]+/gu;
const ATTACHED = /^[وف]?(?:[بكل]?(?:ال)?|لل)$/;

function foldedWord(word) {
  const letters = word.normalize("NFKD").replace(/[\p{M}ـءۥۦ]/gu, "").toLowerCase();
  return letters.replaceAll("ٱ", "ا").replaceAll("ة", "ه").replace(/[ىی]/g, "ي").replaceAll("ک", "ك");
}

// The mushaf's small alif is sometimes typed and sometimes not.
function wordsOf(text) {
  const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
    keys: [foldedWord(word), foldedWord(word.replace(/و?\u0670/g, "ا"))],
  }));
  return words.filter((word) => word.keys[0]);
}

function keysOf(query, text) {
  return query && scriptOf(query).dir === scriptOf(text).dir ? wordsOf(query).map((word) => word.keys[0]) : [];
}

/** The [start, end] of each place where the phrase stands. */
function phraseRanges(query, text) {
  const [sought, words, ranges] = [keysOf(query, text), wordsOf(text), []];
  for (let at = 0; sought.length && at + sought.length <= words.length; at++) {
    if (sought.every((key, step) => words[at + step].keys.includes(key))) {
      ranges.push([words[at].start, words[(at += sought.length - 1)].end]);
    }
  }
  return ranges;
}

/** The phrase or, failing that, each of its longer words. */
export function rangesOf(query, text) {
  const ranges = phraseRanges(query, text);
  if (ranges.length) return ranges;
  const longer = keysOf(query, text).filter((key) => key.length > (/[a-z]/.test(key) ? 3 : 2));
  const isSought = (key) => longer.some((end) => key.endsWith(end) && ATTACHED.test(key.slice(0, -end.length)));
  return wordsOf(text).filter((word) => word.keys.some(isSought)).map((word) => [word.start, word.end]);
}

export function rangeOfPart(part, text) {
  const start = part ? text.indexOf(part) : -1;
  return start < 0 || part === text ? [] : [[start, start + part.length]];
}

/** The text with its ranges marked. One longer than `room` is cut to whole words around the first range.
 * `cut` says at which ends it was cut already. */
export function highlighted(text, ranges, room = Infinity, cut = []) {
  let [from, to] = [0, text.length];
  if (text.length > room * 1.25) {
    const [start, end] = ranges[0] ?? [0, 0];
    from = start > room / 2 ? text.lastIndexOf(" ", start - room / 3) + 1 : 0;
    const space = text.indexOf(" ", Math.max(end, from + room));
    to = space < 0 ? to : space;
  }
  const pieces = from || cut[0] ? ["… "] : [];
  for (const [start, end] of ranges.filter((range) => range[1] <= to)) {
    pieces.push(text.slice(from, start), h("mark", text.slice(start, end)));
    from = end;
  }
  return [...pieces, text.slice(from, to), (to < text.length || cut[1]) && " …"];
}
