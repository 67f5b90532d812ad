// The queue, with the chosen item beside it.

import { pageAddress, parameters, remember } from "../lib/address.js";
import { get } from "../lib/api.js";
import { field, select } from "../lib/controls.js";
import { fill, focusOn, h, joined } from "../lib/dom.js";
import { empty, load, showMore } from "../lib/states.js";
import { moment, plain } from "../lib/words.js";
import { itemView, KINDS } from "./item.js";

const PAGE = 50;

export default function queueView() {
  const state = select(
    { open: "Waiting", signed: "Signed", cleared: "Cleared", rejected: "Rejected" },
    parameters().get("state"),
  );
  const kind = select({ "": "All kinds", ...KINDS }, parameters().get("kind"));
  const [list, chosen, outcome] = [h("div"), h("div"), h("div")];
  const filters = () => ({ state: state.value, kind: kind.value });
  let current = parameters().get("item");

  function open(id, { focus = false } = {}) {
    current = id;
    remember("desk", { ...filters(), item: id }, { replace: true });
    for (const link of list.querySelectorAll("a")) link.setAttribute("aria-current", link.dataset.item === id);
    const work = async () => (id ? itemView(await get(`desk/queue/${encodeURIComponent(id)}`), decided) : null);
    load(chosen, work, { focus }).then(() => focus && chosen.scrollIntoView({ block: "nearest" }));
  }

  // The item stays in view, so that a second click cannot land on the next one.
  function decided(words) {
    fill(outcome, h("p.notice.good", words));
    focusOn(outcome);
    showList();
  }

  function row(item) {
    const onclick = (event) => {
      event.preventDefault();
      fill(outcome);
      open(item.id, { focus: true });
    };
    return h(
      "li",
      h(
        "a",
        {
          href: pageAddress("desk", { item: item.id }),
          onclick,
          "data-item": item.id,
          "aria-current": item.id === current,
        },
        h("b", item.question ?? plain(item.reason)),
        h(
          "small",
          joined([
            KINDS[item.kind],
            item.question && plain(item.reason).toLowerCase(),
            item.times > 1 && `${item.times} times`,
          ]),
        ),
        h("small", moment(item.decided ?? item.opened)),
      ),
    );
  }

  function showList() {
    const page = async (offset) => (await get("desk/queue", { ...filters(), offset, limit: PAGE })).items;
    const work = async (isCurrent) => {
      const items = await page(0);
      if (isCurrent()) open(current ?? items[0]?.id);
      if (!items.length)
        return empty(
          state.value === "open" ? "Nothing is waiting" : "Nothing here",
          "Held answers, readers’ reports and samples arrive in this list.",
        );
      const rows = h("ul.queue", items.map(row));
      const next = async () => {
        const more = await page(rows.children.length);
        rows.append(...more.map(row));
        return more.length === PAGE;
      };
      return [rows, items.length === PAGE && showMore(next)];
    };
    load(list, work, { keep: true });
  }

  for (const menu of [state, kind]) {
    menu.addEventListener("change", () => {
      current = null;
      fill(outcome);
      showList();
    });
  }
  showList();
  return h(
    "div.two-panes",
    h("section", { "aria-label": "Queue" }, h("div.row.filters", field("State", state), field("Kind", kind)), list),
    h("div", outcome, chosen),
  );
}
