// A text box with suggestions, after the ARIA combobox pattern.

import { get } from "../lib/api.js";
import { fill, h, newId } from "../lib/dom.js";
import { debounced } from "../lib/states.js";
import { capital } from "../lib/words.js";

/** `find(typed)` gives `{ name, note }` items. A failed search only means no suggestions. */
export function suggesting({ find, onPick = () => {}, ...properties }) {
  const list = h("ul.suggestions", { id: newId(), role: "listbox", hidden: true, "aria-label": "Suggestions" });
  const input = h("input", {
    role: "combobox",
    autocomplete: "off",
    spellcheck: false,
    maxLength: 200,
    "aria-autocomplete": "list",
    "aria-controls": list.id,
    "aria-expanded": false,
    ...properties,
  });
  let items = [];
  let active = -1;
  let turn = 0;

  function show(found) {
    items = found;
    const option = (item) =>
      h("li", { id: newId(), role: "option", onclick: () => pick(item) }, item.name, h("small", item.note));
    fill(list, items.map(option)).hidden = !items.length;
    input.setAttribute("aria-expanded", items.length > 0);
    activate(-1);
  }

  function activate(at) {
    active = at;
    [...list.children].forEach((option, place) => option.setAttribute("aria-selected", place === at));
    input.setAttribute("aria-activedescendant", list.children[at]?.id ?? "");
    list.children[at]?.scrollIntoView({ block: "nearest" });
  }

  function close() {
    turn++;
    show([]);
  }

  function pick(item) {
    input.value = item.name;
    close();
    onPick(item, input);
  }

  async function search() {
    const mine = ++turn;
    const found = await find(input.value.trim()).catch(() => []);
    if (mine === turn && document.activeElement === input) show(found);
  }

  let typed = false;
  const searchSoon = debounced(() => typed && search(), 120);
  input.addEventListener("input", () => {
    typed = true;
    activate(-1);
    searchSoon();
  });
  input.addEventListener("click", search);
  input.addEventListener("blur", close);
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step || (event.key === "Enter" && active >= 0)) event.preventDefault();
    if (step && items.length)
      activate(active < 0 && step < 0 ? items.length - 1 : (active + step + items.length) % items.length);
    else if (step) search();
    else if (event.key === "Enter" || event.key === "Escape") {
      typed = false;
      if (event.key === "Enter" && active >= 0) pick(items[active]);
      else close();
    }
  });
  list.addEventListener("mousedown", (event) => event.preventDefault()); // or the blur would close it before the click
  return Object.assign(h("div.suggesting", input, list), { input });
}

/** A box for one entity. `chosen()` is the picked id, or else the words as typed, which the server resolves. */
export function entityBox({ filter = {}, onPick, ...properties } = {}) {
  let picked = null;
  const box = suggesting({
    async find(q) {
      const found = await get("suggest", { q, limit: 8, ...filter });
      return found.map((entity) => ({ ...entity, note: capital(entity.role ?? entity.kind) }));
    },
    onPick(entity, input) {
      picked = entity;
      onPick?.(entity, input);
    },
    ...properties,
  });
  box.chosen = () => (picked?.name === box.input.value ? picked.id : box.input.value.trim());
  box.set = (entity) => {
    picked = entity;
    box.input.value = entity?.name ?? "";
  };
  return box;
}
