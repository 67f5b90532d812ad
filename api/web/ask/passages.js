// The card that a marker opens on hover, focus or tap: the passage, with the cited words highlighted.

import { facts } from "../lib/controls.js";
import { fill, h, highlighted, newId, outsideLink } from "../lib/dom.js";
import { spell } from "../lib/words.js";

const LINGER_MILLISECONDS = 250;
const GAP = 8;

export const markerLabel = (marker) =>
  marker.startsWith("S") ? marker.slice(1) : marker.startsWith("F") ? "†" : marker;

const squeezed = (text) => text.replace(/\s+/g, " ").trim();

/** Where the cited words are in their passage. A long statement may run past the passage's end. */
function spanIn(passage, words) {
  const whole = passage.indexOf(words);
  const start = whole >= 0 ? whole : passage.indexOf(words.slice(0, 60));
  if (start < 0) return [];
  let length = 0;
  while (length < words.length && passage[start + length] === words[length]) length++;
  return [[start, start + length].map((at) => [...passage.slice(0, at)].length)];
}

/** One source: `citations` are its statements that the text rests on. */
export function passage(citations) {
  const [source] = citations;
  const paragraphs = [...Map.groupBy(citations, (citation) => squeezed(citation.passage))];
  const said = source.said_on && [
    spell(source.said_on),
    source.date_basis === "assumed" && [" ", h("small", "(assumed from publication)")],
  ];
  return [
    paragraphs.map(([text, own]) =>
      h(
        "blockquote",
        highlighted(
          text,
          own.flatMap((citation) => spanIn(text, squeezed(citation.text))),
        ),
      ),
    ),
    facts([
      ["Speaker", source.speaker],
      ["Said", source.kind !== "extract" && (said || "Date not known")],
      ["Published", spell(source.published)],
      ["Outlet", source.outlet && source.outlet + (source.genre === "opinion" ? " (opinion)" : "")],
    ]),
    h("p.origin", outsideLink(source.url, source.title || "Untitled article")),
  ];
}

export function passageCard(answer) {
  const sources = Map.groupBy(answer.sources, (source) => source.marker);
  const computed = new Set(answer.facts.map((fact) => fact.marker));
  const element = h("div.passage", { id: newId(), role: "group", "aria-label": "Source", hidden: true });
  const triggers = [];
  let opener = null;
  let timer;

  function open(trigger) {
    clearTimeout(timer);
    if (opener === trigger) return;
    close();
    opener = trigger;
    const { marker } = trigger.dataset;
    fill(
      element,
      sources.has(marker)
        ? passage(sources.get(marker))
        : h("p", "Worked out by code from the archive’s records. The receipt has the search behind it."),
    );
    // Next in the order of reading, so that Tab reaches the link.
    trigger.after(element);
    element.hidden = false;
    trigger.setAttribute("aria-expanded", true);
    for (const each of triggers) each.classList.toggle("lit", each.dataset.marker === marker);
    place(trigger);
    document.addEventListener("keydown", onKey);
    document.addEventListener("pointerdown", onOutside);
  }

  function place(trigger) {
    const [at, within] = [trigger.getBoundingClientRect(), element.offsetParent.getBoundingClientRect()];
    const { offsetWidth: width, offsetHeight: height } = element;
    const left = Math.max(GAP, Math.min(at.left - width / 2, document.documentElement.clientWidth - width - GAP));
    const isAbove = at.bottom + height + GAP > innerHeight && at.top > height + GAP;
    element.style.left = `${left - within.left}px`;
    element.style.top = `${(isAbove ? at.top - height - GAP : at.bottom + GAP) - within.top}px`;
  }

  function close() {
    clearTimeout(timer);
    opener?.setAttribute("aria-expanded", false);
    opener = null;
    element.hidden = true;
    for (const each of triggers) each.classList.remove("lit");
    document.removeEventListener("keydown", onKey);
    document.removeEventListener("pointerdown", onOutside);
  }

  function onKey({ key }) {
    if (key !== "Escape") return;
    if (element.contains(document.activeElement)) opener.focus();
    close();
  }

  const isOurs = (target) => target === opener || element.contains(target);
  const onOutside = ({ target }) => isOurs(target) || close();
  const onfocusout = ({ relatedTarget }) => relatedTarget && !isOurs(relatedTarget) && close();
  const onpointerleave = ({ pointerType }) => {
    if (pointerType === "mouse" && !isOurs(document.activeElement)) timer = setTimeout(close, LINGER_MILLISECONDS);
  };
  element.addEventListener("pointerenter", () => clearTimeout(timer));
  element.addEventListener("pointerleave", onpointerleave);
  element.addEventListener("focusout", onfocusout);

  function trigger(marker, style, properties = {}) {
    const show = () => open(made);
    const made = h(
      `button.${style}`,
      {
        type: "button",
        "data-marker": marker,
        "aria-label": sources.has(marker) ? `Source ${markerLabel(marker)}` : "How this was worked out",
        "aria-expanded": false,
        "aria-controls": element.id,
        onpointerenter: ({ pointerType }) => pointerType === "mouse" && show(),
        onfocus: show,
        onclick: show,
        onpointerleave,
        onfocusout,
        ...properties,
      },
      markerLabel(marker),
    );
    triggers.push(made);
    return made;
  }

  return { element, trigger, knows: (marker) => sources.has(marker) || computed.has(marker) };
}
