// Phase 10's new-game screen. The server judges and words the rules; this only collects them.

import { lastSetup, startGame } from "../game/games.js";
import { call } from "../net/api.js";
import { refusedWith } from "../net/refusal.js";
import { recall, remember } from "../state/storage.js";
import { button, segmented, stepper } from "../ui/controls.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { reason, toast } from "../ui/notices.js";
import { page } from "../ui/page.js";
import { seatPicker } from "../ui/seats.js";
import { share } from "../ui/share.js";
import { linkTo, optionsFromLink } from "./setup-link.js";
import { editPhases, phaseList } from "./setup-phases.js";
import { houseRules } from "./setup-rules.js";

/** @import { Described } from "./setup-phases.js" */

await loadStyles("./setup.css", import.meta.url);

const CLASSIC_PHASES = 10;
const MODES = [
  { value: "classic", label: "Classic", note: "All ten phases." },
  { value: "quick", label: "Quick", note: "The first few phases." },
  { value: "own", label: "Your own", note: "Phases that you choose, or random ones." },
];

/**
 * @param {Record<string, any>} options
 * @param {number} [random]
 * @returns {Promise<Described>}
 */
const describe = (options, random) => call("describe", { game: "phase10", question: { options, random } });

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { query }) {
  const setup = lastSetup("phase10", query);
  const options = await firstOptions(query, setup.options);
  let mode = options.phase_list ? "own" : options.phases < CLASSIC_PHASES ? "quick" : "classic";
  let quickPhases = mode === "quick" ? options.phases : 3;
  /** Kept while another mode is tried, and between games. @type {string[]} */
  let ownPhases = options.phase_list ?? recall("phase10.phases", []);
  let checks = 0;

  const modeControls = h("div", { class: "setup-mode" });
  const preview = h("div", { class: "setup-preview" });
  const problem = h("p", { class: "field-error", role: "alert" });

  /** Put the mode into the options, and show the phases that result or why they can't be played. */
  async function check() {
    options.phases = mode === "quick" ? quickPhases : undefined;
    options.phase_list = mode === "own" && ownPhases.length ? ownPhases : undefined;
    const mine = ++checks;
    const answer = await describe(options).catch(reason);
    if (mine !== checks) return;
    problem.textContent = typeof answer === "string" ? answer : "";
    if (typeof answer !== "string") fill(preview, phaseList(answer.phases));
  }

  /** @param {string[]} phases */
  function keepPhases(phases) {
    ownPhases = phases;
    remember("phase10.phases", phases);
    return check();
  }

  async function shuffle() {
    const made = await describe({ must_discard: options.must_discard }, ownPhases.length || CLASSIC_PHASES);
    await keepPhases(made.options.phase_list);
  }

  function edit() {
    editPhases(ownPhases, async (phase_list) => {
      await describe({ must_discard: options.must_discard, phase_list });
      await keepPhases(phase_list);
    });
  }

  /** @param {string} choice */
  function chooseMode(choice) {
    mode = choice;
    const count = stepper("Phases", { min: 1, max: CLASSIC_PHASES - 1, value: quickPhases }, (value) => {
      quickPhases = value;
      check();
    });
    const tools = h(
      "div",
      { class: "row fill" },
      button("Edit", edit, { kind: "small", icon: "edit" }),
      button("Random", shuffle, { kind: "small", icon: "shuffle" }),
      button("Share", () => share(linkTo(options), "A link to these rules is copied."), {
        kind: "small",
        icon: "share",
      }),
    );
    fill(modeControls, mode === "quick" && count, mode === "own" && tools);
    preview.dataset.mode = mode;
    if (mode === "own" && !ownPhases.length) shuffle().catch((error) => fill(problem, reason(error)));
    else check();
  }

  async function start() {
    try {
      // A round trip through JSON drops the options that are unset.
      await startGame({ ...setup, options: JSON.parse(JSON.stringify(options)) });
    } catch (error) {
      problem.textContent = reason(error);
    }
  }

  chooseMode(mode);
  page(
    root,
    { title: "New Phase 10 game", wide: true },
    h(
      "div",
      { class: "setup" },
      h("div", { class: "panel stack" }, segmented("Game", MODES, mode, chooseMode), modeControls, preview),
      h("div", { class: "panel setup-seats" }, seatPicker(setup, { min: 2, max: 6 })),
      houseRules(options, check),
    ),
    h(
      "div",
      { class: "page-action setup-start" },
      problem,
      button("Start", start, { kind: "primary large" }),
    ),
  );
}

/**
 * The options to start from, tidied: those of a shared link, or else the last game's.
 * @param {URLSearchParams} query
 * @param {Record<string, any>} last
 */
async function firstOptions(query, last) {
  const linked = optionsFromLink(query);
  try {
    const { options } = await describe(linked ?? last);
    if (linked) toast("These are the rules from your link.");
    return options;
  } catch (error) {
    if (!refusedWith(error, 422)) throw error;
    toast(`Those rules can’t be used. ${error.message}`);
    return {};
  }
}
