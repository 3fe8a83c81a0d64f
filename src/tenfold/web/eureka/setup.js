import { segmented, stepper, toggle } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { showSetup } from "../words/setup.js";

const LENGTHS = [
  { value: false, label: "To bankruptcy", note: "Play on until a Bank falls below zero." },
  { value: true, label: "A match", note: "A set number of words. The highest Bank wins." },
];
const WAYS = [
  { value: "typed", label: "Typed", note: "The game judges each guess." },
  { value: "aloud", label: "Aloud", note: "Say it, see the answer, and own up." },
  { value: "both", label: "Either", note: "Type a guess, or say it aloud and own up." },
];
const USUAL_MATCH = 5;
const LONGEST_MATCH = 100;

/** @type {import("../main.js").Screen["show"]} */
export function show(root, { games, query }) {
  return showSetup(root, games.eureka, query, choices);
}

/** @type {import("../words/setup.js").Rules} */
function choices(setup, change, source) {
  const count = h("div");
  const ways = h("div");
  let words = setup.options.match ?? USUAL_MATCH;
  /** Whether everyone can hear a spoken guess. */
  const inOneRoom = () => setup.seats.slice(1).every((kind) => kind === "local");
  let wasInOneRoom = inOneRoom();

  /** @param {boolean} isMatch */
  function setLength(isMatch) {
    change({ match: isMatch ? words : undefined });
    count.hidden = !isMatch;
  }

  function draw() {
    // A way that was chosen for other company may no longer suit.
    if (inOneRoom() !== wasInOneRoom) change({ guessing: undefined });
    wasInOneRoom = inOneRoom();
    const chosen = setup.options.guessing ?? (wasInOneRoom ? "both" : "typed");
    fill(
      ways,
      segmented("Guesses", WAYS, chosen, (guessing) => change({ guessing })),
    );
  }

  const range = { min: 1, max: LONGEST_MATCH, value: words };
  fill(
    count,
    stepper("Words to play", range, (match) => {
      words = match;
      change({ match });
    }),
  );
  setLength(Boolean(setup.options.match));
  const categories = toggle(
    "Show the category",
    setup.options.categories ?? true,
    (categories) => change({ categories }),
    "Without it, the built-in words have eight letters or more.",
  );
  const length = segmented("Game", LENGTHS, Boolean(setup.options.match), setLength);
  return { content: [length, count, source, ways, categories], draw };
}
