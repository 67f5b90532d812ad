// The box, the examples and the answer beneath them. The page and the embed both use it.

import { get, post } from "../lib/api.js";
import { form, submit } from "../lib/controls.js";
import { announce, h } from "../lib/dom.js";
import { load } from "../lib/states.js";
import { answerView, questionList, statusOf } from "./answer.js";

export function asking({ heading, onAnswer = () => {} }) {
  const input = h("input", {
    required: true,
    maxLength: 1000,
    autocomplete: "off",
    enterKeyHint: "search",
    placeholder: "Who, about what, when?",
    "aria-label": "Your question",
  });
  const result = h("div.result");
  const box = form(".question", () => ask(input.value), input, submit("Ask"));
  const element = h("div.column.asking", h("div.opening", heading), box, result);

  function show(fetchAnswer, question, { isNew, focus }) {
    input.value = question ?? "";
    element.classList.add("answered");
    const work = async (isCurrent) => {
      const answer = await fetchAnswer();
      if (!isCurrent()) return null;
      onAnswer(answer, isNew && question);
      announce(statusOf(answer).word);
      return answerView(answer, question, ask);
    };
    load(result, work, { saying: "Searching the archive and checking each quote…", focus });
  }

  function ask(words, { follows, focus = true } = {}) {
    const question = words.trim();
    if (question) show(() => post("ask", { question, follows }), question, { isNew: true, focus });
  }

  function reset() {
    input.value = "";
    element.classList.remove("answered");
    load(result, async () => questionList("Try asking", await get("ask/examples"), ask), {
      saying: "Finding examples…",
    });
  }

  const open = (receipt, question) => show(() => get(`answers/${receipt}`), question, {});
  return { element, ask, open, reset };
}
