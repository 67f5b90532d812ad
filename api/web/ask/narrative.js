// The published text, word for word and in its own order, with dates in the margin and a button for each marker.

import { h, joined, outsideLink } from "../lib/dom.js";
import { spell, stretch } from "../lib/words.js";
import { markerLabel } from "./passages.js";

const MARKERS = /( ?\[[A-Z]\d+(?:[,;] ?[A-Z]\d+)*\])/;

export function narrative(answer, card) {
  const paragraphs = answer.text.split(/\n\s*\n/).map((text) => {
    const cited = new Set();
    const parts = text.split(MARKERS).map((part, at) => {
      const markers = at % 2 ? part.match(/[A-Z]\d+/g) : [];
      if (!markers.length || !markers.every(card.knows)) return part;
      for (const marker of markers) cited.add(marker);
      return ["\u2060", markers.map((marker) => card.trigger(marker, "marker"))];
    });
    const dates = answer.sources
      .filter((source) => cited.has(source.marker) && source.said_on)
      .map((source) => source.said_on)
      .sort();
    const years = [...new Set([dates[0], dates.at(-1)].map((date) => date?.slice(0, 4)))];
    const when = dates.length > 0 && (years.length > 1 ? years.join("–") : stretch(dates[0], dates.at(-1)));
    return h("div.dated", h("p.when", when), h("p.prose", parts));
  });
  return h("div.narrative", paragraphs);
}

export function sourceList({ sources }) {
  const each = [...new Map(sources.map((source) => [source.marker, source])).values()];
  const item = (source) =>
    h(
      "li",
      h("span.number", markerLabel(source.marker)),
      h(
        "span",
        outsideLink(source.url, source.title || "Untitled article"),
        h("small", joined([source.outlet, spell(source.published), source.genre === "opinion" && "opinion"])),
      ),
    );
  return each.length > 0 && h("section", h("h3.kicker", "Sources"), h("ul.sources", each.map(item)));
}
