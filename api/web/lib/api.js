// Calls to the archive's JSON routes.

import { archive, query } from "./address.js";
import { h } from "./dom.js";
import { forgetToken, session, token } from "./session.js";

export class Refusal extends Error {
  constructor(status, { code, message }) {
    super(message);
    Object.assign(this, { status, code });
  }
}

async function send(method, path, body, given) {
  const secret = given ?? token();
  const headers = {
    ...(secret && { Authorization: `Bearer ${secret}` }),
    ...(body && { "Content-Type": "application/json" }),
  };
  const reply = await fetch(`/v1/${archive}/${path}`, { method, headers, body: JSON.stringify(body) }).catch(() => {
    throw new Refusal(0, { code: "offline", message: "The server cannot be reached. Check your connection." });
  });
  if (reply.ok) return reply;
  const { error } = await reply.json().catch(() => ({}));
  if (error?.code === "bad_token" && secret && !given) {
    // A revoked token must not shut its holder out of what anyone may read.
    forgetToken();
    session.wasRefused = true;
    return send(method, path, body);
  }
  throw new Refusal(reply.status, error ?? { code: "error", message: `The server answered ${reply.status}.` });
}

const json = async (reply) => (await reply).json();

export const get = (path, values) => json(send("GET", path + query(values)));
export const post = (path, body = {}) => json(send("POST", path, body));
export const remove = (path) => json(send("DELETE", path));
export const whoHolds = (secret) => json(send("GET", "me", undefined, secret));

/** A plain link could not carry the token. */
export async function download(path, values, name) {
  const reply = await send("GET", path + query(values));
  const given = reply.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
  const href = URL.createObjectURL(await reply.blob());
  h("a", { href, download: given ?? name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

let asked;

/** The archive's title, coverage and open sections. Empty where the caller may not know them. */
export const about = () => (asked ??= get("ask/about").catch(() => ({ sections: [] })));
