// The drawing takes its colours and type from the page.

export function styles(container) {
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
      "font-family": getComputedStyle(container).fontFamily,
      "font-size": 13,
      "text-valign": "bottom",
      "text-margin-y": 5,
      "text-wrap": "wrap",
      "text-max-width": 110,
      "text-background-color": colour("raised"),
      "text-background-opacity": 0.88,
      "text-background-padding": 2,
      "text-background-shape": "round-rectangle",
      "text-events": "yes",
    },
    "node.above": { "text-valign": "top", "text-margin-y": -5 },
    "node.hub": { "font-weight": "bold" },
    "node.organisation": { shape: "round-rectangle", "background-color": colour("warm") },
    "node.place": { shape: "diamond", "background-color": colour("edge") },
    "node.centre": { "font-weight": "bold", "outline-width": 2, "outline-offset": 3, "outline-color": colour("ink") },
    edge: {
      width: "data(width)",
      opacity: 0.48,
      "curve-style": "bezier",
      "control-point-step-size": 20,
      "line-color": colour("edge"),
      "target-arrow-color": colour("edge"),
      "target-arrow-shape": "triangle",
      "arrow-scale": 0.9,
      "target-distance-from-node": 2,
    },
    "edge.chosen, edge.hovered": {
      opacity: 0.9,
      "line-color": colour("accent"),
      "target-arrow-color": colour("accent"),
    },
    "node.faded": { "background-opacity": 0.3, "text-opacity": 0.55 },
    "edge.faded": { opacity: 0.14 },
  };
  return Object.entries(rules).map(([selector, style]) => ({ selector, style }));
}
