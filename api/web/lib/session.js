// The token. It is sent in a header and is never a cookie, so no other site can make the browser act with it.

import { archive, section } from "./address.js";

const KEY = `saidwhen token for ${archive}`;

export const session = { wasRefused: false };

export function token() {
  if (section === "embed") return null;
  try {
    return sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
  } catch {
    return null; // storage is blocked, and reading needs none
  }
}

export function keepToken(secret, { onDevice = false } = {}) {
  forgetToken();
  (onDevice ? localStorage : sessionStorage).setItem(KEY, secret);
}

export function forgetToken() {
  sessionStorage.removeItem(KEY);
  localStorage.removeItem(KEY);
}

/** A sign-in link carries its token after "#", which no server or proxy is sent. */
export function takeTokenFromLink() {
  const inLink = () => location.hash.match(/^#token=([\w-]+)$/)?.[1];
  if (section !== "desk") return;
  addEventListener("hashchange", () => inLink() && location.reload());
  if (!inLink()) return;
  sessionStorage.setItem(KEY, inLink());
  history.replaceState(null, "", location.pathname + location.search);
}
