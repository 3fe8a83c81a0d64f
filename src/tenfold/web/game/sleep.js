// A solo game dims when it is left alone, to spare the battery.

import { lantern } from "../art/scenery.js";
import { showModal } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { hush } from "../ui/sound.js";

const IDLE_MS = 120_000;

/** @param {import("./session.js").Session} session */
export function sleepWhenIdle(session) {
  const { signal } = session;
  let timer = 0;
  let asleep = false;
  async function fallAsleep() {
    asleep = true;
    await session.pauseUntil(sleep());
    asleep = false;
    restartTimer();
  }
  function restartTimer() {
    clearTimeout(timer);
    if (!asleep && !signal.aborted) timer = setTimeout(fallAsleep, IDLE_MS);
  }
  for (const type of ["pointerdown", "keydown", "click", "input", "wheel"]) {
    addEventListener(type, restartTimer, { capture: true, passive: true, signal });
  }
  signal.addEventListener("abort", restartTimer);
  restartTimer();
}

/** Resolves on waking. The tap or key that wakes the game reaches nothing else. */
async function sleep() {
  const wake = h(
    "button",
    { type: "button", onclick: () => dialog.close() },
    h("span", null, lantern()),
    t("Tap to wake"),
  );
  const dialog = h("dialog", { class: "full-screen sleep", "aria-label": t("The game is asleep") }, wake);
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
  const moving = document.getAnimations().filter(({ playState }) => playState === "running");
  for (const animation of moving) animation.pause();
  hush(true);
  await showModal(dialog);
  hush(false);
  for (const animation of moving) if (animation.playState === "paused") animation.play();
  awake.abort();
}
