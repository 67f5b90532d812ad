// The windows that were searched, to scale, with the gaps, and a pin for each source.

import { h } from "../lib/dom.js";
import { count, number, stretch } from "../lib/words.js";
import { timeScale, withoutStrays } from "../parts/scale.js";

const PIN_PIXELS = 27;

export function timeline(answer, card) {
  const dated = answer.sources.filter((source) => source.said_on);
  const sources = [...new Map(dated.map((source) => [source.marker, source])).values()];
  if (!answer.windows.length && sources.length < 2) return null;

  // Gaps and sources are always drawn.
  const spans = withoutStrays([
    ...answer.windows.map((each) => ({ ...each, weight: each.found || Infinity })),
    ...sources.map(({ said_on: date }) => ({ first: date, last: date, weight: Infinity })),
  ]);
  const scale = timeScale(spans.flatMap((span) => [span.first, span.last]));
  if (scale.months <= 1) return null;
  const windows = spans.filter((span) => "found" in span);
  const total = (some) => some.reduce((sum, each) => sum + each.found, 0);
  const earlier = total(answer.windows) - total(windows);
  const lanes = windows.length ? Map.groupBy(windows, (each) => each.speaker) : new Map([[null, []]]);
  const laneOf = (source) =>
    lanes.has(source.speaker)
      ? source.speaker
      : ((windows.find((each) => each.markers.includes(source.marker)) ?? windows[0])?.speaker ?? null);

  const drawn = [...lanes].map(([speaker, own]) => {
    const pinned = sources.filter((source) => laneOf(source) === speaker);
    return [
      lanes.size > 1 && h("p.lane-name", speaker ?? "Others"),
      pins(pinned, scale, card),
      h(
        "div.windows",
        own.map((each) => windowBar(each, own, scale)),
      ),
    ];
  });
  const keys = [
    sources.length > 0 && h("span", h("i.cited"), "Quoted below"),
    windows.some((each) => each.found) && h("span", h("i.found"), "Number of remarks found"),
    windows.some((each) => !each.found) && h("span", h("i.gap"), "Searched, nothing found"),
    earlier > 0 && h("span", `${count(earlier, "earlier remark")} not drawn`),
  ];
  return h("figure.timeline", { "aria-label": "Timeline" }, drawn, scale.axis(), h("figcaption.legend", keys));
}

function windowBar({ first, last, found, or_more: orMore }, lane, scale) {
  const holdsGap = found && lane.some((other) => !other.found && other.first > first && other.last < last);
  const words = `${stretch(first, last)}: ${found ? `${orMore ? "at least " : ""}${count(found, "remark")}` : "nothing found"}`;
  const properties = { role: "img", title: words, "aria-label": words, style: scale.over(first, last) };
  return h(
    `div.window.${found ? "found" : "gap"}.${holdsGap ? "split" : ""}.${found > 99 ? "many" : ""}`,
    properties,
    found > 0 && h("span", number(found), orMore && "+", h("span.unit", found === 1 ? " remark" : " remarks")),
  );
}

/** Pins that would touch are stacked, which depends on the width. */
function pins(sources, scale, card) {
  const placed = sources
    .map((source) => ({ at: scale.middle(source.said_on), marker: source.marker }))
    .sort((a, b) => a.at - b.at);
  const buttons = placed.map(({ at, marker }) => card.trigger(marker, "pin", { style: { left: `${at * 100}%` } }));
  const row = h("div.pins", buttons);
  const stack = () => {
    const taken = [];
    placed.forEach(({ at }, place) => {
      const free = taken.findIndex((last) => (at - last) * row.clientWidth >= PIN_PIXELS);
      const level = free < 0 ? taken.length : free;
      taken[level] = at;
      buttons[place].style.setProperty("--level", level);
    });
    row.style.setProperty("--levels", taken.length);
  };
  new ResizeObserver(() => requestAnimationFrame(stack)).observe(row);
  return row;
}
