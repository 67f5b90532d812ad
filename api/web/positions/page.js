// What people said on a topic, over time.

import { parameters, remember } from "../lib/address.js";
import { about, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { empty, load } from "../lib/states.js";
import { setTitle } from "../parts/masthead.js";
import { positionsForm } from "./form.js";
import { recordView } from "./record.js";

export default function positionsPage() {
  const result = h("div.spaced");
  const choices = positionsForm((asked) => {
    remember("positions", asked);
    show(asked);
  });

  function show(asked, { keep = true } = {}) {
    const work = async (isCurrent) => {
      if (!asked.speaker.length) return starters(choices);
      const [record, { role }] = await Promise.all([get("positions", asked), about()]);
      if (isCurrent()) choices.showPeople(record.speakers);
      return recordView(record, asked, { role, refresh: () => show(asked) });
    };
    load(result, work, { keep, saying: "Reading the record…" });
  }

  const showAddress = () => show(choices.restore(parameters()), { keep: false });
  addEventListener("popstate", () => location.hash || showAddress());
  showAddress();
  setTitle("Positions");
  return [
    h("h1", "Positions"),
    h("p.standfirst", "What a person has said on a subject, in order. Add a second person to compare."),
    choices.element,
    result,
  ];
}

async function starters(choices) {
  const people = await get("suggest", { speakers_only: true, kinds: "person", limit: 10 });
  if (!people.length) return empty("Nobody is quoted yet", "Speakers appear here once articles are loaded.");
  const chip = (person) => h("li", h("button", { type: "button", onclick: () => choices.add(person) }, person.name));
  return [h("h2.kicker", "Often quoted"), h("ul.chips", people.map(chip))];
}
