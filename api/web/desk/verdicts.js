// The gate's verdict on each sentence of a draft, with a failed quote beside the nearest real one.

import { pageAddress } from "../lib/address.js";
import { badge } from "../lib/controls.js";
import { h, highlighted, joined } from "../lib/dom.js";
import { brief, percent, plain } from "../lib/words.js";
import { sideBySide } from "../parts/difference.js";

const DIFFERENCE = /\[-(.*?)-\]|\{\+(.*?)\+\}/s;

export function verdicts(check) {
  const passed = check.claims.filter((claim) => claim.basis).length;
  const [tone, word, meaning] =
    check.decision === "published"
      ? ["good", "Passes.", "Every sentence is proved."]
      : check.signable
        ? ["careful", "Needs a signature.", "No quote is wrong, but code cannot prove all of it."]
        : [
            "wrong",
            "Cannot be signed.",
            check.claims.length ? "Mend or cut the sentences that fail." : `${plain(check.reason)}.`,
          ];
  return [
    h(
      `p.status.${tone}`,
      h("b", word),
      ` ${meaning} `,
      check.claims.length > 1 && `${passed} of ${check.claims.length} sentences pass.`,
    ),
    check.guardrails.map((name) =>
      h("p.notice", `A guardrail holds this for an editor: ${plain(name).toLowerCase()}.`),
    ),
    h(
      "ol.claims",
      check.claims.map((claim) => claimView(claim, check)),
    ),
  ];
}

function claimView(claim, { audits, sources }) {
  const tone = claim.basis ? "good" : claim.holds ? "wrong" : "careful";
  const audit = Object.hasOwn(audits, claim.text) && audits[claim.text];
  const source = sources.find((each) => each.marker === claim.nearest?.marker);
  const nearestTitle = joined(["The nearest real words", source?.outlet, source && brief(source.published)]);
  return h(
    `li.${tone}`,
    h("p.verdict", badge(plain(claim.reason), tone), !claim.basis && claim.message),
    claim.nearest
      ? sideBySide(claim.text, stretches(claim.nearest.difference), "The draft", nearestTitle)
      : h("p.words", claim.text),
    audit &&
      (audit.passage || !claim.basis) &&
      h(
        "p.meta",
        `A model’s opinion, which proves nothing: ${audit.verdict} (${percent(audit.score)} likely to be supported).`,
        audit.passage && [" It points to: ", h("q", audit.passage)],
      ),
  );
}

function stretches(difference) {
  const sides = ["both", "source", "claim"];
  return difference
    .split(DIFFERENCE)
    .map((text, at) => ({ side: sides[at % 3], text: text?.trim() }))
    .filter(({ text }) => text);
}

export function sourceTexts({ sources }) {
  const view = (source) => {
    const spans = source.statements.map(({ start, end }) => [start - source.offset, end - source.offset]);
    return h(
      "details.source",
      h(
        "summary",
        h("b", source.marker),
        ` ${source.title || source.article_id} `,
        source.standing !== "current" && badge(plain(source.standing), "wrong"),
      ),
      h(
        "p.meta",
        joined([
          source.outlet,
          brief(source.published),
          h("a", { href: pageAddress("article", { id: source.article_id }) }, "The whole article"),
        ]),
      ),
      h("p.words", highlighted(source.text, spans)),
    );
  };
  return sources.length > 0 && h("section", h("h3.kicker", "Sources"), sources.map(view));
}
