// The question box inside a publisher's page. See embed.js for the other side.

import { parameters } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { asking } from "./asking.js";

export default function embeddedPage() {
  const given = parameters();
  const box = asking({ heading: h("h1.kicker", "Ask the archive") });
  document.body.classList.add("embedded");
  document.documentElement.dataset.theme = given.get("theme") ?? "light";

  // The height is no secret, and only allowed origins can be the parent.
  const tellHeight = () =>
    parent.postMessage({ saidwhenHeight: Math.ceil(document.body.getBoundingClientRect().height) }, "*");
  new ResizeObserver(tellHeight).observe(document.body);

  if (given.get("answer")) box.open(encodeURIComponent(given.get("answer")));
  else if (given.get("q")) box.ask(given.get("q"), { focus: false });
  else box.reset();
  return box.element;
}
