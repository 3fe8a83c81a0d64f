// A double tap is one tap. Its first half often puts something new under the finger, such as "Show the
// answer" in place of "Guess aloud", or the backdrop of the sheet that it opened.

const DOUBLE_TAP_MS = 300;
/** Too soon to have read a button that the first tap brought or took away. */
const UNREAD_MS = 600;
const ARMING_MS = 800;
/** How far apart the two halves may land. */
const SLOP_PX = 20;
const CONTROLS = "button, a, label, summary, dialog";

/** @type {{control: Element | null, label: string, click: MouseEvent} | undefined} */
let last;
let byFinger = false;
/** @type {WeakSet<Element>} */
const arming = new WeakSet();

/**
 * Keep a new control from being pressed for a moment, by finger, mouse or key. It is for one that shows a
 * secret, which may appear long after the tap before it, just as an impatient player taps again.
 * @template {HTMLElement} Control
 * @param {Control} control
 */
export function armLater(control) {
  arming.add(control);
  control.ariaDisabled = "true";
  setTimeout(() => {
    arming.delete(control);
    control.ariaDisabled = null;
  }, ARMING_MS);
  return control;
}

/** @param {Element | null | undefined} control */
const labelOf = (control) => control?.ariaLabel ?? control?.textContent ?? "";

/**
 * @param {MouseEvent} click
 * @param {Element | null} control
 */
function isSecondTap(click, control) {
  // Keys and scripts make clicks with no count.
  if (!click.detail) return false;
  const first = last;
  last = { control, label: labelOf(control), click };
  if (!control || !first) return false;
  const { x, y, timeStamp } = first.click;
  if (Math.hypot(click.x - x, click.y - y) >= SLOP_PX) return false;
  const worded = [control, first.control].some((each) => each?.matches(".button"));
  const replaced = worded && labelOf(document.elementFromPoint(x, y)?.closest(CONTROLS)) !== first.label;
  if (!replaced && (!first.control || control === first.control)) return false;
  // Not every phone counts taps.
  return byFinger ? click.timeStamp - timeStamp < (replaced ? UNREAD_MS : DOUBLE_TAP_MS) : click.detail === 2;
}

/** @param {MouseEvent} click */
function swallowSlip(click) {
  const control = /** @type {Element} */ (click.target).closest(CONTROLS);
  if (!isSecondTap(click, control) && !(control && arming.has(control))) return;
  click.preventDefault();
  click.stopPropagation();
}

addEventListener("pointerdown", ({ pointerType }) => (byFinger = pointerType === "touch"), { capture: true });
addEventListener("click", swallowSlip, { capture: true });
