// The published text, word for word and in its own order, with dates in the margin and a button for each marker.

import { h, joined, outsideLink } from "../lib/dom.js";
import { spell, stretch } from "../lib/words.js";
import { markerLabel } from "./passages.js";

const MARKERS = /( ?\[[A-Z]\d+(?:[,;] ?[A-Z]\d+)*\])/;
const AFTER_CITED_SENTENCE = /(?<=[.!?…]["”’]? ?\[[A-Z]\d+(?:[,;] ?[A-Z]\d+)*\])(?=\s+[\p{Lu}\p{N}"“])/u;

export function narrative(answer, card) {
  const paragraphs = answer.text.split(/\n\s*\n/).map((text) => h("div.paragraph", rows(text, answer, card)));
  return h("div.narrative", paragraphs);
}

/** A row for each run of sentences that share a date. */
function rows(paragraph, { sources }, card) {
  const runs = [];
  for (const sentence of paragraph.split(AFTER_CITED_SENTENCE)) {
    const { parts, cited } = withMarkers(sentence, card);
    const quoted = sources.filter((source) => cited.has(source.marker));
    const [when, isComputed] = [period(quoted), cited.size > 0 && !quoted.length];
    const last = runs.at(-1);
    if (last?.when === when && last.isComputed === isComputed) last.parts.push(parts);
    else runs.push({ when, isComputed, parts: [parts] });
  }
  return runs.map(({ when, isComputed, parts }) =>
    h(`div.dated.${isComputed ? "computed" : ""}`, h("p.when", when), h("p.prose", parts)),
  );
}

function withMarkers(text, card) {
  const cited = new Set();
  const parts = text.split(MARKERS).map((part, at) => {
    const markers = at % 2 ? part.match(/[A-Z]\d+/g) : [];
    if (!markers.length || !markers.every(card.knows)) return part;
    for (const marker of markers) cited.add(marker);
    // The word joiner keeps a marker on the line of its last word.
    return h(
      "span.unbroken",
      "\u2060",
      markers.map((marker) => card.trigger(marker, "marker")),
    );
  });
  return { parts, cited };
}

function period(sources) {
  const dates = sources.flatMap((source) => source.said_on ?? []).sort();
  if (!dates.length) return "";
  const years = [...new Set([dates[0], dates.at(-1)].map((date) => date.slice(0, 4)))];
  return years.length > 1 ? years.join("–") : stretch(dates[0], dates.at(-1));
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
