// Chooses the page by its address, and puts the masthead around it.

import { archive, section } from "./lib/address.js";
import { takeTokenFromLink } from "./lib/session.js";
import { load } from "./lib/states.js";
import { frame } from "./parts/masthead.js";

const PAGES = {
  "": "./ask/page.js",
  answers: "./ask/page.js",
  embed: "./ask/embedded.js",
  positions: "./positions/page.js",
  graph: "./graph/page.js",
  entity: "./graph/entity.js",
  article: "./graph/article.js",
  check: "./check/page.js",
  checks: "./check/page.js",
  desk: "./desk/page.js",
};

const main = document.getElementById("main");
takeTokenFromLink();
if (section !== "embed") frame(main);
load(main, async () => (await import(archive ? PAGES[section] : "./front.js")).default(), { focus: false });
