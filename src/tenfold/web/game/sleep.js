import { showModal } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const IDLE_MS = 120_000;

/**
 * Dim and pause a game that nobody has touched for two minutes.
 * @param {import("./session.js").Session} session
 */
export function sleepWhenIdle(session) {
  const { signal } = session;
  let timer = 0;
  const stir = () => {
    clearTimeout(timer);
    timer = setTimeout(() => session.pauseUntil(sleep()), IDLE_MS);
  };
  for (const event of ["pointerdown", "keydown", "click", "wheel"]) {
    addEventListener(event, stir, { capture: true, passive: true, signal });
  }
  signal.addEventListener("abort", () => clearTimeout(timer));
  stir();
}

/** Resolves on waking. The tap or key that wakes the game reaches nothing else. */
async function sleep() {
  const dialog = h(
    "dialog",
    { class: "sleep", "aria-label": "The game is asleep" },
    h("button", { type: "button", onclick: () => dialog.close() }, icon("moon"), "Tap to wake"),
  );
  const awake = new AbortController();
  // Waking on the key's release keeps its repeats, and the click that Space makes, from the table.
  let pressed = false;
  /** @param {KeyboardEvent} event */
  const swallow = (event) => {
    // The close event, which ends this listener, can come a frame late.
    if (!dialog.open) return;
    event.stopImmediatePropagation();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.type === "keydown") pressed = true;
    else if (pressed) dialog.close();
  };
  addEventListener("keydown", swallow, { capture: true, signal: awake.signal });
  addEventListener("keyup", swallow, { capture: true, signal: awake.signal });
  await showModal(dialog);
  awake.abort();
}
