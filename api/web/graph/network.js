// A view of the graph, as its address has it, and the network that the server gives for it.

import { get } from "../lib/api.js";

const IS_NARROW = matchMedia("(max-width: 40rem)").matches;
const OVERVIEW = IS_NARROW ? { limit: 12, most_edges: 20 } : { limit: 24, most_edges: 44 };
const NEIGHBOURS = IS_NARROW ? 8 : 14;
const MOST_EXPANDED = 12;

export function viewFrom(given) {
  const one = (name) => given.get(name) ?? "";
  return { entity: given.getAll("entity"), start: one("start"), end: one("end"), from: one("from"), to: one("to") };
}

export const period = ({ from, to }) => ({ from, to });

export function requestsFor(view) {
  if (view.start) return [["graph/path", { start: view.start, end: view.end, ...period(view) }]];
  if (!view.entity.length) return [["graph/network", { ...OVERVIEW, ...period(view) }]];
  return view.entity
    .slice(-MOST_EXPANDED)
    .map((entity) => ["graph/neighbours", { entity, limit: NEIGHBOURS, ...period(view) }]);
}

export const edgeId = ({ source, target }) => JSON.stringify([source, target]);

export async function fetchNetwork(view) {
  const parts = await Promise.all(requestsFor(view).map((request) => get(...request)));
  const merged = (name, idOf) => [
    ...new Map(parts.flatMap((part) => part[name]).map((each) => [idOf(each), each])).values(),
  ];
  const nodes = merged("nodes", (node) => node.id);
  const centres = view.start ? [nodes[0], nodes.at(-1)] : view.entity.length ? parts.map((part) => part.nodes[0]) : [];
  return {
    nodes,
    edges: merged("edges", edgeId),
    centres: centres.filter(Boolean).map((node) => node.id),
    matched: parts.length === 1 ? parts[0].nodes_matched : null,
    notices: merged("notices", String),
  };
}
