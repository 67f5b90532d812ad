// Beside the drawing: everything in it, one name, or the remarks behind one link.

import { pageAddress } from "../lib/address.js";
import { get } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { notices, showMore } from "../lib/states.js";
import { capital, count, listed, number } from "../lib/words.js";
import { remarkCard } from "../parts/remark.js";

const PAGE = 20;

const nodeOf = (network, id) => network.nodes.find((node) => node.id === id);
const linkWords = (network, { source, target }) => `${nodeOf(network, source).name} on ${nodeOf(network, target).name}`;
const line = (words, figure, onclick) => h("li", button([h("span", words), h("small", figure)], onclick, ".bare"));
const back = (actions) => button("← Everything shown", actions.showAll, ".link.meta");

function linkList(network, edges, actions) {
  return h(
    "ul.lines",
    edges.map((edge) => line(linkWords(network, edge), number(edge.remarks), () => actions.showEdge(edge))),
  );
}

export function summaryPanel(network, view, actions) {
  const { nodes, edges, matched, centres } = network;
  const named = centres.map((id) => nodeOf(network, id).name);
  const title = view.start
    ? "The shortest path"
    : centres.length
      ? `Around ${listed(centres.length > 3 ? [named.at(-1), `${centres.length - 1} others`] : named)}`
      : "The central figures";
  const names = [
    h("h3.kicker", "Names"),
    h(
      "ul.lines",
      nodes.map((node) => line(node.name, capital(node.kind), () => actions.showNode(node.id))),
    ),
  ];
  const ordered = view.start ? edges : edges.toSorted((a, b) => b.remarks - a.remarks);
  const links = [h("h3.kicker", "Links, by remarks"), linkList(network, ordered, actions)];
  return [
    h("h2", title),
    h(
      "p.meta",
      matched > nodes.length ? `${nodes.length} of ${count(matched, "name")}. ` : "",
      "Choose a name to expand it, or a link to read its remarks.",
    ),
    view.start || centres.length ? [links, names] : [names, links],
  ];
}

export function nodePanel(network, id, view, actions) {
  const node = nodeOf(network, id);
  const own = network.edges
    .filter((edge) => edge.source === id || edge.target === id)
    .sort((a, b) => b.remarks - a.remarks);
  const isExpanded = !view.start && network.centres.includes(id);
  return [
    back(actions),
    h("h2", node.name),
    h("p.meta", `${capital(node.kind)} · made ${count(node.spoke, "remark")} · spoken of in ${number(node.spoken_of)}`),
    h(
      "div.row.tools",
      !isExpanded && button("Expand neighbours", () => actions.expand(id), ".small.primary"),
      h("a", { href: pageAddress("entity", { id }) }, "Full profile"),
    ),
    own.length > 0 && [h("h3.kicker", "Links shown, by remarks"), linkList(network, own, actions)],
  ];
}

export async function edgePanel(network, edge, period, actions) {
  const page = (offset) =>
    get("graph/edge", { source: edge.source, target: edge.target, ...period, limit: PAGE, offset });
  const cards = (record) => record.remarks.map((remark) => remarkCard(remark));
  const record = await page(0);
  const list = h("div", cards(record));
  let offset = PAGE;
  async function next() {
    list.append(...cards(await page(offset)));
    return (offset += PAGE) < record.remarks_matched;
  }
  return [
    back(actions),
    h("h2", linkWords(network, edge)),
    h("p.meta", `${count(record.remarks_matched, "remark")}, oldest first`),
    notices(record.notices),
    list,
    offset < record.remarks_matched && showMore(next),
  ];
}
