import { button, iconButton } from "./controls.js";
import { h, uniqueId } from "./dom.js";
import { t } from "./i18n.js";
import { placeAnnouncer } from "./notices.js";
import { paintedRose } from "./page.js";
import { buttonRow } from "./parts.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{close: () => void, closed: Promise<void>}} Sheet */

/**
 * Open a modal sheet. Escape, its Close button, a tap outside and leaving the screen all close it.
 * @param {string} title
 * @param {Child} content
 * @param {{wide?: boolean}} [options]
 * @returns {Sheet}
 */
export function sheet(title, content, { wide = false } = {}) {
  const id = uniqueId();
  /** @type {() => void} */
  const close = () => dialog.close();
  const heading = h("h2", { id, tabindex: -1 }, title);
  const body = h("div", { class: "sheet-body stack" }, content);
  const dialog = h(
    "dialog",
    { class: ["sheet", wide && "wide"], "aria-labelledby": id },
    h("div", { class: "sheet-head cabin" }, paintedRose(), heading, iconButton("close", t("Close"), close)),
    body,
  );
  // A drag that starts inside, as when selecting text, also ends in a click on the backdrop.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (pressedOutside && event.target === dialog) close();
  });
  const closed = showModal(dialog);
  if (body.scrollHeight > body.clientHeight) body.tabIndex = 0;
  /** @type {HTMLElement} */ (dialog.querySelector("[autofocus]") ?? heading).focus({ preventScroll: true });
  return { close, closed };
}

/**
 * Show a dialog until it closes, and then remove it.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<void>}
 */
export function showModal(dialog) {
  document.body.append(dialog);
  dialog.showModal();
  placeAnnouncer();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      placeAnnouncer();
      resolve();
    });
  });
}

/**
 * Ask before doing something. Closing the question means no.
 * @param {string} question
 * @param {string} detail
 * @param {string} yes
 */
export async function confirmed(question, detail, yes, no = t("Not now")) {
  let agreed = false;
  const agree = () => {
    agreed = true;
    close();
  };
  const { close, closed } = sheet(question, [
    h("p", { class: "muted" }, detail),
    buttonRow(
      button(no, () => close(), { autofocus: true }),
      button(yes, agree, { kind: "primary" }),
    ),
  ]);
  await closed;
  return agreed;
}
