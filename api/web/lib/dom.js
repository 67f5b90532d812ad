// The only way that anything enters a page. A string always becomes a text node, never markup.

/** `h("a.quiet", { href }, "words")`. Children may be nested lists; false, null and undefined are skipped. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  const properties = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (name === "style") for (const rule of Object.entries(value)) element.style.setProperty(...rule);
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.includes("-") || name === "role" || name === "list") element.setAttribute(name, value);
    else element[name] = value;
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  const all = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) if (child || child === 0) all.append(child);
  element.replaceChildren(all);
  return element;
}

/** A link to an address that came from an article. Any scheme but http and https gives plain text. */
export function outsideLink(address, words) {
  const isWeb = URL.canParse(address) && ["http:", "https:"].includes(new URL(address).protocol);
  return isWeb ? h("a", { href: address, target: "_blank", rel: "noopener noreferrer" }, words) : h("span", words);
}

/** The items that are present, with a separator between them. */
export function joined(items, separator = " · ") {
  return items.filter(Boolean).flatMap((item, at) => (at ? [separator, item] : [item]));
}

/** The text with each of the spans wrapped. Offsets count code points, as the server's do. */
export function highlighted(text, spans, wrap = (words) => h("mark", words)) {
  const letters = [...text];
  const parts = [];
  let at = 0;
  for (const span of spans.toSorted((a, b) => a[0] - b[0])) {
    const start = Math.max(span[0], at);
    if (start >= span[1]) continue;
    parts.push(letters.slice(at, start).join(""), wrap(letters.slice(start, span[1]).join(""), span));
    at = span[1];
  }
  return [...parts, letters.slice(at).join("")];
}

/** Put the keyboard at something that is not a control. */
export const focusOn = (element, options) => Object.assign(element, { tabIndex: -1 }).focus(options);

/** Tell a screen reader. */
export function announce(words) {
  document.getElementById("announcements").textContent = words;
}

let lastId = 0;
export const newId = () => `part-${++lastId}`;
