// A person, organisation or place.

import { pageAddress, parameters } from "../lib/address.js";
import { get } from "../lib/api.js";
import { table } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { empty, load, notices } from "../lib/states.js";
import { brief, capital, count, number, stretch } from "../lib/words.js";
import { barChart } from "../parts/bars.js";
import { setTitle } from "../parts/masthead.js";
import { entityLink } from "../parts/remark.js";

const MOST_TITLES = 6;

export default async function entityPage() {
  const entity = parameters().get("id");
  if (!entity) return empty("Nobody is chosen", h("a", { href: pageAddress("graph") }, "Search the graph"));
  const links = h("div");
  load(links, async () => linkTable(await get("graph/neighbours", { entity, limit: 10 })));

  const profile = await get("graph/profile", { entity });
  const { id, name, spoke, roles, topics, volume } = profile;
  const aliases = profile.aliases.filter((alias) => alias !== name);
  const series = (label, side) => ({
    name: label,
    bars: volume
      .filter((row) => row[side])
      .map(({ period, [side]: remarks }) => ({
        first: period,
        last: period,
        label: brief(period),
        parts: { remarks },
        href: side === "spoke" ? pageAddress("positions", { speaker: id, from: period, to: period }) : null,
      })),
  });
  const topicLink = (topic) =>
    h(
      "li",
      h(
        "a",
        {
          href: spoke
            ? pageAddress("positions", { speaker: id, topic })
            : pageAddress("", { q: `What was said about ${name} and ${topic}?` }),
        },
        topic,
      ),
    );
  setTitle(name);
  return h(
    "div.column",
    h("p.kicker.first", profile.kind),
    h("h1", name),
    h("p.standfirst.close", `${count(spoke, "remark")} on record, and spoken of in ${number(profile.spoken_of)}.`),
    aliases.length > 0 && h("p.meta", `Also written ${aliases.join(", ")}`),
    h(
      "div.actions",
      spoke > 0 && h("a", { href: pageAddress("positions", { speaker: id }) }, "All remarks"),
      h("a", { href: pageAddress("graph", { entity: id }) }, "See in the graph"),
    ),
    notices(profile.notices),
    barChart(
      "Remarks over time",
      [series(`By ${name}`, "spoke"), series(`About ${name}`, "spoken_of")].filter(({ bars }) => bars.length),
    ),
    topics.length > 0 && [h("h2.kicker", "Telling words"), h("ul.chips", topics.map(topicLink))],
    roles.length > 0 && [
      h("h2.kicker", roles.length > MOST_TITLES ? "Commonest titles" : "Titles"),
      table(
        "Titles",
        ["Quoted as", "When", "Remarks"],
        roles
          .slice(0, MOST_TITLES)
          .map((role) => [
            capital(role.role),
            role.first ? stretch(role.first, role.last) : "Undated",
            number(role.remarks),
          ]),
      ),
    ],
    links,
  );
}

function linkTable({ nodes: [centre, ...others], edges }) {
  const remarks = (source, target) =>
    number(edges.find((edge) => edge.source === source.id && edge.target === target.id)?.remarks ?? 0);
  const rows = others.map((other) => [
    entityLink(other.id, other.name),
    remarks(centre, other),
    remarks(other, centre),
  ]);
  return (
    rows.length > 0 && [
      h("h2.kicker", "Strongest links"),
      table("Strongest links", ["Name", `Remarks by ${centre.name}`, `Remarks about ${centre.name}`], rows),
    ]
  );
}
