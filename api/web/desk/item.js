// One item of the queue, and what an editor can do with it.

import { checkView } from "../check/result.js";
import { pageAddress } from "../lib/address.js";
import { download, get, post } from "../lib/api.js";
import { badge, button, field } from "../lib/controls.js";
import { fill, h, joined } from "../lib/dom.js";
import { acting, debounced, load } from "../lib/states.js";
import { capital, moment, plain } from "../lib/words.js";
import { sourceTexts, verdicts } from "./verdicts.js";

export const KINDS = {
  held: "Held answer",
  draft: "Held draft",
  report: "Reader’s report",
  sample: "Random sample",
  claim: "Claim check",
};

export async function itemView({ item, check, earlier_drafts: earlier, signed_text: signed }, onDecided) {
  const path = `desk/queue/${item.id}`;
  const note = h("input", { maxLength: 1000 });
  const [body, buttons, outcome] = [h("div"), h("div.row"), h("div")];
  const decide = acting(outcome, async (action, words, more = {}) => {
    await post(`${path}/${action}`, { note: note.value, ...more });
    onDecided(words);
  });
  const reject = button(
    item.state === "signed" ? "Withdraw the signature" : "Reject",
    () => decide("reject", "Rejected. Readers will not see this text."),
    ".danger",
  );
  const startEdit = button("Edit", edit);
  const needsSignature = ["held", "draft"].includes(item.kind);
  const claimCheck = item.kind === "claim" && checkView(await get(`desk/checks/${item.receipt_id}`), { atDesk: true });

  function review() {
    const approved = needsSignature ? "Signed. Readers now get this answer." : "Cleared.";
    const approve = button(
      needsSignature ? "Approve and sign" : "Approve",
      () => decide("approve", approved, { seen: item.receipt_id }),
      ".primary",
    );
    approve.disabled = needsSignature && !check?.signable;
    fill(
      body,
      claimCheck ||
        (check
          ? [signed && h("h3.kicker", "The draft before it was signed"), verdicts(check)]
          : h("p.notice", "This item’s text has been erased.")),
    );
    if (item.state === "open") fill(buttons, approve, check && startEdit, reject);
    else
      fill(
        buttons,
        item.state !== "erased" && button("Reopen", () => decide("reopen", "Reopened.")),
        ["signed", "cleared"].includes(item.state) && reject,
      );
  }

  function discard() {
    review();
    startEdit.focus();
  }

  function edit() {
    const text = h("textarea.draft", { value: check.draft, rows: 6, maxLength: 50_000 });
    const live = h("div", { "aria-live": "polite" });
    const sign = button(
      "Sign this text",
      () => decide("edit", "Signed. Readers now get your text.", { text: text.value, seen: item.receipt_id }),
      ".primary",
    );
    const recheck = () => {
      const sent = text.value;
      const work = async () => {
        const checked = await post(`${path}/check`, { text: sent });
        if (sent === text.value) sign.disabled = !checked.signable;
        return verdicts(checked);
      };
      load(live, work, { keep: true });
    };
    const recheckSoon = debounced(recheck, 300);
    text.addEventListener("input", () => {
      sign.disabled = true;
      recheckSoon();
    });
    sign.disabled = !check.signable;
    fill(body, field("The draft, checked as you type", text), fill(live, verdicts(check)));
    fill(buttons, sign, button("Discard the edit", discard));
    text.focus();
  }

  review();
  const saveReceipt = acting(outcome, () =>
    download(`desk/receipts/${item.receipt_id}`, {}, `receipt-${item.receipt_id}.json`),
  );
  const readersPage = pageAddress(`${item.kind === "claim" ? "checks" : "answers"}/${item.receipt_id}`);
  return h(
    "article.stack.item",
    h(
      "p.meta",
      joined([
        KINDS[item.kind],
        moment(item.opened),
        h("a", { href: readersPage }, "What readers see"),
        button("Full receipt", saveReceipt, ".link"),
      ]),
    ),
    h("h2", item.question ?? plain(item.reason)),
    item.state !== "open" &&
      h(
        "p",
        badge(capital(item.state), item.state === "rejected" ? "wrong" : "good"),
        item.editor && ` by ${item.editor}, ${moment(item.decided)}`,
      ),
    item.notes.map((words) => h("p.claim-text", h("small", "A reader wrote"), words)),
    signed && h("p.claim-text", h("small", "The signed text"), signed),
    body,
    h("div.decide.stack", field("Note for the log (optional)", note), buttons, outcome),
    check && sourceTexts(check),
    earlier.length > 0 &&
      h(
        "details",
        h("summary", "Earlier drafts"),
        earlier.map((words) => h("p.claim-text", words)),
      ),
  );
}
