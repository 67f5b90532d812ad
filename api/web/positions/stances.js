// Stance labels. Each is shown with where it came from, since only an editor's is the paper's word.

import { post } from "../lib/api.js";
import { badge, button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { acting } from "../lib/states.js";
import { capital, count, plain } from "../lib/words.js";
import { remarkCard } from "../parts/remark.js";

const LABELS = ["supports", "opposes", "unclear"];
const ORIGINS = { model: "a model’s guess", coder: "by a coder", editor: "confirmed by an editor" };

const stanceTag = (stance) => stance && badge(`${capital(stance.label)}, ${ORIGINS[stance.origin]}`, stance.label);
export const labelledCard = (remark) => remarkCard(remark, { tag: stanceTag(remark.stance) });

export function turningPoints(turns) {
  const view = ({ before, after, confirmed }) =>
    h(
      "div.card.turn",
      h(
        "h4",
        `${after.speaker}: `,
        confirmed ? "a change that an editor has confirmed" : "a possible change, not confirmed",
      ),
      [before, after].map(labelledCard),
    );
  return turns.length > 0 && h("section.stack", h("h3.kicker", "Turning points"), turns.map(view));
}

export function cardToLabel(remark, proposition, onLabelled) {
  const [tag, outcome] = [h("span"), h("div")];
  const confirm = acting(outcome, async (label) => {
    show(await post("desk/labels", { remark: remark.id, proposition, label }));
    onLabelled();
  });
  const buttons = LABELS.map((label) => button(capital(label), () => confirm(label), ".small"));

  function show(stance) {
    fill(tag, stanceTag(stance));
    buttons.forEach((each, at) =>
      each.setAttribute("aria-pressed", stance?.origin === "editor" && stance.label === LABELS[at]),
    );
  }

  show(remark.stance);
  return remarkCard(remark, {
    tag,
    tools: [h("div.row.labels", { role: "group", "aria-label": "Confirm a stance" }, buttons), outcome],
  });
}

export function labelRest({ unlabelled, proposition }, asked, { role, refresh }) {
  const outcome = h("div");
  const label = acting(outcome, async () => {
    const given = Object.entries(asked).filter(([name, value]) => value && name !== "stance");
    const body = { ...Object.fromEntries(given), outlet: asked.outlet ? [asked.outlet] : [] };
    const { failure, labelled } = await post("positions/label", body);
    if (labelled || !failure) return refresh();
    const why =
      failure === "no_auditor"
        ? "This archive has no model set up for labels."
        : `The model gave no labels: ${plain(failure).toLowerCase()}.`;
    outcome.append(h("p.notice", { role: "alert" }, why));
  });
  const rest = unlabelled > 0 && [
    ` ${count(unlabelled, "remark has", "remarks have")} no label. `,
    role !== "reader" && button("Ask the model for labels", label, ".link"),
  ];
  return [h("p.meta", `Stance towards “${proposition}”.`, rest), outcome];
}
