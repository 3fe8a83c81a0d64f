// A phone can take seconds over what a server does at once, so a slow request says that it is still going.

import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";

const PATIENCE_MS = 1000;

/** @type {Record<string, string>} */
const DOING = {
  read_list: t("Reading the list…"),
  load: t("Checking every move…"),
  import_all: t("Checking every move…"),
  move: t("Thinking…"),
  hint: t("Thinking…"),
};

/**
 * @template T
 * @param {string} operation
 * @param {Promise<T>} work
 */
export async function whileWorking(operation, work) {
  const note = h("p", { class: "offline-working", role: "status", popover: "manual" });
  const timer = setTimeout(() => {
    if (document.querySelector("#splash, .offline-working")) return;
    document.body.append(note);
    note.showPopover?.();
    note.append(DOING[operation] ?? t("Working…"));
  }, PATIENCE_MS);
  // It belongs to the screen that asked.
  const leave = () => {
    clearTimeout(timer);
    note.remove();
    removeEventListener("hashchange", leave);
  };
  addEventListener("hashchange", leave);
  return work.finally(leave);
}
