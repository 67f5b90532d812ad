// The reader's copy of a receipt, in brief, and as a file.

import { download, get } from "../lib/api.js";
import { button, facts } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { acting, load } from "../lib/states.js";
import { count, moment, plain } from "../lib/words.js";

export function receiptPanel(id) {
  const panel = h("section.card.stack", { "aria-label": "Receipt" });
  load(panel, async () => summary(await get(`receipts/${id}`)));
  return panel;
}

function summary({ id, parts, public_key: key }) {
  const value = (name) => parts.find((part) => part.name === name)?.value;
  const claims = parts.filter((part) => part.name.startsWith("claim/") && part.value).map((part) => part.value);
  const byBasis = [...Map.groupBy(claims, (claim) => claim.basis)].map(([basis, own]) => `${own.length} ${basis}`);
  const [outcome, queries, writer] = ["outcome", "queries", "writer"].map(value);
  const stems = value("plan")?.plan?.topic?.terms.join(", ");
  const outcomeOfSaving = h("div");
  const save = (words, path, name) =>
    button(
      words,
      acting(outcomeOfSaving, () => download(path, {}, name)),
    );
  return [
    facts([
      ["Reader’s question", value("question")],
      ["Decision", `${plain(outcome.decision)} (${plain(outcome.reason).toLowerCase()})`],
      ["Given", moment(outcome.time)],
      ["Sentences", byBasis.join(", ")],
      ["Written by", writer?.model ?? (writer?.writer && plain(writer.writer))],
      ["Searches", queries?.length && count(queries.length, "query", "queries")],
      ["Stems searched", stems && h("code", stems)],
      ["Receipt", h("code", id)],
      ["Signing key", h("code", key)],
    ]),
    h(
      "p.quiet",
      "The file is signed. Anyone can verify it, without this server, with ",
      h("code", "saidwhen replay"),
      ".",
    ),
    h(
      "div.row",
      save("Download the receipt", `receipts/${id}`, `receipt-${id}.json`),
      save("As PDF", `receipts/${id}/pdf`, `receipt-${id}.pdf`),
    ),
    outcomeOfSaving,
  ];
}
