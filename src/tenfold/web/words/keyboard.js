// Typing at a word table. A phone's keyboard covers the page, in most browsers without resizing it, and may
// scroll the page as well.

/** For a text box. A phone that corrected the spelling would play the game, or change the words being taught. */
export const UNAIDED = { autocapitalize: "none", autocorrect: "off", autocomplete: "off", dir: "auto" };
/** A browser's own bars come and go by less than this, in pixels. */
const LEAST_KEYBOARD = 100;

/**
 * While a keyboard is up, mark an element with `data-keyboard` and make it fill just what can still be seen.
 * @param {HTMLElement} element Positioned absolutely in `root`.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function keepAboveKeyboard(element, root, signal) {
  // A tap on a button must not take the focus from the box, or a phone would put its keyboard away.
  element.addEventListener("mousedown", (event) => {
    const onButton = event.target instanceof Element && event.target.closest("button");
    if (onButton && element.hasAttribute("data-keyboard")) event.preventDefault();
  });
  // An Enter that is held down to send a guess must not also press Next word.
  element.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  const seen = window.visualViewport;
  if (!seen) return;
  let full = { width: innerWidth, height: innerHeight };
  const follow = () => {
    const typing = element.querySelector("input:focus") !== null;
    const { clientWidth: width, clientHeight: height } = document.documentElement;
    if (width !== full.width || height > full.height) full = { width, height };
    // Pinching to zoom shrinks the visual viewport too.
    const up = typing && seen.scale < 1.05 && full.height - seen.height > LEAST_KEYBOARD;
    element.toggleAttribute("data-keyboard", up);
    element.style.top = up ? `${seen.offsetTop - root.getBoundingClientRect().top}px` : "";
    element.style.height = up ? `${seen.height}px` : "";
  };
  for (const event of ["resize", "scroll"]) seen.addEventListener(event, follow, { signal });
  for (const event of ["focusin", "focusout"]) element.addEventListener(event, follow);
}

/**
 * Whether a key begins a guess. With its default left alone, it lands in the box that is then focused. An input
 * method's first key has no letter yet.
 * @param {string} key
 */
export function beginsGuess(key) {
  return /^\p{L}$/u.test(key) || ["Process", "Dead", "Backspace"].includes(key);
}

/**
 * Put the focus on the obvious button, or else on the table's note, unless the player has it somewhere usable.
 * @param {HTMLElement} element The table.
 * @param {HTMLElement} note
 */
export function rescueFocus(element, note) {
  const focused = document.activeElement;
  // A control that has left the tab order, as an open window has, is no place to stay.
  const spent = ":disabled, [aria-disabled=true][tabindex='-1']";
  const astray =
    !focused || focused === document.body || !focused.getClientRects().length || focused.matches(spent);
  const obvious = element.querySelector("[data-obvious]");
  if (!astray && !(obvious && focused === note)) return;
  (obvious instanceof HTMLElement ? obvious : note).focus({ preventScroll: true });
}
