// What editors did, newest first.

import { get } from "../lib/api.js";
import { table, tableRow } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { empty, showMore } from "../lib/states.js";
import { moment, plain } from "../lib/words.js";

const PAGE = 50;

const row = (entry) => [h("time", moment(entry.at)), entry.editor, plain(entry.action), entry.target, entry.note];

export default async function logView() {
  let entries = await get("desk/log", { limit: PAGE });
  if (!entries.length)
    return empty("The log is empty", "Every action of an editor is recorded here, and none can be changed.");
  const log = table("The log", ["When", "Editor", "Action", "On", "Note"], entries.map(row));
  async function next() {
    entries = await get("desk/log", { limit: PAGE, before: entries.at(-1).at });
    log.querySelector("tbody").append(...entries.map(row).map(tableRow));
    return entries.length === PAGE;
  }
  log.classList.add("log");
  return [log, entries.length === PAGE && showMore(next, "Show earlier entries")];
}
