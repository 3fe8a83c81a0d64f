import { h } from "./dom.js";
import { para } from "./parts.js";

const KEPT_ANNOUNCEMENTS = 12;

const announcer = h("div", { class: "visually-hidden", id: "announcer", "aria-live": "polite" });
document.body.append(announcer);

/** A modal dialog silences everything outside it, so the announcer moves into the top one. */
export function placeAnnouncer() {
  announcer.replaceChildren();
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(announcer);
}

/**
 * Say something to screen readers only.
 * @param {string} text
 */
export function announce(text) {
  announcer.append(para(text));
  if (announcer.childElementCount > KEPT_ANNOUNCEMENTS) announcer.firstElementChild?.remove();
}

/**
 * Show and announce a short message. It replaces the last one, and never takes a tap.
 * @param {string} text
 */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const element = h("div", { class: "toast", popover: "manual", "aria-hidden": true }, text);
  document.body.append(element);
  element.showPopover?.();
  announce(text);
  setTimeout(() => element.remove(), 2500 + 50 * text.length);
}

/** @param {unknown} error */
export function reason(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Tell the player why something failed. A refusal has a status; anything else is a fault, and is logged too.
 * @param {unknown} error
 */
export function complain(error) {
  if (!(error instanceof Error && "status" in error)) console.error(error);
  toast(reason(error));
}
