// Under an answer: its receipt, its permanent link, and a way to report a wrong quote.

import { pageAddress, section } from "../lib/address.js";
import { post } from "../lib/api.js";
import { disclosures, field, form, submit } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { acting } from "../lib/states.js";
import { receiptPanel } from "./receipt.js";

export function permanentLink(path, words = "Permanent link") {
  return h("a", { href: pageAddress(path), target: section === "embed" ? "_blank" : null }, words);
}

export function answerActions({ receipt_id: id }, { reportable }) {
  const panel = h("div");
  const [receipt, report] = disclosures(panel, {
    Receipt: () => receiptPanel(id),
    ...(reportable && { "Report a wrong quote": () => reportForm(id) }),
  });
  return [h("div.actions", receipt, permanentLink(`answers/${id}`), report), panel];
}

function reportForm(id) {
  const note = h("textarea", { rows: 3, maxLength: 1000, required: true });
  const outcome = h("div");
  const send = acting(outcome, async () => {
    await post(`answers/${id}/report`, { note: note.value });
    fields.remove();
    return "Thank you. The editors have your report.";
  });
  const fields = form(
    ".stack",
    send,
    field("Which quote is wrong, and how?", note),
    h("p.quiet", "The editors get this note and the answer. Nothing that identifies you is kept."),
    h("div", submit("Send to the editors")),
  );
  return h("div.card", fields, outcome);
}
