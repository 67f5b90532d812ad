// Choosing people, a topic and filters.

import { get } from "../lib/api.js";
import { dateInput, field, form, select, submit } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { entityBox, suggesting } from "../parts/suggest.js";

const containing = (typed) => (item) => item.name.toLowerCase().includes(typed.toLowerCase());

export function positionsForm(onChange) {
  let people = [];
  const ids = () => people.map((person) => person.id);
  const chips = h("ul.chips", { "aria-label": "Chosen people" });
  const person = entityBox({ filter: { speakers_only: true }, placeholder: "Start typing a name", onPick: add });

  const profiles = new Map();
  const topicsOf = (id) => profiles.get(id) ?? profiles.set(id, get("graph/profile", { entity: id })).get(id);
  const topic = suggesting({
    placeholder: "Any subject",
    onPick: changed,
    async find(typed) {
      const topics = (await Promise.all(ids().map(topicsOf))).flatMap((profile) => profile.topics);
      return [...new Set(topics)]
        .map((name) => ({ name }))
        .filter(containing(typed))
        .slice(0, 8);
    },
  });
  const proposition = suggesting({
    placeholder: "The plan should go ahead",
    maxLength: 300,
    onPick: changed,
    async find(typed) {
      const found = await get("positions/propositions", { speaker: ids() });
      return found
        .map((each) => ({ name: each.proposition, note: count(each.remarks, "label") }))
        .filter(containing(typed));
    },
  });
  const inputs = {
    topic: topic.input,
    from: dateInput(),
    to: dateInput(),
    kind: select({ "": "All", direct: "Direct quotes", indirect: "Reported speech" }),
    outlet: h("input", { placeholder: "Any" }),
    proposition: proposition.input,
    stance: select({ "": "Any", supports: "Supports", opposes: "Opposes", unclear: "Unclear" }),
  };
  for (const menu of [inputs.kind, inputs.stance]) menu.addEventListener("change", changed);

  function values() {
    const given = Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, input.value.trim()]));
    return { speaker: ids(), ...given, stance: given.proposition && given.stance };
  }

  function changed() {
    onChange(values());
  }

  function showPeople(chosen) {
    people = chosen;
    const chip = ({ id, name }) => {
      const onclick = () => {
        showPeople(people.filter((each) => each.id !== id));
        person.input.focus();
        changed();
      };
      return h("li", h("button.chosen", { type: "button", onclick, "aria-label": `Remove ${name}` }, name));
    };
    fill(chips, people.map(chip));
  }

  function add(entity) {
    person.set(null);
    showPeople([...people.filter((each) => each.id !== entity.id), entity]);
    changed();
  }

  const filters = h(
    "details",
    h("summary", "Filters and stance"),
    h(
      "div.stack",
      h(
        "div.row",
        field("From", inputs.from),
        field("To", inputs.to),
        field("Kind", inputs.kind),
        field("Outlet", inputs.outlet),
      ),
      h("div.row", field("Stance towards", proposition, ".wide"), field("Stance", inputs.stance)),
    ),
  );
  const onSubmit = () => (person.chosen() ? add({ id: person.chosen(), name: person.input.value }) : changed());
  const element = form(
    ".stack",
    onSubmit,
    h("div.row", field("People", person, ".wide"), field("Topic", topic, ".wide"), submit("Show")),
    chips,
    filters,
  );

  /** Set the form from an address, and give its values. */
  function restore(given) {
    for (const [name, input] of Object.entries(inputs)) input.value = given.get(name) ?? "";
    filters.open = Object.keys(inputs).some((name) => name !== "topic" && given.get(name));
    showPeople(given.getAll("speaker").map((id) => ({ id, name: id })));
    return values();
  }

  return { element, add, restore, showPeople };
}
