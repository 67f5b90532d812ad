// Starts the page that the server named, and puts the masthead around it.

import { section } from "./lib/address.js";
import { takeTokenFromLink } from "./lib/session.js";
import { load } from "./lib/states.js";
import { frame } from "./parts/masthead.js";

const main = document.getElementById("main");
takeTokenFromLink();
if (section !== "embed") frame(main);
load(main, async () => (await import(`./${main.dataset.module}`)).default());
