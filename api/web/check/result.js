// A claim's verdict and its evidence.

import { permanentLink } from "../ask/actions.js";
import { questionList } from "../ask/answer.js";
import { passage } from "../ask/passages.js";
import { download } from "../lib/api.js";
import { badge, button, facts, table } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { acting, notices } from "../lib/states.js";
import { brief, capital, count, listed, moment, plain, stretch } from "../lib/words.js";
import { sideBySide } from "../parts/difference.js";

const VERDICTS = {
  TRUE: ["good", "True", "The archive bears this out"],
  FALSE: ["wrong", "False", "The archive contradicts this"],
  UNVERIFIABLE: ["careful", "Unverifiable", "The archive cannot settle this"],
  CONFLICTING_EVIDENCE: ["careful", "Conflicting evidence", "The archive’s sources disagree"],
};
const RELATIONS = { supports: "good", contradicts: "wrong", related: "" };

export function checkView(check, { onChoice, atDesk = false }) {
  if (check.withheld && !atDesk)
    return h("article.answer", h("h2.headline", "No verdict to show"), h("p.prose", check.text));
  const [tone, word, headline] = VERDICTS[check.verdict];
  const { reading, impact, advice } = check;
  return h(
    "article.answer",
    h(atDesk ? "h3" : "h2.headline", headline),
    h(`p.status.${tone}`, h("b", word), " according to this archive", check.checked && `, ${moment(check.checked)}`),
    notices(check.notices),
    check.claim && h("p.claim-text", h("small", "The claim, as a reader gave it"), check.claim),
    h("p.prose", check.text),
    impact?.warning && h("p.notice", impact.warning),
    onChoice && questionList("Choose one", check.choices, onChoice),
    check.sources.length > 0 &&
      h(
        "section",
        h("h3.kicker", "Evidence"),
        check.sources.map((source) => finding(source, check.claim)),
      ),
    impact?.timeline.length > 1 && appearances(impact),
    reading && [
      h("h3.kicker", "How the claim was read"),
      facts([
        ["Who", reading.who],
        ["What", reading.what],
        ["When", reading.when && period(reading.when)],
        ["Where", reading.where],
        ["Not given", listed(reading.missing)],
        ["Loaded words", reading.hype.join(", ")],
        ["In no source", check.absolutes.join(", ")],
        [
          "A model’s opinion",
          advice && `${capital(advice.opinion)} (${advice.model}). It does not change the verdict.`,
        ],
      ]),
    ],
    !atDesk && check.receipt_id && exports(check.receipt_id),
  );
}

function period({ first, last }) {
  if (first.startsWith("0001")) return last.startsWith("9999") ? "" : `Up to ${brief(last)}`;
  return last.startsWith("9999") ? `From ${brief(first)}` : first === last ? brief(first) : stretch(first, last);
}

function finding(source, claim) {
  const differs = source.difference.some(({ side }) => side !== "both");
  return h(
    "div.card.finding",
    badge(capital(source.relation), RELATIONS[source.relation]),
    source.marks.map((mark) => badge(plain(mark))),
    differs && sideBySide(claim, source.difference, "The claim", "The source"),
    passage([source]),
  );
}

function appearances({ timeline, articles, more }) {
  const title = `Where the words appear: ${more ? "at least " : ""}${count(articles, "article")}`;
  const rows = timeline.map((each) => [brief(each.published), each.outlet, each.speaker ?? "Not certain"]);
  return [h("h3.kicker", title), table(title, ["Published", "Outlet", "Speaker"], rows)];
}

function exports(id) {
  const outcome = h("div");
  const save = (words, path, name) =>
    button(
      words,
      acting(outcome, () => download(path, {}, name)),
      ".link",
    );
  return [
    h(
      "div.actions",
      permanentLink(`checks/${id}`),
      save("Receipt", `receipts/${id}`, `receipt-${id}.json`),
      save("PDF", `receipts/${id}/pdf`, `check-${id}.pdf`),
      save("ClaimReview", `checks/${id}/claimreview`, `claimreview-${id}.json`),
    ),
    outcome,
  ];
}
