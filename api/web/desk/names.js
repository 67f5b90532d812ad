// Pairs of names that the archive keeps apart but that may be one.

import { pageAddress } from "../lib/address.js";
import { get, post } from "../lib/api.js";
import { button, table } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { acting, empty, load } from "../lib/states.js";
import { capital, count, moment } from "../lib/words.js";
import { entityLink } from "../parts/remark.js";

const RECENT = 20;

export default function namesView() {
  const [lists, outcome] = [h("div"), h("div.pinned")];
  const decide = acting(outcome, async (action, body) => {
    const { summary } = await post(`desk/entities/${action}`, body);
    await show();
    return action === "undo" ? "Undone." : `Done: ${summary}.`;
  });

  function pair({ lesser, greater, reason }) {
    const both = { entity: lesser.id, other: greater.id };
    const comparison = pageAddress("positions", { speaker: [lesser.id, greater.id] });
    const merge = button("Merge", () => decide("merge", both), ".small");
    const side = (entity) =>
      h(
        "div",
        h("h3", entityLink(entity.id, entity.name)),
        h(
          "p.meta",
          count(entity.statements, "statement"),
          " · ",
          h("span.unbroken", count(entity.articles, "article")),
        ),
        lesser.name === greater.name && h("p.meta", h("code", entity.id)),
      );
    return h(
      "li.pair",
      side(lesser),
      side(greater),
      h("p.meta", capital(reason), h("br"), h("a", { href: comparison }, "Compare their remarks")),
      h(
        "div.row",
        Object.assign(merge, { ariaLabel: `Merge into ${greater.name}` }),
        button("Keep apart", () => decide("dismiss", both), ".small"),
      ),
    );
  }

  function decision({ id, summary, editor, at, undone_by: undoneBy }) {
    return [
      h("time", moment(at)),
      editor,
      summary,
      undoneBy ? `Undone by ${undoneBy}` : button("Undo", () => decide("undo", { decision: id }), ".small"),
    ];
  }

  function show() {
    const work = async () => {
      const [pairs, decisions] = await Promise.all([get("desk/entities/doubtful"), get("desk/entities/decisions")]);
      return [
        pairs.length
          ? h("ul", pairs.map(pair))
          : empty("No doubtful pairs", "No two names in the archive look like one."),
        decisions.length > 0 && [
          h("h3.kicker", "Recent decisions"),
          table(
            "Recent decisions",
            ["When", "Editor", "Decision", "State"],
            decisions.slice(-RECENT).reverse().map(decision),
          ),
        ],
      ];
    };
    return load(lists, work, { keep: true });
  }

  show();
  return [
    h("h2", "One name or two?"),
    h("p.quiet.lede", "A merge gives all of the first name’s statements to the second. Every decision can be undone."),
    outcome,
    lists,
  ];
}
