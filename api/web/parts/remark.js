// A remark in the article's own sentences, so that reported speech cannot pass for a quote.

import { pageAddress } from "../lib/address.js";
import { h, highlighted, joined } from "../lib/dom.js";
import { brief, saidOn } from "../lib/words.js";

export const entityLink = (id, name) => (id ? h("a", { href: pageAddress("entity", { id }) }, name) : name);

export function remarkCard(remark, { tag = null, tools = null, sourced = true } = {}) {
  const article = h("a", { href: pageAddress("article", { id: remark.article_id }) }, remark.title || "The article");
  const who = [entityLink(remark.speaker_id, remark.speaker), remark.role && `, ${remark.role}`];
  return h(
    "article.remark",
    h(
      "p.meta",
      h(
        "span",
        joined([h("b", brief(saidOn(remark))), remark.speaker && who, remark.kind !== "direct" && "reported speech"]),
      ),
      tag,
    ),
    h(
      "p.words",
      highlighted(remark.text, remark.spans, (words) => h("span.spoken", words)),
    ),
    sourced && h("p.meta", h("span", joined([article, remark.outlet, `published ${brief(remark.published)}`]))),
    tools,
  );
}
