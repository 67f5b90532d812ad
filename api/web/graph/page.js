// Who speaks about whom. The drawing and the lists beside it do the same things, so neither needs a mouse.

import { parameters, remember } from "../lib/address.js";
import { about, download } from "../lib/api.js";
import { button, field, form, submit } from "../lib/controls.js";
import { announce, fill, h } from "../lib/dom.js";
import { acting, empty, load, notices } from "../lib/states.js";
import { setTitle } from "../parts/masthead.js";
import { entityBox } from "../parts/suggest.js";
import { graphCanvas } from "./canvas.js";
import { fetchNetwork, period, requestsFor, viewFrom } from "./network.js";
import { edgePanel, nodePanel, summaryPanel } from "./panels.js";
import { timeRange } from "./range.js";

export default async function graphPage() {
  let view = viewFrom(parameters());
  let network = { nodes: [], edges: [] };
  const panel = h("aside.panel", { "aria-label": "Details" });
  const outcome = h("div");

  const saving = acting(outcome, () => {
    const [path, values] = requestsFor(view)[0];
    return download(path, { ...values, format: "graphml" }, "graph.graphml");
  });
  const save = button("Download GraphML", saving, ".link.meta");

  const actions = {
    showNode(id) {
      canvas.select(id);
      showDetails(async () => nodePanel(network, id, view, actions));
    },
    showEdge(edge) {
      canvas.select(edge.source, edge.target);
      showDetails(() => edgePanel(network, edge, period(view), actions));
    },
    showAll() {
      canvas.select();
      if (network.edges.length) load(panel, async () => summaryPanel(network, view, actions), { focus: true });
    },
    expand(id) {
      go({ entity: [...new Set([...view.entity, id])], start: "", end: "" });
      panel.focus({ preventScroll: true });
    },
  };
  const canvas = graphCanvas(actions);
  const search = entityBox({ placeholder: "A person or an organisation", onPick: () => find() });
  const end = entityBox({ placeholder: "Optional", onPick: () => search.chosen() && find() });
  draw();
  const range = timeRange(await about(), (dates) => go(dates, { replace: true }));
  range.set(view);

  // On a phone the details are below the drawing, and perhaps below the screen.
  async function showDetails(work) {
    await load(panel, work, { focus: true });
    panel.querySelector("h2 + p")?.scrollIntoView({ block: "nearest" });
  }

  function find() {
    const [first, second] = [search.chosen(), end.chosen()];
    go(
      first && second
        ? { entity: [], start: first, end: second }
        : { entity: [first || second].filter(Boolean), start: "", end: "" },
    );
  }

  function go(changes, options) {
    view = { ...view, ...changes };
    remember("graph", view, options);
    range.set(view);
    draw();
  }

  function draw() {
    const work = async (isCurrent) => {
      const found = await fetchNetwork(view).catch((error) => {
        if (isCurrent()) canvas.draw({ nodes: [], edges: [] }, []);
        throw error;
      });
      if (!isCurrent()) return null;
      network = found;
      canvas.draw(network, network.centres, { inLine: Boolean(view.start) });
      const [first, last] = view.start
        ? [network.nodes[0], network.nodes.at(-1)]
        : [network.nodes.find((node) => node.id === network.centres[0])];
      // With no path the server names nobody, and what was typed stays.
      if (first || !view.start || !search.chosen()) {
        search.set(first ?? asTyped(view.start));
        end.set(last ?? asTyped(view.end));
      }
      // The file holds one request, and each expanded name is another.
      save.textContent = `Download GraphML${requestsFor(view).length > 1 && first ? ` around ${first.name}` : ""}`;
      announce(`${network.nodes.length} names and ${network.edges.length} links`);
      if (network.edges.length) return [notices(network.notices), summaryPanel(network, view, actions)];
      if (view.start) return empty("No path", network.notices.join(" "));
      return [notices(network.notices), empty("No links", "No remark in this period joins one name to another.")];
    };
    load(panel, work, { keep: true });
  }

  addEventListener("popstate", () => {
    view = viewFrom(parameters());
    range.set(view);
    draw();
  });
  setTitle("Graph");

  const reset = () => go(viewFrom(new URLSearchParams()));
  return [
    h("h1", "Who speaks about whom"),
    form(
      ".row.graph-search",
      find,
      field("Search", search, ".wide"),
      field("Find a path to", end, ".wide"),
      submit("Show"),
      button("Start again", reset),
    ),
    h("div.explorer", h("div", canvas.element, range.element, h("div.spread", canvas.legend, save), outcome), panel),
  ];
}

const asTyped = (id) => ({ id, name: id });
