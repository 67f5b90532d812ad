// An answer, for each of the four decisions.

import { button, field, form, submit } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capital, listed } from "../lib/words.js";
import { answerActions, permanentLink } from "./actions.js";
import { withChoice } from "./choices.js";
import { narrative, sourceList } from "./narrative.js";
import { passageCard } from "./passages.js";
import { timeline } from "./timeline.js";

const isShown = (answer) => ["published", "pruned"].includes(answer.decision);

/** A word for the decision, and a sentence on what it means. Only what code proved is called checked. */
export function statusOf({ decision, reason, choices, notices }) {
  if (decision === "held") return { word: reason === "rejected" ? "Not published" : "Waiting for an editor" };
  if (decision === "abstained") return { word: choices.length ? "Whom do you mean?" : "No answer" };
  if (notices.some((words) => /^(A s|S)ource /.test(words)))
    return { word: "Out of date", meaning: "A source has changed." };
  if (decision === "pruned") return { word: "Checked and shortened", meaning: "Only proved sentences are shown." };
  if (reason === "proved")
    return { word: "Checked", meaning: "Every sentence was matched to the archive.", tone: "good" };
  if (reason === "signed")
    return { word: "Signed by an editor", meaning: "Every quote was matched to the archive.", tone: "good" };
  return { word: "Partly checked", meaning: "Quotes were matched to the archive; some wording was not." };
}

/** From the plan, never from the question: a shared link must not put a stranger's words under the masthead. */
export function headline(answer) {
  if (!isShown(answer)) return statusOf(answer).word;
  const who = listed(answer.plan?.speakers.map((speaker) => speaker.name) ?? []);
  const topic = answer.plan?.topic?.label;
  const words = new Set(
    answer.sources.flatMap((source) => `${source.title} ${source.passage}`.toLowerCase().split(/[^\p{L}\p{N}]+/u)),
  );
  const isInSources = topic
    ?.toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .every((word) => words.has(word));
  return [who, isInSources && capital(topic)].filter(Boolean).join(": ") || "From the archive";
}

export function questionList(title, questions, ask, label = (question) => question) {
  const item = (question) =>
    h(
      "li",
      button(label(question), () => ask(question), ".bare"),
    );
  return questions.length > 0 && h("section", h("h2.kicker", title), h("ul.questions", questions.map(item)));
}

export function answerView(answer, question, ask) {
  return isShown(answer) ? shownAnswer(answer, ask) : notice(answer, question, ask);
}

function shownAnswer(answer, ask) {
  const { word, meaning, tone = "careful" } = statusOf(answer);
  const card = passageCard(answer);
  const followUp = h("input", { required: true, maxLength: 1000, placeholder: "And in 2019?" });
  return h(
    "article.answer",
    h("h2.headline", headline(answer)),
    h(`p.status.${tone}`, h("b", `${word}.`), " ", meaning),
    answer.notices.map((words) => h("p.notice", words.replace(/\bS(\d+)\b/g, "$1"))),
    timeline(answer, card),
    narrative(answer, card),
    answerActions(answer, { reportable: true }),
    sourceList(answer),
    form(
      ".row.spaced",
      () => ask(followUp.value, { follows: answer.receipt_id }),
      field("Ask a follow-up", followUp),
      submit("Follow up", ""),
    ),
    card.element,
  );
}

function notice(answer, question, ask) {
  const isWaiting = answer.decision === "held" && answer.reason !== "rejected";
  const choose = (choice) => ask(question ? withChoice(question, choice) : `What has ${choice} said?`);
  return h(
    `article.answer.${answer.decision}`,
    h("h2.headline", headline(answer)),
    h("p.prose", answer.text),
    isWaiting &&
      h(
        "p.quiet",
        "If an editor signs it, it will appear at its ",
        permanentLink(`answers/${answer.receipt_id}`, "permanent link"),
        ".",
      ),
    questionList("Choose one", answer.choices, choose),
    questionList("The archive can answer these", answer.nearby, ask),
    answer.decision === "abstained" && answerActions(answer, { reportable: false }),
  );
}
