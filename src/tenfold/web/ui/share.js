// Ways to hand text to the player. A page on a home network is not a secure context, so it may have
// neither a clipboard nor a share sheet.

import { button } from "./controls.js";
import { sheet } from "./dialogs.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { toast } from "./notices.js";

/**
 * Copy text, or failing that show it selected.
 * @param {string} text
 * @param {string} [done]
 */
export async function copy(text, done = t("Copied.")) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    const box = h(
      "textarea",
      { class: "input", rows: 4, readonly: true, "aria-label": t("Text to copy") },
      text,
    );
    const { close } = sheet(t("Copy this"), box);
    box.focus();
    box.select();
    if (document.execCommand("copy")) {
      close();
      toast(done);
    }
  }
}

/**
 * Offer a phone's share sheet, and elsewhere copy.
 * @param {string} text
 * @param {string} [done] What to say if it was copied.
 */
export async function share(text, done) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(text, done);
  await navigator
    .share({ text })
    .catch((error) => (error.name === "AbortError" ? undefined : copy(text, done)));
}

/**
 * @param {string} filename
 * @param {string} text
 * @param {string} type
 */
export function download(filename, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {() => Promise<import("../net/types.js").Download>} ask */
export function csvButton(ask) {
  const save = () => ask().then(({ filename, text }) => download(filename, text, "text/csv"));
  return button(t("Download CSV"), save, { icon: "download" });
}
