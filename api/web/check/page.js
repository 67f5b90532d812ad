// Checking a claim that someone said something, and a check's permanent link.

import { remember } from "../lib/address.js";
import { get, post } from "../lib/api.js";
import { field, form, submit } from "../lib/controls.js";
import { announce, h } from "../lib/dom.js";
import { load } from "../lib/states.js";
import { withChoice } from "../ask/choices.js";
import { setTitle } from "../parts/masthead.js";
import { checkView } from "./result.js";

export default function checkPage() {
  const claim = h("textarea.draft", {
    rows: 3,
    required: true,
    maxLength: 2000,
    placeholder: "The mayor said “…” in 2019",
  });
  const result = h("div.result");

  function show(fetchCheck, { isNew = false } = {}) {
    const work = async (isCurrent) => {
      const check = await fetchCheck();
      if (!isCurrent()) return null;
      if (isNew && check.receipt_id) remember(`checks/${check.receipt_id}`);
      announce(check.text);
      return checkView(check, { onChoice: (choice) => run(withChoice(claim.value || check.claim, choice)) });
    };
    load(result, work, { saying: "Searching the archive…", focus: isNew });
  }

  function run(words) {
    claim.value = words;
    show(() => post("check", { claim: words }), { isNew: true });
  }

  function showAddress() {
    const receipt = location.pathname.split("/")[3];
    if (receipt) show(() => get(`checks/${receipt}`));
    else load(result, async () => null);
  }

  addEventListener("popstate", () => location.hash || showAddress());
  showAddress();
  setTitle("Check a claim");
  return h(
    "div.column",
    h("h1", "Did they really say that?"),
    h(
      "p.standfirst",
      "Paste a quote or a claim, with who is meant to have said it. The verdict rests on this archive alone.",
    ),
    form(".stack", () => run(claim.value), field("The claim", claim), h("div", submit("Check"))),
    result,
  );
}
