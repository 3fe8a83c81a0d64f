// A double tap is one tap. Its first half often puts something new under the finger, such as "Show the
// answer" in place of "Guess aloud", or the backdrop of the sheet that it opened.

const DOUBLE_TAP_MS = 300;
/** How far apart the two halves may land. */
const SLOP_PX = 20;
const CONTROLS = "button, a, label, summary, dialog";

/** @type {{control: Element | null, click: MouseEvent} | undefined} */
let last;
let byFinger = false;

/** @param {MouseEvent} click */
function swallowSecondTap(click) {
  // Keys and scripts make clicks with no count.
  if (!click.detail) return;
  const control = /** @type {Element} */ (click.target).closest(CONTROLS);
  const first = last;
  last = { control, click };
  if (!control || !first?.control || control === first.control) return;
  // Not every phone counts taps.
  const soon = byFinger ? click.timeStamp - first.click.timeStamp < DOUBLE_TAP_MS : click.detail === 2;
  if (soon && Math.hypot(click.x - first.click.x, click.y - first.click.y) < SLOP_PX) {
    click.preventDefault();
    click.stopPropagation();
  }
}

addEventListener("pointerdown", ({ pointerType }) => (byFinger = pointerType === "touch"), { capture: true });
addEventListener("click", swallowSecondTap, { capture: true });
