// The drawing, by Cytoscape.js.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { edgeId } from "./network.js";

const LIBRARY = "/_/cytoscape-3.33.1.js";
const PADDING = 28;
const LARGEST_FIT = 1.15;

export function graphCanvas(actions) {
  const surface = h("div.surface", { role: "img", "aria-label": "A drawing of the links. The list of details has the same names and links." });
  const zoom = (factor) => using((cy) => cy.zoom({ level: cy.zoom() * factor, renderedPosition: { x: cy.width() / 2, y: cy.height() / 2 } }));
  const tool = (sign, label, act) => Object.assign(button(sign, act, ".small"), { ariaLabel: label });
  const tools = h("div.zoom", tool("+", "Zoom in", () => zoom(1.3)), tool("−", "Zoom out", () => zoom(1 / 1.3)), tool("Fit", "Fit the drawing", () => using(fit)));
  const element = h("div.canvas", surface, tools);
  const legend = h("p.legend", h("span", h("i.person"), "Person"), h("span", h("i.organisation"), "Organisation"), h("span", "An arrow runs from the speaker"));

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
  const cy = cytoscape({ container, style: styles(container), minZoom: 0.25, maxZoom: 3, boxSelectionEnabled: false, autounselectify: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => cy.style(styles(container)));
  cy.on("tap", ({ target }) => {
    if (target === cy) actions.showAll();
    else if (target.isNode()) actions.showNode(target.id());
    else actions.showEdge(target.data());
  });
  cy.on("dbltap", "node", ({ target }) => actions.expand(target.id()));
  cy.on("mouseover mouseout", "node, edge", ({ type, target }) => {
    container.classList.toggle("pointing", type === "mouseover");
    target.toggleClass("hovered", type === "mouseover");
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
  cy.add(shown.map((node, at) => ({
    data: { id: node.id, name: node.name, size: 12 + 26 * Math.sqrt(weight(node) / heaviest) },
    classes: [node.kind, centres.includes(node.id) ? "centre" : ""].join(" "),
    // A spiral start gives the same picture each time.
    position: before.get(node.id) ?? { x: 40 * Math.sqrt(at) * Math.cos(at * 2.4), y: 40 * Math.sqrt(at) * Math.sin(at * 2.4) },
  })));
  cy.add(edges.map((edge) => ({ data: { ...edge, id: edgeId(edge), width: 1 + 4 * Math.sqrt(edge.remarks / thickest) } })));

  if (inLine) cy.nodes().positions((_, at) => (cy.width() > cy.height() ? { x: at * 190, y: (at % 2) * 60 } : { x: (at % 2) * 120, y: at * 110 }));
  else if (!isSame && shown.length) spread(cy, centres);
  fit(cy);
  cy.container().dataset.drawn = shown.length;
}

function spread(cy, centres) {
  const boundingBox = { x1: 0, y1: 0, w: Math.max(cy.width() - 130, 380), h: Math.max(cy.height() - 90, 460) };
  const common = { animate: false, fit: false, boundingBox };
  if (centres.length === 1) {
    const others = cy.nodes().not(".centre");
    cy.nodes(".centre").position({ x: 0, y: 0 });
    others.positions((_, at) => {
      const angle = (2 * Math.PI * at) / others.length - Math.PI / 2;
      const reach = others.length > 10 && at % 2 ? 0.36 : 0.5;
      return { x: reach * boundingBox.w * Math.cos(angle), y: reach * boundingBox.h * Math.sin(angle) };
    });
    return;
  }
  cy.layout({ name: "cose", ...common, randomize: false, nodeDimensionsIncludeLabels: true, nodeRepulsion: 400_000, idealEdgeLength: 90, nodeOverlap: 40, gravity: 30, numIter: 400 }).run();
  part(cy.nodes());
}

/** The force layout leaves a dense core whose labels overlap; this nudges them apart. */
function part(nodes) {
  const boxes = nodes.map((node) => {
    const { w, h: height } = node.boundingBox();
    return { ...node.position(), w: w + 12, h: height + 14 };
  });
  for (let round = 0; round < 60; round++) {
    for (const [at, a] of boxes.entries()) {
      for (const b of boxes.slice(at + 1)) {
        const overlap = { x: (a.w + b.w) / 2 - Math.abs(a.x - b.x), y: (a.h + b.h) / 2 - Math.abs(a.y - b.y) };
        if (overlap.x <= 0 || overlap.y <= 0) continue;
        const axis = overlap.x < overlap.y ? "x" : "y";
        const push = (overlap[axis] / 2) * (a[axis] < b[axis] ? -1 : 1);
        a[axis] += push;
        b[axis] -= push;
      }
    }
  }
  nodes.positions((_, at) => ({ x: boxes[at].x, y: boxes[at].y }));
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

function styles(container) {
  const colour = (name) => {
    container.style.color = `var(--${name})`;
    return getComputedStyle(container).color;
  };
  const rules = {
    node: {
      label: "data(name)",
      width: "data(size)",
      height: "data(size)",
      color: colour("ink"),
      "background-color": colour("accent"),
      "font-family": getComputedStyle(container).fontFamily.replaceAll(/^-apple-system, /g, ""),
      "font-size": 13,
      "text-valign": "bottom",
      "text-margin-y": 4,
      "text-wrap": "wrap",
      "text-max-width": 110,
      "text-outline-color": colour("raised"),
      "text-outline-width": 2.5,
    },
    "node.organisation": { shape: "round-rectangle", "background-color": colour("warm") },
    "node.place": { shape: "diamond", "background-color": colour("edge") },
    "node.centre": { "font-weight": "bold", "outline-width": 2, "outline-offset": 3, "outline-color": colour("ink") },
    edge: {
      width: "data(width)",
      opacity: 0.45,
      "curve-style": "bezier",
      "control-point-step-size": 24,
      "line-color": colour("edge"),
      "target-arrow-color": colour("edge"),
      "target-arrow-shape": "triangle",
      "arrow-scale": 0.8,
    },
    "edge.chosen, edge.hovered": { opacity: 0.9, "line-color": colour("accent"), "target-arrow-color": colour("accent") },
    ".faded": { opacity: 0.15 },
  };
  return Object.entries(rules).map(([selector, style]) => ({ selector, style }));
}
