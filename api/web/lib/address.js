// The page's address is its state, so that every view can be bookmarked and shared.

export const [archive = "", section = "", detail = ""] = location.pathname.split("/").slice(1);

/** A list repeats its name; an empty value is left out. */
export function query(values = {}) {
  const pairs = Object.entries(values).flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
  const text = new URLSearchParams(pairs.filter(([, value]) => value || value === 0 || value === false)).toString();
  return text && `?${text}`;
}

export const pageAddress = (path, values) => `/${archive}/${path}${query(values)}`;

export const parameters = () => new URLSearchParams(location.search);

/** Change the address without loading. */
export function remember(path, values, { state = null, replace = false } = {}) {
  const address = pageAddress(path, values);
  const isSame = address === location.pathname + location.search;
  history[replace || isSame ? "replaceState" : "pushState"](state, "", address);
}
