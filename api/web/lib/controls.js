// Small form and table parts.

import { fill, h, newId } from "./dom.js";

export const button = (words, onclick, style = "") => h(`button${style}`, { type: "button", onclick }, words);
export const submit = (words, style = ".primary") => h(`button${style}`, { type: "submit" }, words);

/** No form is ever sent by the browser itself. */
export function form(style, onSubmit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  return h(`form${style}`, { onsubmit }, children);
}

/** `control` is an input, or something that holds one. */
export function field(label, control, style = "") {
  const input = control.matches("input, select, textarea") ? control : control.querySelector("input");
  input.id ||= newId();
  return h(`div.field${style}`, h("label", { htmlFor: input.id }, label), control);
}

/** `options` leads from values to their labels. */
export function select(options, chosen) {
  const option = ([value, label]) => h("option", { value, selected: value === chosen }, label);
  return h("select", Object.entries(options).map(option));
}

export function dateInput(value) {
  const title = "A year, month or day, such as 2019, 2019-03 or 2019-03-12";
  return h("input", { value: value ?? "", pattern: "\\d{4}(-\\d{2}){0,2}", placeholder: "YYYY or YYYY-MM", title });
}

export function table(caption, headings, rows) {
  const head = h(
    "thead",
    h(
      "tr",
      headings.map((heading) => h("th", { scope: "col" }, heading)),
    ),
  );
  const body = h("tbody", rows.map(tableRow));
  return h("div.table", { tabIndex: 0, role: "group", "aria-label": caption }, h("table", head, body));
}

export const tableRow = (cells) =>
  h(
    "tr",
    cells.map((cell) => h("td", cell)),
  );

/** Pairs of a term and its value. Those without a value are left out. */
export function facts(pairs) {
  const given = pairs.filter(([, value]) => value);
  return h(
    "dl.facts",
    given.map(([term, value]) => h("div", h("dt", term), h("dd", value))),
  );
}

/** Buttons that each open their own content in one shared panel. */
export function disclosures(panel, contents) {
  const buttons = Object.entries(contents).map(([words, open]) => {
    const toggle = button(
      words,
      () => {
        const opens = toggle.ariaExpanded !== "true";
        for (const each of buttons) each.setAttribute("aria-expanded", opens && each === toggle);
        fill(panel, opens && open());
      },
      ".link",
    );
    toggle.setAttribute("aria-expanded", false);
    return toggle;
  });
  return buttons;
}

export const badge = (words, tone = "") => h(`span.badge.${tone}`, words);
