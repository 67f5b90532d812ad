// Counts over time: one row of bars for each series, on one scale.

import { table } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { brief, count, number, plain } from "../lib/words.js";
import { timeScale } from "./scale.js";

/**
 * A series is `{ name, bars, flags }`; a bar is `{ first, last, label, parts }`, with counts by tone in `parts`;
 * a flag is `{ date, label }`.
 */
export function barChart(caption, series) {
  const bars = series.flatMap((each) => each.bars);
  if (!bars.length) return null;
  const total = (bar) => Object.values(bar.parts).reduce((sum, part) => sum + part, 0);
  const scale = timeScale(bars.flatMap((bar) => [bar.first, bar.last]));
  const most = Math.max(...bars.map(total));
  const tones = [...new Set(bars.flatMap((bar) => Object.keys(bar.parts).filter((tone) => bar.parts[tone])))];

  const drawBar = (bar) =>
    h(
      "div.bar",
      {
        title: `${bar.label}: ${count(total(bar), "remark")}`,
        style: { ...scale.over(bar.first, bar.last), height: `${(total(bar) / most) * 100}%` },
      },
      Object.entries(bar.parts).map(([tone, part]) => part > 0 && h(`span.${tone}`, { style: { flex: part } })),
    );
  const drawFlag = ({ date, label }) =>
    h("div.flag", { style: { left: `${scale.middle(date) * 100}%` } }, h("span", label));
  const rows = series.map(({ name, bars: own, flags = [] }) => [
    h("p.lane-name", name),
    h("div.plot", { "aria-hidden": true }, h("span.most", number(most)), own.map(drawBar), flags.map(drawFlag)),
    scale.axis(),
  ]);
  const figures = series.flatMap(({ name, bars: own }) =>
    own.map((bar) => [name, bar.label, ...tones.map((tone) => number(bar.parts[tone] ?? 0))]),
  );
  const keys = tones.map((tone) => h("span", h(`i.${tone}`), plain(tone)));
  return h(
    "figure.chart",
    h("figcaption.legend", h("span", caption), tones.some((tone) => tone !== "remarks") && keys),
    rows,
    h("details", h("summary", "The figures"), table(caption, ["Series", "Period", ...tones.map(plain)], figures)),
  );
}

export const periodBar = (period, parts) => ({ first: period, last: period, label: brief(period), parts });
