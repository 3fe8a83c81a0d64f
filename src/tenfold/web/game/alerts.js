// Turn alerts: Web Push for this device, which is off until the player asks.

import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { attempt, button, errorLine, toggle } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { buttonRow, para } from "../ui/parts.js";

/** @typedef {import("../net/types.js").Alerts} Kept What the server has for this device. */

const BLOCKED = t("Notifications are blocked for this site. Allow them in your browser’s settings.");
const ABOUT = t("A notification when it is your turn and Tenfold is closed. On this device only.");

/** Why alerts can't work here, or nothing. @param {Kept} kept */
function obstacle({ key }) {
  if (!isSecureContext)
    return t("Alerts need an https:// address. Whoever hosts this Tenfold can set one up.");
  if (!key) return t("This server can’t send alerts.");
  if ("PushManager" in window && "serviceWorker" in navigator) {
    return Notification.permission === "denied" ? BLOCKED : "";
  }
  // Only Apple's browsers have `standalone`.
  return "standalone" in navigator && !navigator.standalone
    ? t("On an iPhone or iPad, tap Share, then Add to Home Screen, and turn alerts on in that app.")
    : t("This browser can’t show alerts.");
}

async function subscription() {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

/** Safari asks for permission only straight after a tap, so nothing is awaited first. @param {Kept} kept */
async function turnOn({ key }) {
  const permission = await Notification.requestPermission();
  if (permission !== "granted") throw new Error(permission === "denied" ? BLOCKED : t("Alerts stay off."));
  await navigator.serviceWorker.register("push-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier one may be bound to another key, or be dead. Whoever else here used it is moved to the new one.
  await (await pushManager.getSubscription())?.unsubscribe();
  const old = await (await (await caches.open("alerts")).match("subscription"))?.json();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }).catch(() => {
    throw new Error(
      t("This browser’s push service didn’t answer. It may be switched off, or the window private."),
    );
  });
  const { endpoint, keys } = made.toJSON();
  if (old) {
    const renewal = { old: old.endpoint, auth: old.keys.auth, endpoint: endpoint ?? "", keys };
    await call("renew_subscription", renewal).catch(() => {});
  }
  remember("alerts.device", (await call("subscribe", { endpoint, keys })).device);
  // For push-worker.js, should the browser replace it.
  await (await caches.open("alerts")).put(
    "subscription",
    new Response(JSON.stringify({ key, endpoint, keys })),
  );
}

async function state() {
  const kept = await call("push");
  const why = obstacle(kept);
  const on = !why && kept.endpoint !== null && kept.endpoint === (await subscription())?.endpoint;
  if (!why && !on && kept.endpoint)
    (await navigator.serviceWorker.getRegistration())?.active?.postMessage("renew");
  return { kept, why, on };
}

/** The switch in Settings, or why there can be none. */
export async function alertSwitch() {
  const { kept, why, on } = await state();
  const problem = errorLine();
  const control = toggle(t("Turn alerts"), on, change, why || ABOUT);
  const input = /** @type {HTMLInputElement} */ (control.querySelector("input"));
  input.disabled = Boolean(why);
  /** @param {boolean} wanted */
  async function change(wanted) {
    input.setAttribute("aria-busy", "true");
    if (!(await attempt(problem, () => (wanted ? turnOn(kept) : call("unsubscribe")))))
      input.checked = !wanted;
    input.removeAttribute("aria-busy");
  }
  return [control, problem];
}

/**
 * A button that offers alerts. It stays hidden from a player who has them, or has said no.
 * @param {string} label
 */
export function alertOffer(label) {
  const known = recall("alerts.declined", false) ? undefined : state();
  const offer = button(label, async () => known && explain(await known, () => offer.remove()), {
    kind: "small",
    hidden: true,
  });
  known?.then(
    ({ on }) => offer.toggleAttribute("hidden", on),
    () => {},
  );
  return offer;
}

/** @type {(known: {kept: Kept, why: string}, answered: () => void) => void} */
function explain({ kept, why }, answered) {
  const problem = errorLine();
  async function accept() {
    if (!(await attempt(problem, () => turnOn(kept)))) return;
    close();
    answered();
    toast(t("Turn alerts are on. Settings can turn them off."));
  }
  function decline() {
    remember("alerts.declined", true);
    close();
    answered();
  }
  const answers = why
    ? button(t("Got it"), decline)
    : [button(t("No thanks"), decline), button(t("Tell me"), accept, { kind: "primary" })];
  const { close } = sheet(t("Hear when it’s your turn"), [
    para(why || ABOUT),
    h("p", { class: "muted" }, t("Either way, the home screen lists the games that wait for you.")),
    problem,
    buttonRow(answers),
  ]);
}
