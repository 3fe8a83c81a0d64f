// The screen that covers the app until Python is ready, but for Home. Its markup is in the page, from splash.html.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { locale, t } from "../ui/i18n.js";

const cover = /** @type {HTMLElement} */ (document.getElementById("splash"));
const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const part = (/** @type {string} */ name) =>
  /** @type {HTMLElement} */ (cover.querySelector(`.splash-${name}`));
const [bar, stage, detail] = ["bar", "stage", "detail"].map(part);

part("stuck").remove();
cover.ariaLabel = t("Starting");
bar.ariaLabel = t("Starting Tenfold");

const megabytes = (/** @type {number} */ bytes) =>
  (bytes / 1e6).toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export const splash = {
  /** Resolves once the app is uncovered. */
  closed: new Promise((resolve) => cover.addEventListener("close", resolve)),

  /** @param {import("./python.js").Progress} progress */
  show(progress) {
    cover.dataset.stage = progress.stage;
    if (progress.stage === "download") {
      const { done, total } = progress;
      say(
        t("Downloading the games"),
        t("{done} of {total} MB", { done: megabytes(done), total: megabytes(total) }),
      );
      bar.style.setProperty("--done", String(Math.min(1, done / total)));
      bar.setAttribute("aria-valuenow", String(Math.min(100, Math.round((100 * done) / total))));
    } else if (progress.stage === "prepare") {
      say(t("Opening the lock gates"), t("This takes a few seconds."));
      bar.removeAttribute("aria-valuenow");
    }
  },

  close() {
    cover.remove();
    cover.dispatchEvent(new Event("close"));
    if (document.activeElement === document.body) app.querySelector("h1")?.focus({ preventScroll: true });
  },

  /** @param {Error} error */
  fail(error) {
    cover.dataset.stage = "failed";
    app.hidden = true;
    const again = button(t("Try again"), () => location.reload(), { kind: "primary" });
    part("news").replaceChildren(h("p", { role: "alert" }, error.message), again);
    again.focus();
  },
};

/** @type {(title: string, more: string) => void} */
function say(title, more) {
  // A screen reader would repeat the title each time that it was set.
  if (stage.textContent !== title) stage.textContent = title;
  detail.textContent = more;
}
