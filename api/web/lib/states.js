// Loading, empty and error states, the same on every page.

import { signInForm } from "../parts/sign-in.js";
import { section } from "./address.js";
import { Refusal } from "./api.js";
import { button } from "./controls.js";
import { announce, fill, focusOn, h } from "./dom.js";

const latest = new WeakMap();

// The server's own messages for these speak to programmers.
const FOR_READERS = {
  unknown_person: "The archive knows nobody of that name. Start typing, and choose from the suggestions.",
  ambiguous_name: "That name could mean several people. Choose one from the suggestions.",
  not_found: "Nothing was found at this address. Check that the link is whole.",
  role_too_low: "Your sign-in does not reach this far.",
  token_required: "This part of the archive is not open to the public.",
};

export const empty = (title, ...more) => h("div.empty", h("p.empty-title", title), h("p", more));
export const notices = (list = []) => list.map((words) => h("p.notice", words));
export const explained = (error) =>
  error instanceof Refusal ? (FOR_READERS[error.code] ?? error.message) : "The page could not show this.";

function failure(error, retry) {
  if (!(error instanceof Refusal)) reportError(error);
  if (error.status === 401 && section !== "embed") return signInForm(explained(error));
  const mayPass = !error.status || error.status === 429 || error.status >= 500;
  return h("div.notice.wrong", { role: "alert" }, h("p", explained(error)), mayPass && button("Try again", retry));
}

/**
 * Fill a region with what `work` gives. Of overlapping loads the last one wins; `work` is told whether it still is.
 * With `keep`, the old content stays, dimmed, until the new is ready.
 */
export async function load(region, work, { saying = "Loading…", keep = false, focus = false } = {}) {
  const turn = {};
  const isCurrent = () => latest.get(region) === turn;
  latest.set(region, turn);
  region.setAttribute("aria-busy", "true");
  region.classList.toggle("stale", keep && region.hasChildNodes());
  if (!region.classList.contains("stale")) fill(region, h("p.loading", saying));
  let content;
  try {
    content = await work(isCurrent);
  } catch (error) {
    content = failure(error, () => load(region, work, { saying, keep, focus }));
  }
  if (!isCurrent()) return;
  fill(region, content).removeAttribute("aria-busy");
  region.classList.remove("stale");
  if (focus) focusOn(region, { preventScroll: true });
}

/** A handler that changes something. It runs once at a time, and says in `outcome` how it went. */
export function acting(outcome, work) {
  let running = false;
  return async (...values) => {
    if (running) return;
    running = true;
    fill(outcome);
    try {
      const words = await work(...values);
      if (!words) return;
      fill(outcome, h("p.notice.good", words));
      announce(words);
      // The control that was used may have gone.
      if (document.activeElement === document.body) focusOn(outcome);
    } catch (error) {
      if (!(error instanceof Refusal)) reportError(error);
      fill(outcome, h("p.notice.wrong", { role: "alert" }, explained(error)));
    } finally {
      running = false;
    }
  };
}

/** A button that adds the next page to a list. `next` says whether any is left. */
export function showMore(next, words = "Show more") {
  const outcome = h("div");
  const more = async () => void ((await next()) || holder.remove());
  const holder = h("div.more", button(words, acting(outcome, more)), outcome);
  return holder;
}

export function debounced(work, milliseconds) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds);
  };
}
