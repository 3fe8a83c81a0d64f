// Has the service worker keep the app for use offline, and tells the player how that went.

import { h } from "../ui/dom.js";
import { language, t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { para } from "../ui/parts.js";
import { SITE, VERSION_NAME } from "./place.js";
import { splash } from "./splash.js";

const NOTES = {
  saving: t("Saving Tenfold for use offline…"),
  ready: t("Ready to play offline. Your games are kept in this browser."),
  updated: t("A new version is ready, and starts the next time that you open Tenfold."),
  insecure: t("This site isn’t on HTTPS, so Tenfold won’t work offline. Your games are still saved."),
  unsupported: t("This browser won’t keep Tenfold, so it won’t work offline. Your games are still saved."),
  failed: t(
    "Tenfold won’t work offline yet: the connection dropped, or this device is full. Reload to try again.",
  ),
};

const note = h("span", null, NOTES.saving);
let begun = false;

// While any tab holds this, an update leaves the files of this version in place.
navigator.locks?.request(VERSION_NAME, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

/** A line for the home screen, which keeps itself current. */
export function offlineNote() {
  return para(note, " ", h("a", { href: `${SITE}licences.txt` }, t("Licences")));
}

export async function install() {
  if (begun) return;
  begun = true;
  const workers = navigator.serviceWorker;
  if (!workers) return tell(isSecureContext ? "unsupported" : "insecure");
  const returning = workers.controller?.scriptURL === `${SITE}service-worker.js`;
  try {
    const registration = await workers.register(`${SITE}service-worker.js`, { updateViaCache: "none" });
    const worker = registration.active ?? (await activated(registration.installing ?? registration.waiting));
    workers.addEventListener("controllerchange", async () => {
      if (registration.active && (await ask(registration.active)).version !== VERSION_NAME) tell("updated");
    });
    // An app on a home screen can stay open for weeks, and browsers look for updates only when a page loads.
    document.addEventListener(
      "visibilitychange",
      () => document.hidden || registration.update().catch(() => {}),
    );
    const { version, whole } = await ask(worker);
    if (!whole) tell("failed");
    else if (returning && version !== VERSION_NAME) tell("updated");
    else tell("ready", { quietly: returning });
  } catch (error) {
    console.warn(error);
    tell(error instanceof DOMException ? "unsupported" : "failed");
  }
}

/**
 * @param {keyof typeof NOTES} state
 * @param {{quietly?: boolean}} [options]
 */
function tell(state, { quietly = false } = {}) {
  document.documentElement.dataset.offline = state;
  note.textContent = NOTES[state];
  if (!quietly) splash.closed.then(() => toast(NOTES[state]));
}

/**
 * @param {ServiceWorker | null} worker
 * @returns {Promise<ServiceWorker>}
 */
function activated(worker) {
  return new Promise((resolve, reject) => {
    const look = () => {
      if (!worker || worker.state === "redundant") reject(new Error("The service worker failed to install."));
      else if (worker.state === "activated") resolve(worker);
    };
    worker?.addEventListener("statechange", look);
    look();
  });
}

/**
 * Ask a service worker which version it keeps, and whether it has all of it, this language included.
 * @param {ServiceWorker} worker
 * @returns {Promise<{version: string, whole: boolean}>}
 */
function ask(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(language, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
