// The share of answers by decision.

import { get } from "../lib/api.js";
import { field, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { empty, load } from "../lib/states.js";
import { capital, count, number, percent, plain } from "../lib/words.js";

const DAY_MILLISECONDS = 86_400_000;
const MEANINGS = {
  published: "Shown whole",
  pruned: "Shown without unproved sentences",
  held: "Kept back for an editor",
  abstained: "No answer was given",
};

export default function sharesView() {
  const days = select({
    "all time": "All time",
    "1 day": "Today",
    "7 days": "The last 7 days",
    "30 days": "The last 30 days",
  });
  const result = h("div");

  function show() {
    const back = Number.parseInt(days.value);
    const since = back ? new Date(Date.now() - (back - 1) * DAY_MILLISECONDS).toISOString().slice(0, 10) : "";
    load(result, async () => sharesOf(await get("desk/shares", { since })), { keep: true });
  }

  days.addEventListener("change", show);
  show();
  return [h("div.spread", h("h2", "How questions were answered"), field("Period, in UTC", days)), result];
}

function sharesOf(shares) {
  const total = shares.reduce((sum, each) => sum + each.answers, 0);
  if (!total) return empty("No questions in this period");
  const column = ({ decision, answers, share, reasons }) =>
    h(
      `section.share.${decision}`,
      h("h3", h("span.figure", percent(share)), capital(decision)),
      h("p.meta", `${MEANINGS[decision]}: ${number(answers)}`),
      h(
        "ul.lines",
        Object.entries(reasons)
          .sort((a, b) => b[1] - a[1])
          .map(([reason, times]) => h("li.spread", plain(reason), h("small", number(times)))),
      ),
    );
  return [
    h("p.quiet.lede", `${count(total, "answer")}. Repeats that the cache answered count once.`),
    h(
      "div.proportions",
      { "aria-hidden": true },
      shares.map(({ decision, answers }) => answers > 0 && h(`span.${decision}`, { style: { flex: answers } })),
    ),
    h("div.shares", shares.map(column)),
  ];
}
