// A record: its chart, its turning points, and its remarks by year, with a column for each speaker.

import { download, get } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { announce, h, joined } from "../lib/dom.js";
import { acting, empty, load, notices, showMore } from "../lib/states.js";
import { capital, count, listed } from "../lib/words.js";
import { cardToLabel, labelledCard, labelRest, turningPoints } from "./stances.js";
import { volumeChart } from "./volume.js";

const PAGE = 100;
const MOST_COLUMNS = 3;

export function recordView(record, asked, { role, refresh }) {
  const total = count(record.remarks_matched, "remark");
  announce(total);
  if (!record.remarks_matched) {
    return [
      notices(record.notices),
      empty("No remarks match", "Try other words for the topic, a longer period or fewer filters."),
    ];
  }
  const outcome = h("div");
  const save = acting(outcome, () => download("positions", { ...asked, format: "csv" }, "positions.csv"));
  const isPartial = role === "reader" && record.remarks_matched > PAGE;
  const title = [listed(record.speakers.map((speaker) => speaker.name)), record.topic && capital(record.topic.label)];
  const summary = (of) => [
    of.proposition && labelRest(of, asked, { role, refresh }),
    volumeChart(of, asked),
    turningPoints(of.turning_points),
  ];
  const overview = h("div", summary(record));
  // Only the overview is read again, so that an editor keeps their place in the list.
  const relabelled = () =>
    load(overview, async () => summary(await get("positions", { ...asked, limit: 1 })), { keep: true });
  const mayLabel = role === "editor" && record.proposition;
  const card = (remark) => (mayLabel ? cardToLabel(remark, record.proposition, relabelled) : labelledCard(remark));
  const years = byYear(record.speakers, card);
  years.add(record.remarks);

  let offset = PAGE;
  async function next() {
    years.add((await get("positions", { ...asked, offset })).remarks);
    return (offset += PAGE) < record.remarks_matched;
  }

  return [
    h(
      "div.spread.ruled",
      h("h2", joined(title, ": ")),
      button(isPartial ? `Download the first ${PAGE} (CSV)` : "Download CSV", save, ".small"),
    ),
    record.topic
      ? h(
          "details",
          h("summary", total, " on this topic"),
          h("p.meta", "The search matched these word stems: ", h("code", record.topic.terms.join(", "))),
        )
      : h("p.meta", total),
    outcome,
    notices(record.notices),
    overview,
    years.element,
    offset < record.remarks_matched && showMore(next, "Show later remarks"),
  ];
}

function byYear(speakers, card) {
  const columns = speakers.length > 1 && speakers.length <= MOST_COLUMNS ? speakers : [null];
  const element = h("div.years", { style: { "--columns": columns.length } });
  const cells = new Map();

  function cellsOf(year) {
    if (!cells.has(year)) {
      cells.set(
        year,
        columns.map(() => h("div.cell")),
      );
      element.append(h("section.year", h("h3", year), cells.get(year)));
    }
    return cells.get(year);
  }

  function add(remarks) {
    for (const remark of remarks) {
      const column = Math.max(
        0,
        columns.findIndex((speaker) => speaker?.id === remark.speaker_id),
      );
      cellsOf(remark.said_on?.slice(0, 4) ?? "Undated")[column].append(card(remark));
    }
  }

  if (columns.length > 1)
    element.append(
      h(
        "div.year.heads",
        { "aria-hidden": true },
        h("span"),
        columns.map(({ name }) => h("b", name)),
      ),
    );
  return { element, add };
}
