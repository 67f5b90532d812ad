// The server's own address, where it has no single archive to lead to.

import { field, form, submit } from "./lib/controls.js";
import { h } from "./lib/dom.js";

export default async function frontPage() {
  const reply = await fetch("/_/archives");
  const names = reply.ok ? await reply.json() : [];
  const home = (name) => `/${encodeURIComponent(name)}/`;
  const name = h("input", { required: true, autocapitalize: "none", spellcheck: false });
  return h(
    "div.column",
    h("h1.display", "Who said what, and when"),
    h("p.standfirst", "Answers from a news archive, with every quote checked against the article that printed it."),
    names.length > 0 &&
      h(
        "ul.questions",
        { "aria-label": "Archives" },
        names.map((each) => h("li", h("a", { href: home(each) }, each))),
      ),
    form(
      ".row.spaced",
      () => location.assign(home(name.value.trim())),
      field("Open an archive by name", name),
      submit("Open"),
    ),
  );
}
