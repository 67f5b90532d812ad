// Any draft, pasted in and put through the gate. Nothing is stored.

import { post } from "../lib/api.js";
import { field, form, submit } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { empty, load } from "../lib/states.js";
import { sourceTexts, verdicts } from "./verdicts.js";

const MOST_SOURCES = 100;

export default function verifyView() {
  const text = h("textarea.draft", {
    rows: 9,
    required: true,
    maxLength: 50_000,
    placeholder: "In March 2019, the mayor said: “…” [S1]",
  });
  const inputs = new Map();
  const sources = h("div.stack");
  const result = h(
    "div",
    empty(
      "Paste a draft",
      "Put a marker such as [S1] after each sentence, and say which article it cites. Nothing is stored.",
    ),
  );
  const markers = () =>
    [
      ...new Set(
        text.value
          .match(/\[[A-Z\d,; ]+\]/g)
          ?.join()
          .match(/[A-Z]\d+/g),
      ),
    ].slice(0, MOST_SOURCES);

  text.addEventListener("input", () => {
    for (const marker of markers()) {
      if (!inputs.has(marker))
        inputs.set(marker, h("input", { spellcheck: false, placeholder: "Its id, or the address of its page here" }));
    }
    fill(
      sources,
      markers().map((marker) => field(`Article for ${marker}`, inputs.get(marker))),
    );
  });

  function verify() {
    const given = markers()
      .map((marker) => [marker, articleId(inputs.get(marker).value.trim())])
      .filter(([, id]) => id);
    const work = async () => {
      const check = await post("desk/check", { text: text.value, sources: Object.fromEntries(given) });
      const missing = given.filter(([marker]) => !check.sources.some((source) => source.marker === marker));
      return [
        missing.map(([marker]) => h("p.notice", `The archive has no article with the id given for ${marker}.`)),
        verdicts(check),
        sourceTexts(check),
      ];
    };
    load(result, work, { saying: "Checking each sentence…", focus: true });
  }

  return h(
    "div.two-panes.even",
    form(".stack", verify, field("Draft", text), sources, h("div", submit("Verify"))),
    h("section", h("h2.unseen", "Verdicts"), result),
  );
}

function articleId(given) {
  const isOurPage = URL.canParse(given) && new URL(given).origin === location.origin;
  return (isOurPage && new URL(given).searchParams.get("id")) || given;
}
