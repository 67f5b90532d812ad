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
    "edge.chosen, edge.hovered": {
      opacity: 0.9,
      "line-color": colour("accent"),
      "target-arrow-color": colour("accent"),
    },
    ".faded": { opacity: 0.28 },
  };
  return Object.entries(rules).map(([selector, style]) => ({ selector, style }));
}
