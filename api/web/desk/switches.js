// Kill switches and shadow mode.

import { get, post, remove } from "../lib/api.js";
import { button, field, form, select, submit, table } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { acting, load } from "../lib/states.js";
import { moment } from "../lib/words.js";
import { entityBox } from "../parts/suggest.js";

const SCOPES = {
  entity: ["A person or organisation", "Stops all text by or about them, under any of their names."],
  topic: ["A topic", "Stops text that has all of these words. Synonyms each need their own switch."],
  archive: ["The whole archive", "Stops everything for readers and researchers."],
  shadow: ["Every answer, until signed", "Holds every answer for the queue. Signed answers are still served."],
};

export default function switchesView() {
  const scope = select(Object.fromEntries(Object.entries(SCOPES).map(([name, [words]]) => [name, words])));
  const [entity, topic, note] = [
    entityBox({ required: true }),
    h("input", { required: true, maxLength: 200 }),
    h("input", { maxLength: 1000 }),
  ];
  const targets = { entity: field("Name", entity), topic: field("Words", topic) };
  const [target, effect, inForce, outcome] = [h("div"), h("p.quiet"), h("div"), h("div")];

  function showScope() {
    fill(target, targets[scope.value]);
    fill(effect, SCOPES[scope.value][1], " It holds from the next request, for permanent links too.");
  }

  const pause = acting(outcome, async () => {
    await post("desk/switches", {
      scope: scope.value,
      target: { entity: entity.chosen(), topic: topic.value }[scope.value] ?? "",
      note: note.value,
    });
    entity.set(null);
    topic.value = note.value = "";
    await show();
    return "Paused.";
  });
  const resume = acting(outcome, async (id) => {
    await remove(`desk/switches/${id}`);
    await show();
    return "Resumed.";
  });

  function show() {
    const row = (each) => [
      each.names[0] ?? (each.target || SCOPES[each.scope][0]),
      [each.editor, h("br"), h("small", moment(each.at))],
      button("Resume", () => resume(each.id), ".small"),
    ];
    const work = async () => {
      const switches = await get("desk/switches");
      return switches.length
        ? table("Switches in force", ["Paused", "By", "Action"], switches.map(row))
        : h("p.status.good", h("b", "Nothing is paused."), " Readers get every answer that passes.");
    };
    return load(inForce, work, { keep: true });
  }

  scope.addEventListener("change", showScope);
  showScope();
  show();
  return h(
    "div.two-panes.even",
    form(
      ".stack",
      pause,
      h("h2", "Pause answers"),
      field("What to pause", scope),
      target,
      field("Note for the log (optional)", note),
      effect,
      h("div", submit("Pause now", ".danger")),
    ),
    h("section.stack", h("h2", "In force"), inForce, outcome),
  );
}
