import { whoHolds } from "../lib/api.js";
import { field, form, submit } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { keepToken } from "../lib/session.js";

export function signInForm(reason) {
  const secret = h("input", { type: "password", required: true, autocomplete: "current-password" });
  const onDevice = h("input", { type: "checkbox" });
  const outcome = h("div");

  async function signIn() {
    const given = secret.value.trim();
    try {
      if (!/^[\w-]+$/.test(given)) throw new Error("That is not a token. A token starts with sw_ and has no spaces.");
      await whoHolds(given);
      keepToken(given, { onDevice: onDevice.checked });
      location.reload();
    } catch (error) {
      fill(outcome, h("p.notice.wrong", { role: "alert" }, error.message));
    }
  }

  return form(
    ".card.sign-in.stack",
    signIn,
    h("h2", "Sign in"),
    h("p.quiet", reason),
    field("Token", secret),
    h("label.tick", onDevice, "Stay signed in on this device"),
    h("div", submit("Sign in")),
    outcome,
  );
}
