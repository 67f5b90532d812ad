// Two wordings side by side, with the words that only one of them has marked.

import { h, joined } from "../lib/dom.js";

/** A stretch is `{ side, text }`, where `side` is "both", "claim" or "source". */
export function sideBySide(stretches, claimTitle, sourceTitle) {
  const column = (title, own, tag) => {
    const parts = stretches.filter(({ side }) => side === "both" || side === own);
    return h("div", h("p.meta", title), h("p.words", joined(parts.map(({ side, text }) => (side === own ? h(tag, text) : text)), " ")));
  };
  return h("div.difference", column(claimTitle, "claim", "del"), column(sourceTitle, "source", "ins"));
}
