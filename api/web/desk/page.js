// The standards desk, behind sign-in.

import { detail, pageAddress } from "../lib/address.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { session, token } from "../lib/session.js";
import { empty, load } from "../lib/states.js";
import { setTitle } from "../parts/masthead.js";
import { signInForm } from "../parts/sign-in.js";

const VIEWS = {
  "": ["Queue", "./queue.js"],
  verify: ["Verify a draft", "./verify.js"],
  names: ["Names", "./names.js"],
  switches: ["Kill switch", "./switches.js"],
  log: ["Log", "./log.js"],
  shares: ["Decisions", "./shares.js"],
};

export default async function deskPage() {
  const [title, module] = Object.hasOwn(VIEWS, detail) ? VIEWS[detail] : ["Desk"];
  setTitle(detail ? title : "Desk");
  const me = token() && (await get("me").catch((error) => (error.status === 401 ? null : Promise.reject(error))));
  if (me?.role !== "editor") {
    const reason = token()
      ? "Your token is not an editor’s."
      : session.wasRefused
        ? "Your token is no longer valid."
        : "The desk is for editors. Enter your editor’s token.";
    return [h("h1.unseen", "Standards desk"), signInForm(reason)];
  }

  const [view, banner] = [h("div.desk-view"), h("div")];
  const showSwitches = (switches) => {
    const link = h(
      "a",
      { href: pageAddress("desk/switches") },
      switches.length > 1 ? `${switches.length} switches are` : "A switch is",
    );
    banner.replaceChildren(
      ...(switches.length ? [h("p.notice", link, " in force: readers are not getting every answer.")] : []),
    );
  };
  if (detail !== "switches") get("desk/switches").then(showSwitches, () => {});
  load(view, async () => (module ? (await import(module)).default() : empty("The desk has no such page")));
  const tab = ([path, [words]]) =>
    h(
      "a",
      { href: pageAddress(path ? `desk/${path}` : "desk"), "aria-current": path === detail ? "page" : null },
      words,
    );
  return [
    h("div.spread", h("h1", "Standards desk"), h("p.meta", "Signed in as ", h("b", me.name))),
    h("nav.tabs.desk-tabs", { "aria-label": "Desk" }, Object.entries(VIEWS).map(tab)),
    banner,
    view,
  ];
}
