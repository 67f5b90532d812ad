// Time along a line, as shares of its width, so that charts fit any screen without being drawn again.

import { h } from "../lib/dom.js";
import { brief } from "../lib/words.js";

const STEPS_IN_MONTHS = [1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200];
const MOST_TICKS = 13;
const STRAY_SHARE = 0.01;

export const monthNumber = (date) => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7) || 1) - 1;
export const monthText = (number) =>
  `${String(Math.floor(number / 12)).padStart(4, "0")}-${String((number % 12) + 1).padStart(2, "0")}`;

/** Where a year, month or day starts and ends, in months. */
export function extent(date) {
  const month = monthNumber(date);
  if (date.length < 10) return [month, month + (date.length === 4 ? 12 : 1)];
  const days = new Date(Date.UTC(date.slice(0, 4), date.slice(5, 7), 0)).getUTCDate();
  return [month + (date.slice(8) - 1) / days, month + date.slice(8) / days];
}

/**
 * The spans (`{ first, last, weight }`) that a chart should show. A few stray early ones are left out, where they
 * would squeeze all the rest into a corner.
 */
export function withoutStrays(spans) {
  const start = (span) => extent(span.first)[0];
  const ordered = spans.toSorted((a, b) => start(a) - start(b));
  let spare = STRAY_SHARE * spans.reduce((sum, { weight }) => sum + (Number.isFinite(weight) ? weight : 0), 0);
  const from = start(ordered.find(({ weight }) => (spare -= weight) < 0) ?? ordered[0]);
  const end = Math.max(...spans.map((span) => extent(span.last)[1]));
  return from - start(ordered[0]) > (end - from) / 2 ? spans.filter((span) => extent(span.last)[1] > from) : spans;
}

export function timeScale(dates) {
  const ends = dates.flatMap(extent);
  const [first, last] = [Math.min(...ends), Math.max(...ends)];
  const step = STEPS_IN_MONTHS.find((months) => (last - first) / months <= MOST_TICKS) ?? 12_000;
  const unit = Math.min(step, 12);
  const start = Math.floor(first / unit) * unit;
  // The last tick needs room for its label.
  const end = Math.max(Math.ceil(last / unit) * unit, (Math.ceil(last / step) - 0.4) * step);
  const share = (month) => (month - start) / (end - start);
  const css = (fraction) => `${(fraction * 100).toFixed(3)}%`;
  return {
    months: end - start,
    middle: (date) => share((extent(date)[0] + extent(date)[1]) / 2),
    /** The style of something that covers these dates. */
    over(from, to = from) {
      const left = share(extent(from)[0]);
      return { left: css(left), width: css(share(extent(to)[1]) - left) };
    },
    axis() {
      const ticks = [];
      for (let month = Math.ceil(start / step) * step; month < end; month += step) {
        const label = step < 12 ? brief(monthText(month)) : monthText(month).slice(0, 4);
        ticks.push(h("span", { style: { left: css(share(month)) } }, label));
      }
      const crowding = ticks.length * (step < 12 ? 2 : 1);
      return h(`div.axis.${crowding > 14 ? "crowded" : crowding > 7 ? "close" : ""}`, { "aria-hidden": true }, ticks);
    },
  };
}
