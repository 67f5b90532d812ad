// Counts over time: one row of bars for each series, on one scale.

import { table } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { count, number, plain } from "../lib/words.js";
import { timeScale, withoutStrays } from "./scale.js";

/**
 * A series is `{ name, bars, flags }`; a bar is `{ first, last, label, parts, href }`, with counts by tone in `parts`;
 * a flag is `{ date, label }`.
 */
export function barChart(caption, series) {
  const bars = series.flatMap((each) => each.bars);
  if (!bars.length) return null;
  const total = (bar) => Object.values(bar.parts).reduce((sum, part) => sum + part, 0);
  const flagged = series.flatMap(({ flags = [] }) => flags.map(({ date }) => ({ first: date, last: date })));
  const spans = withoutStrays([
    ...bars.map((bar) => ({ ...bar, bar, weight: total(bar) })),
    ...flagged.map((span) => ({ ...span, weight: Infinity })),
  ]);
  const isDrawn = (bar) => spans.some((span) => span.bar === bar);
  const earlier = bars.reduce((sum, bar) => sum + (isDrawn(bar) ? 0 : total(bar)), 0);
  const scale = timeScale(spans.flatMap((span) => [span.first, span.last]));
  const most = Math.max(...bars.map(total));
  const tones = Object.keys(bars[0].parts).filter((tone) => bars.some((bar) => bar.parts[tone]));

  const drawBar = (bar) =>
    h(
      bar.href ? "a.bar" : "div.bar",
      {
        // The keyboard has the same links in the table.
        ...(bar.href && { href: bar.href, tabIndex: -1 }),
        title: `${bar.label}: ${count(total(bar), "remark")}`,
        style: { ...scale.over(bar.first, bar.last), height: `${(total(bar) / most) * 100}%` },
      },
      Object.entries(bar.parts).map(([tone, part]) => part > 0 && h(`span.${tone}`, { style: { flex: part } })),
    );
  const drawFlag = ({ date, label }) =>
    h("div.flag", { style: { left: `${scale.middle(date) * 100}%` } }, h("span", label));
  const rows = series.map(({ name, bars: own, flags = [] }) => [
    h("p.lane-name", name),
    h(
      "div.plot",
      { "aria-hidden": true },
      h("span.most", number(most)),
      own.filter(isDrawn).map(drawBar),
      flags.map(drawFlag),
    ),
    scale.axis(),
  ]);
  const period = ({ href, label }) => (href ? h("a", { href }, label) : label);
  const figures = series.flatMap(({ name, bars: own }) =>
    own.map((bar) => [name, period(bar), ...tones.map((tone) => number(bar.parts[tone] ?? 0))]),
  );
  const keys = tones.map((tone) => h("span", h(`i.${tone}`), plain(tone)));
  return h(
    "figure.chart",
    h("figcaption.legend", h("span", caption), tones.some((tone) => tone !== "remarks") && keys),
    rows,
    h(
      "details",
      h("summary", "The figures", earlier > 0 && `, with ${count(earlier, "earlier remark")} not drawn`),
      table(caption, ["Series", "Period", ...tones.map(plain)], figures),
    ),
  );
}
