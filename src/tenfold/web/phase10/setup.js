// Ten Locks' new-game screen.

import { Draft } from "../setup/screen.js";
import { recall, remember } from "../state/storage.js";
import { segmented } from "../ui/controls.js";
import { changeDetector, fill } from "../ui/dom.js";
import { t, tc, tn } from "../ui/i18n.js";
import { complain } from "../ui/notices.js";
import { stack } from "../ui/parts.js";
import { phaseList } from "./setup-phases.js";
import { houseRules } from "./setup-rules.js";

/**
 * @typedef {import("./position.js").Phase & {notation: string}} Phase
 * @typedef {import("../setup/screen.js").Described & {
 *   phases: Phase[], standard: Phase[], skips: Record<string, string>}} Described
 */

const NOT_HOUSE_RULES = ["phases", "phase_list"];
const MODES = [
  {
    value: "classic",
    label: tc("a kind of game", "Classic"),
    note: t("All ten phases. The first to finish them wins."),
  },
  {
    value: "quick",
    label: tc("a kind of game", "Quick"),
    note: t("The first few phases, for a shorter game."),
  },
  {
    value: "own",
    label: tc("phases or orders", "Your own"),
    note: t("Phases that you write, or a list drawn at random."),
  },
];
const USUAL_QUICK = 3;
const OWN_PHASES = "phase10.phases";

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, route) {
  /** @type {Draft<Described>} */
  const draft = new Draft(route.games.phase10, route, "start");
  await draft.load();
  const [mode, length, rules, list] = [stack(), stack(), stack(), stack()];
  const starts = () =>
    draft.described.phases.map(({ number }) => ({ value: number, label: t("Phase {number}", { number }) }));
  const rulesFold = draft.houseRules(rules, starts, NOT_HOUSE_RULES);
  const counted = () => tn("{n} phase", "{n} phases", draft.described.phases.length);
  const listFold = draft.fold(t("The phases"), counted, list);
  const modeOf = () => (draft.options.phase_list ? "own" : draft.options.phases ? "quick" : "classic");
  let quick = USUAL_QUICK;

  /** @param {string} choice */
  async function chooseMode(choice) {
    const plain = { phases: undefined, phase_list: undefined };
    if (choice !== "own") {
      const phases = choice === "quick" ? Math.max(quick, draft.options.even_only ? 2 : 1) : undefined;
      return draft.change({ ...plain, phases });
    }
    // The list that was last written, unless today's house rules can't be played with it.
    const { standard } = draft.described;
    const own = { ...draft.options, ...plain, phase_list: recall(OWN_PHASES, []) };
    const first = standard.slice(0, draft.options.phases).map(({ notation }) => notation);
    const usable = own.phase_list.length > 0 && (await draft.describe(own).catch(() => null));
    if (!mode.querySelector("label:last-child :checked")) return;
    listFold.open = true;
    await draft.change({ ...plain, phase_list: usable ? own.phase_list : first });
  }

  let lengthDrawn = "";
  function drawLength() {
    const { phases, even_only } = draft.options;
    quick = phases ?? quick;
    const key = `${modeOf()} ${even_only}`;
    if (key === lengthDrawn) return;
    lengthDrawn = key;
    length.hidden = !phases;
    const counts = draft.described.standard
      .slice(0, -1)
      .map(({ number }) => ({ value: number, label: String(number), disabled: even_only && number < 2 }));
    fill(
      length,
      phases && segmented(t("How many phases?"), counts, phases, (phases) => draft.change({ phases })),
    );
  }

  let controls = houseRules(draft);
  draft.addEventListener("replace", () => {
    fill(
      mode,
      segmented(t("Game"), MODES, modeOf(), (choice) => chooseMode(choice).catch(complain)),
    );
    lengthDrawn = "";
    controls = houseRules(draft);
    fill(rules, controls.content);
    listFold.open ||= modeOf() === "own";
  });
  const listChanged = changeDetector();
  draft.addEventListener("change", () => {
    const { options, described } = draft;
    if (options.phase_list) remember(OWN_PHASES, options.phase_list);
    drawLength();
    controls.update();
    if (listChanged(described)) fill(list, phaseList(draft));
  });
  length.classList.add("setup-numbers");
  const folds = [listFold, rulesFold];
  await draft.show(root, { title: tc("of locks on a canal", "The flight"), main: [mode, length], folds });
}
