// An article with its statements highlighted. The server gives readers a few passages in place of the text.

import { pageAddress, parameters } from "../lib/address.js";
import { get } from "../lib/api.js";
import { h, highlighted, joined, outsideLink } from "../lib/dom.js";
import { empty } from "../lib/states.js";
import { count, spell } from "../lib/words.js";
import { setTitle } from "../parts/masthead.js";
import { entityLink, remarkCard } from "../parts/remark.js";

export default async function articlePage() {
  const id = parameters().get("id");
  if (!id)
    return empty("No article is chosen", h("a", { href: pageAddress("positions") }, "Find one by who is quoted in it"));
  const article = await get("article", { id });
  const title = article.title || "Untitled article";
  const original = outsideLink(article.url, "Read the original");
  setTitle(title);
  return h(
    "article.column",
    h("p.kicker.first", joined([article.outlet, article.genre !== "news" && article.genre])),
    h("h1", title),
    h("div.actions", h("span.quiet", spell(article.published)), original.href && original),
    article.body === null ? passages(article) : fullText(article),
  );
}

function passages({ passages: shown, remarks }) {
  return [
    h(
      "p.quiet",
      `${shown.length} of its ${count(remarks, "attributed remark")} can be shown here. The full text is with its publisher.`,
    ),
    shown.map((remark) => remarkCard(remark, { sourced: false })),
  ];
}

function fullText({ body, statements, noise }) {
  const spans = [...statements.map((each) => [each.start, each.end, each]), ...noise];
  const wrap = (words, [, , statement]) => h(statement ? `mark.${statement.kind}` : "span.noise", words);
  let end = 0;
  const paragraphs = body.split(/(\n+)/).map((text) => {
    const start = end;
    end += [...text].length;
    if (!text.trim()) return null;
    const own = spans
      .filter(([from, to]) => from < end && to > start)
      .map(([from, to, statement]) => [from - start, to - start, statement]);
    const speakers = new Map(
      own.filter((span) => span[2]).map(([, , statement]) => [statement.speaker, statement.speaker_id]),
    );
    const names = [...speakers].map(([name, id]) => h("span", name ? entityLink(id, name) : "Speaker not certain"));
    return h("div.annotated", h("p.prose", highlighted(text, own, wrap)), h("p.meta", names));
  });
  return [
    h(
      "p.legend.marks",
      h("mark.direct", "Direct quote"),
      h("mark.indirect", "Reported speech"),
      noise.length > 0 && h("span.noise", "Not part of the story"),
    ),
    paragraphs,
  ];
}
