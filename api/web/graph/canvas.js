// The drawing, by Cytoscape.js.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { line, placeLabels, spread } from "./layout.js";
import { edgeId } from "./network.js";
import { styles } from "./styles.js";

const LIBRARY = "/_/cytoscape-3.33.1.js";
const PADDING = 18;
const LARGEST_FIT = 1.15;

export function graphCanvas(actions) {
  const surface = h("div.surface", {
    role: "img",
    "aria-label": "A drawing of the links. The list of details has the same names and links.",
  });
  const zoom = (factor) =>
    using((cy) => cy.zoom({ level: cy.zoom() * factor, renderedPosition: { x: cy.width() / 2, y: cy.height() / 2 } }));
  const tool = (sign, label, act) => Object.assign(button(sign, act, ".small"), { ariaLabel: label });
  const tools = h(
    "div.zoom",
    tool("+", "Zoom in", () => zoom(1.3)),
    tool("−", "Zoom out", () => zoom(1 / 1.3)),
    tool("Fit", "Fit the drawing", () => using(fit)),
  );
  const element = h("div.canvas", surface, tools);
  const legend = h(
    "p.legend",
    h("span", h("i.person"), "Person"),
    h("span", h("i.organisation"), "Organisation"),
    h("span", "An arrow runs from the speaker"),
  );

  // The size and the colours can be read only once the element is in the page.
  const inPage = new Promise((resolve) => new ResizeObserver(() => surface.clientWidth && resolve()).observe(surface));
  const ready = Promise.all([import(LIBRARY), inPage]).then(
    ([library]) => start(library.default, surface, actions),
    () => void fill(element, h("p.empty", "The drawing could not be loaded. The list has the same names and links.")),
  );
  const using = (work) => ready.then((cy) => cy && work(cy));
  return {
    element,
    legend,
    draw: (network, centres, options = {}) => using((cy) => draw(cy, network, centres, options)),
    select: (source, target) => using((cy) => select(cy, source, target)),
  };
}

function start(cytoscape, container, actions) {
  // Cytoscape adds a style element unless this id exists, and the content security policy allows none.
  document.head.append(h("meta", { id: "__________cytoscape_stylesheet" }));
  const cy = cytoscape({
    container,
    style: styles(container),
    minZoom: 0.25,
    maxZoom: 3,
    boxSelectionEnabled: false,
    autounselectify: true,
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => cy.style(styles(container)));
  cy.on("tap", ({ target }) => {
    if (target === cy) actions.showAll();
    else if (target.isNode()) actions.showNode(target.id());
    else actions.showEdge(target.data());
  });
  cy.on("dbltap", "node", ({ target }) => actions.expand(target.id()));
  cy.on("mouseover mouseout", "node, edge", ({ type, target }) => {
    container.classList.toggle("pointing", type === "mouseover");
    target.union(target.connectedEdges()).toggleClass("hovered", type === "mouseover");
  });
  return cy;
}

function draw(cy, { nodes, edges }, centres, { inLine }) {
  const weight = (node) => node.spoke + node.spoken_of;
  const [heaviest, thickest] = [Math.max(1, ...nodes.map(weight)), Math.max(1, ...edges.map((edge) => edge.remarks))];
  const linked = new Set([...centres, ...edges.flatMap((edge) => [edge.source, edge.target])]);
  const shown = nodes.filter((node) => linked.has(node.id));
  const before = new Map(cy.nodes().map((node) => [node.id(), { ...node.position() }]));
  const isSame = shown.every((node) => before.has(node.id)) && shown.length > before.size / 2;

  cy.elements().remove();
  cy.add(
    shown.map((node) => ({
      data: { id: node.id, name: node.name, size: 12 + 26 * Math.sqrt(weight(node) / heaviest) },
      classes: [node.kind, centres.includes(node.id) ? "centre" : ""].join(" "),
      position: before.get(node.id),
    })),
  );
  cy.add(
    edges.map((edge) => ({ data: { ...edge, id: edgeId(edge), width: 1 + 4 * Math.sqrt(edge.remarks / thickest) } })),
  );

  if (inLine) line(cy);
  else if (!isSame && shown.length) spread(cy, centres);
  else placeLabels(cy.nodes());
  fit(cy);
  cy.container().dataset.drawn = shown.length;
}

function fit(cy) {
  cy.fit(undefined, PADDING);
  if (cy.zoom() > LARGEST_FIT) cy.zoom(LARGEST_FIT).center();
}

function select(cy, source, target) {
  cy.elements().removeClass("faded chosen");
  if (!source) return;
  const chosen = cy.getElementById(target ? edgeId({ source, target }) : source);
  if (chosen.empty()) return;
  const near = target ? chosen.union(chosen.connectedNodes()) : chosen.closedNeighborhood();
  cy.elements().not(near).addClass("faded");
  near.edges().addClass("chosen");
}
