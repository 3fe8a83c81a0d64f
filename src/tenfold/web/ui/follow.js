import { refusedWith } from "../net/refusal.js";
import { changeDetector, h } from "./dom.js";
import { t } from "./i18n.js";

/**
 * Ask again and again while the page is in sight, and draw each answer that differs from the last.
 * @template T
 * @param {T} first
 * @param {() => Promise<T>} ask
 * @param {(answer: T) => void} draw
 * @param {{ms: number, signal: AbortSignal}} pace
 */
export function follow(first, ask, draw, { ms, signal }) {
  const trouble = h("p", { class: "field-error", role: "status" });
  const changed = changeDetector();
  let taken = 0;

  /** @param {T} answer */
  function take(answer) {
    taken += 1;
    if (changed(answer)) draw(answer);
  }

  async function check() {
    if (signal.aborted) return;
    const before = taken;
    try {
      const answer = document.hidden ? null : await ask();
      // An answer that was on its way during a change is older than the one that the change brought.
      if (answer && taken === before) take(answer);
      trouble.textContent = "";
    } catch (error) {
      if (refusedWith(error, 401, 403, 404)) return trouble.replaceChildren(error.message);
      trouble.textContent = t("The server can’t be reached, so this may be out of date. Still trying…");
    }
    setTimeout(check, ms);
  }

  take(first);
  setTimeout(check, ms);
  return { take, trouble };
}
