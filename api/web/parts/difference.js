// A claim beside its source, with the words that only one of them has marked.

import { h, highlighted, joined } from "../lib/dom.js";

const wordsOf = (text) => [...text.matchAll(/[\p{L}\p{M}\p{N}]+/gu)];

/** A stretch is `{ side, text }`, where `side` is "both", "claim" or "source". */
export function sideBySide(claim, stretches, claimTitle, sourceTitle) {
  const source = stretches
    .filter(({ side }) => side !== "claim")
    .map(({ side, text }) => (side === "source" ? h("ins", text) : text));
  const column = (title, words) => h("div", h("p.meta", title), h("p.words", words));
  const own = highlighted(claim, addedSpans(claim, stretches), (words) => h("del", words));
  return h("div.difference", column(claimTitle, own), column(sourceTitle, joined(source, " ")));
}

/** Shared stretches have the source's punctuation, so the claim is shown from its own text and never put together from them. */
function addedSpans(claim, stretches) {
  const words = wordsOf(claim);
  const opening = claim.search(/["“]/);
  const spans = [];
  let next = Math.max(
    0,
    words.findIndex((word) => word.index > opening),
  );
  for (const { side, text } of stretches.filter((stretch) => stretch.side !== "source")) {
    const found = wordsOf(text).flatMap(([wanted]) => {
      const at = words.findIndex(([word], place) => place >= next && word.toLowerCase() === wanted.toLowerCase());
      if (at < 0) return [];
      next = at + 1;
      return [words[at]];
    });
    if (side === "claim" && found.length) spans.push([found[0].index, found.at(-1).index + found.at(-1)[0].length]);
  }
  return spans.map((span) => span.map((at) => [...claim.slice(0, at)].length));
}
