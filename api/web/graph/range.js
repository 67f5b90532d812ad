// A time range with two handles. They are the browser's own sliders, so keys and touch work.

import { h } from "../lib/dom.js";
import { debounced } from "../lib/states.js";
import { brief } from "../lib/words.js";
import { monthNumber, monthText } from "../parts/scale.js";

export function timeRange({ first, last }, onChange) {
  if (!first || first.slice(0, 7) === last.slice(0, 7)) return { element: null, set() {} };
  const [min, max] = [monthNumber(first), monthNumber(last)];
  const [from, to] = ["From", "To"].map((label) => h("input", { type: "range", min, max, "aria-label": label }));
  const [fromLabel, toLabel] = [h("b"), h("b")];
  const track = h("div.track", from, to);

  function show() {
    for (const [handle, label, name] of [
      [from, fromLabel, "--from"],
      [to, toLabel, "--to"],
    ]) {
      label.textContent = brief(monthText(handle.valueAsNumber));
      handle.setAttribute("aria-valuetext", label.textContent);
      track.style.setProperty(name, (handle.value - min) / (max - min));
    }
    // Where the handles meet, the one that can still move must be on top.
    from.classList.toggle("uppermost", from.valueAsNumber > (min + max) / 2);
  }

  // A handle at its end sets no limit, so that earlier and undated remarks count too.
  const limit = (handle, end) => (handle.valueAsNumber === end ? "" : monthText(handle.valueAsNumber));
  const tell = debounced(() => onChange({ from: limit(from, min), to: limit(to, max) }), 150);
  for (const handle of [from, to]) {
    handle.addEventListener("input", () => {
      if (from.valueAsNumber > to.valueAsNumber) handle.value = (handle === from ? to : from).value;
      show();
      tell();
    });
  }

  function set(dates) {
    from.value = dates.from ? monthNumber(dates.from) : min;
    to.value = dates.to ? monthNumber(dates.to.length === 4 ? `${dates.to}-12` : dates.to) : max;
    show();
  }

  return { element: h("div.range", { role: "group", "aria-label": "Time range" }, fromLabel, track, toLabel), set };
}
