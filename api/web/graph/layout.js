// Where the nodes go.

export function spread(cy, centres) {
  const boundingBox = { x1: 0, y1: 0, w: cy.width() - 130, h: cy.height() - 90 };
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
  cy.layout({
    name: "cose",
    ...common,
    randomize: false,
    nodeDimensionsIncludeLabels: true,
    nodeRepulsion: 400_000,
    idealEdgeLength: 90,
    nodeOverlap: 40,
    gravity: 30,
    numIter: 400,
  }).run();
  stretchOver(cy.nodes(), boundingBox);
  part(cy.nodes());
}

function stretchOver(nodes, { w, h: height }) {
  const stretched = (axis, length) => {
    const places = nodes.map((node) => node.position(axis));
    const [least, most] = [Math.min(...places), Math.max(...places)];
    return places.map((place) => ((place - least) / (most - least || 1)) * Math.min(length, nodes.length * 60));
  };
  const [x, y] = [stretched("x", w), stretched("y", height)];
  nodes.positions((_, at) => ({ x: x[at], y: y[at] }));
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
