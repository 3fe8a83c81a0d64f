import { segmented, toggle } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { stack } from "../ui/parts.js";
import { inOneRoom, matchLength, showSetup, USUAL_MATCH } from "../words/setup.js";

const MODES = [
  { value: "night", label: t("A night"), note: t("Dice burn oil. Go as far as the lamp lasts.") },
  { value: "gentle", label: t("Gentle"), note: t("No oil to run out of. For children, and for practice.") },
];

/** @type {import("../main.js").Screen["show"]} */
export function show(root, { games, query }) {
  return showSetup(root, games.peasouper, query, choices);
}

/** @type {import("../words/setup.js").Rules} */
function choices(setup, change, source) {
  const mode = h("div");
  const rules = stack();

  function drawRules() {
    const { match = USUAL_MATCH, spoken = setup.seats.length > 1 } = setup.options;
    const alone = setup.seats.length === 1;
    const night = alone && setup.options.mode !== "gentle";
    const audible = !night && inOneRoom(setup);
    change({ match: night ? undefined : match, spoken: audible ? setup.options.spoken : undefined });
    fill(
      rules,
      !night && matchLength(match, (match) => change({ match })),
      audible &&
        toggle(
          t("Spoken guesses"),
          spoken,
          (spoken) => change({ spoken }),
          t("Say it, see the word, and own up. Typing still works."),
        ),
    );
  }

  function drawMode() {
    const alone = setup.seats.length === 1;
    if (!alone) change({ mode: undefined });
    /** @param {string} mode */
    const choose = (mode) => {
      change({ mode });
      drawRules();
    };
    mode.hidden = !alone;
    fill(mode, alone && segmented(t("Game"), MODES, setup.options.mode ?? "night", choose));
    drawRules();
  }

  return { content: [mode, source, rules], draw: drawMode };
}
