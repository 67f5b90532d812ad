// The question box, and an answer's permanent link.

import { parameters, remember } from "../lib/address.js";
import { about } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { setTitle } from "../parts/masthead.js";
import { headline } from "./answer.js";
import { asking } from "./asking.js";

export default function askPage() {
  const standfirst = h(
    "p.standfirst",
    "Ask about anyone in the archive. Quotes are checked, word for word, against the articles that printed them.",
  );
  about().then(({ description }) => description && (standfirst.textContent = description));
  const box = asking({
    heading: [h("h1.display", "Who said what, and when"), standfirst],
    onAnswer(answer, question) {
      // The address holds the receipt and not the question, which stays out of logs and shared links.
      if (question)
        remember(`answers/${answer.receipt_id}`, {}, { state: { question }, replace: parameters().has("q") });
      setTitle(headline(answer));
    },
  });

  function showAddress() {
    const receipt = location.pathname.split("/")[3];
    setTitle("Ask");
    if (receipt) box.open(receipt, history.state?.question);
    else if (parameters().get("q")) box.ask(parameters().get("q"));
    else box.reset();
  }

  let shown = location.pathname;
  addEventListener("popstate", () => {
    if (!location.hash || location.pathname !== shown) showAddress();
    shown = location.pathname;
  });
  showAddress();
  return box.element;
}
