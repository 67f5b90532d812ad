// The title, the sections and the footer.

import { archive, pageAddress, section } from "../lib/address.js";
import { about } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { forgetToken, token } from "../lib/session.js";
import { count, stretch } from "../lib/words.js";

const SECTIONS = { "": "Ask", positions: "Positions", graph: "Graph", check: "Check", desk: "Desk" };
const PART_OF = { answers: "", entity: "graph", article: "graph", checks: "check" };

export async function setTitle(words) {
  document.title = `${words} · ${(await about()).title ?? archive}`;
}

export async function frame(main) {
  const [header, footer] = [h("div.within"), h("div.within")];
  main.before(h("header.masthead", h("a.skip", { href: "#main" }, "Skip to the content"), header));
  main.after(h("footer.colophon", footer));
  if (!archive) return fill(header, h("span.nameplate", "saidwhen"));

  const { title = archive, sections, articles, first, last } = await about();
  const links = Object.entries(SECTIONS)
    .filter(([path]) => ["", "desk", ...sections].includes(path))
    .map(([path, words]) => {
      const isHere = path === (PART_OF[section] ?? section);
      return h("a", { href: pageAddress(path), "aria-current": isHere ? "page" : null }, words);
    });
  fill(header, h("a.nameplate", { href: pageAddress("") }, title), h("nav.tabs", { "aria-label": "Sections" }, links));
  fill(
    footer,
    h("span", first && `${count(articles, "article")}, ${stretch(first, last)}`),
    token() ? signOut() : h("span", "Made with saidwhen"),
  );
}

export function signOut() {
  return button(
    "Sign out",
    () => {
      forgetToken();
      location.reload();
    },
    ".link",
  );
}
