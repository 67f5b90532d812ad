// A record's months, gathered into bars of a width that can be read.

import { pageAddress } from "../lib/address.js";
import { brief } from "../lib/words.js";
import { barChart } from "../parts/bars.js";
import { extent, monthNumber, monthText, timeScale, withoutStrays } from "../parts/scale.js";

const MOST_BARS = 60;
const WIDTHS = { 1: "month", 3: "quarter", 12: "year" };

/** A bar at either end may be wider than the period that was asked for. */
const within = (first, last, { from, to }) => ({
  from: from && extent(from)[0] > extent(first)[0] ? from : first,
  to: to && extent(to)[1] < extent(last)[1] ? to : last,
});

export function volumeChart({ volume, speakers, proposition, turning_points: turns }, asked) {
  const dated = volume.filter((row) => row.month);
  if (!dated.length) return null;
  const spans = withoutStrays(dated.map(({ month, remarks }) => ({ first: month, last: month, weight: remarks })));
  const { months } = timeScale(spans.map((span) => span.first));
  const width = [1, 3].find((each) => months / each <= MOST_BARS) ?? 12;
  // A remark that is dated only to its year belongs in no one month or quarter.
  const placed = dated.filter((row) => width === 12 || row.month.length > 4);
  const sum = (rows, name) => rows.reduce((total, row) => total + row[name], 0);

  function bar([start, rows]) {
    const [first, last] = [monthText(start), monthText(start + width - 1)];
    const [remarks, supports, opposes, unclear] = ["remarks", "supports", "opposes", "unclear"].map((name) =>
      sum(rows, name),
    );
    const parts = proposition
      ? { supports, opposes, unclear, unlabelled: remarks - supports - opposes - unclear }
      : { remarks };
    return {
      first,
      last,
      parts,
      href: pageAddress("positions", { ...asked, ...within(first, last, asked) }),
      label: { 1: brief(first), 3: `${brief(first)} – ${brief(last)}`, 12: first.slice(0, 4) }[width],
    };
  }

  const series = speakers.map(({ id, name }) => {
    const own = Map.groupBy(
      placed.filter((row) => row.speaker_id === id),
      (row) => Math.floor(monthNumber(row.month) / width) * width,
    );
    const flags = turns
      .filter((turn) => turn.after.speaker_id === id)
      .map((turn) => ({ date: turn.after.said_on, label: turn.confirmed ? "Turn" : "Turn?" }));
    return { name, bars: [...own].sort(([a], [b]) => a - b).map(bar), flags };
  });
  const left = sum(volume, "remarks") - sum(placed, "remarks");
  const loose = left ? `, without ${left} whose date is too loose` : "";
  return barChart(`Remarks by ${WIDTHS[width]}${loose}. Choose a bar to read them.`, series);
}
