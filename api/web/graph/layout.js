// Where the nodes and their labels go.

const HUB_LINKS = 8;
const UNLINKED = 3.5;
const ROUNDS = 60;

export function line(cy) {
  const isWide = cy.width() > cy.height();
  cy.nodes().positions((_, at) => (isWide ? { x: at * 190, y: (at % 2) * 60 } : { x: (at % 2) * 120, y: at * 110 }));
  placeLabels(cy.nodes());
}

export function spread(cy, centres) {
  const room = { w: cy.width() - 110, h: cy.height() - 100 };
  if (centres.length === 1) ring(cy, room);
  else stretchOver(cy.nodes(), relaxed(distances(cy)), room);
  placeLabels(cy.nodes());
  part(cy.nodes());
}

function ring(cy, room) {
  const others = cy.nodes().not(".centre");
  cy.nodes(".centre").position({ x: 0, y: 0 });
  others.positions((_, at) => {
    const angle = (2 * Math.PI * at) / others.length - Math.PI / 2;
    const reach = others.length > 10 && at % 2 ? 0.36 : 0.5;
    return { x: reach * room.w * Math.cos(angle), y: reach * room.h * Math.sin(angle) };
  });
}

/** Each label goes on the side of its node that fewer links cross, where it hides no arrowhead. */
export function placeLabels(nodes) {
  nodes.forEach((node) => {
    const [own, others] = [node.position(), node.neighborhood("node").map((other) => other.position())];
    const pull = others.reduce((sum, { x, y }) => sum + Math.sin(Math.atan2(y - own.y, x - own.x)), 0);
    node.toggleClass("above", pull > 0.1).toggleClass("hub", others.length >= HUB_LINKS);
  });
}

/** How far apart each two nodes should be. A link between two hubs is long, to leave room for what they share. */
function distances(cy) {
  const linked = (node) => node.neighborhood("node").length;
  const weight = (edge) => 1 + 0.2 * Math.sqrt(Math.min(linked(edge.source()), linked(edge.target())));
  const paths = cy.elements().floydWarshall({ weight });
  const between = (one, other) => (Number.isFinite(paths.distance(one, other)) ? paths.distance(one, other) : UNLINKED);
  return cy.nodes().map((one) => cy.nodes().map((other) => between(one, other)));
}

/** Stress majorization: each point in turn moves to where the others would have it. A spiral start repeats. */
function relaxed(apart) {
  const points = apart.map((_, at) => ({
    x: Math.sqrt(at) * Math.cos(at * 2.4),
    y: Math.sqrt(at) * Math.sin(at * 2.4),
  }));
  for (let round = 0; round < ROUNDS; round++) {
    points.forEach((point, at) => {
      let [x, y, weights] = [0, 0, 0];
      points.forEach((other, place) => {
        if (place === at) return;
        const wanted = apart[at][place];
        const [dx, dy] = [point.x - other.x, point.y - other.y];
        const stretch = wanted / (Math.hypot(dx, dy) || 1);
        x += (other.x + dx * stretch) / wanted ** 2;
        y += (other.y + dy * stretch) / wanted ** 2;
        weights += 1 / wanted ** 2;
      });
      if (weights) Object.assign(point, { x: x / weights, y: y / weights });
    });
  }
  return points;
}

function stretchOver(nodes, points, { w, h: height }) {
  const stretched = (axis, length) => {
    const places = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...places), Math.max(...places)];
    return places.map((place) => ((place - least) / (most - least || 1)) * Math.min(length, nodes.length * 60));
  };
  const [x, y] = [stretched("x", w), stretched("y", height)];
  nodes.positions((_, at) => ({ x: x[at], y: y[at] }));
}

/** Nudges nodes apart until their labels do not overlap. */
function part(nodes) {
  const boxes = nodes.map((node) => {
    const [{ w, h: height, y1 }, { x, y }] = [node.boundingBox(), node.position()];
    return { x, y: y1 + height / 2, toNode: y - y1 - height / 2, w: w + 10, h: height + 10 };
  });
  for (let round = 0; round < ROUNDS && nudge(boxes); round++);
  nodes.positions((_, at) => ({ x: boxes[at].x, y: boxes[at].y + boxes[at].toNode }));
}

/** Says whether any box moved. */
function nudge(boxes) {
  let moved = false;
  boxes.forEach((a, at) =>
    boxes.slice(at + 1).forEach((b) => {
      const across = (a.w + b.w) / 2 - Math.abs(a.x - b.x);
      const down = (a.h + b.h) / 2 - Math.abs(a.y - b.y);
      if (across < 1 || down < 1) return;
      const axis = across < down ? "x" : "y";
      const push = (Math.min(across, down) / 2) * (a[axis] < b[axis] ? -1 : 1);
      a[axis] += push;
      b[axis] -= push;
      moved = true;
    }),
  );
  return moved;
}
