// Eureka's new-game screen.

import { isPerson, lastSetup, startGame } from "../game/games.js";
import { call, online } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { button, field, segmented, select, stepper, toggle } from "../ui/controls.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { reason } from "../ui/notices.js";
import { page } from "../ui/page.js";
import { MAX_NAME_LENGTH } from "../ui/seats.js";
import { capital, plural, today } from "../ui/text.js";

/** @import { Setup } from "../game/games.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Kept } from "./lists.js" */
/** @import { Best } from "./record.js" */

await loadStyles("./setup.css", import.meta.url);

/** @type {{value: string, label: string, note: string, icon: IconName}[]} */
const COMPANY = [
  { value: "solo", label: "Solo", note: "Chase your best", icon: "person" },
  { value: "computer", label: "Computer", note: "Three levels", icon: "computer" },
  { value: "local", label: "Two players", note: "On this device", icon: "people" },
  { value: "human", label: "Invite a friend", note: "By link or code", icon: "link" },
];
const LEVELS = ["easy", "normal", "hard"].map((value) => ({ value, label: capital(value) }));
const LENGTHS = [
  { value: false, label: "Until bankrupt" },
  { value: true, label: "A match" },
];
const WAYS = [
  { value: "typed", label: "Typed", note: "The game judges each guess." },
  { value: "aloud", label: "Aloud", note: "Say it, see the answer, and own up." },
  { value: "both", label: "Either", note: "Choose at each guess." },
];
const USUAL_MATCH = 5;
const LONGEST_MATCH = 50;

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { query }) {
  const setup = lastSetup("eureka", query);
  const [{ lists }, { eureka }] = await Promise.all([call("lists"), call("statistics", { today: today() })]);
  const { options } = setup;
  const problem = h("p", { class: "field-error", role: "alert" });
  const guessing = h("div");

  function drawGuessing() {
    // Someone has to be in the room to hear a spoken guess.
    const usual = inOneRoom(setup.seats) ? "both" : "typed";
    fill(
      guessing,
      segmented("Guesses", WAYS, options.guessing ?? usual, (way) =>
        Object.assign(options, { guessing: way }),
      ),
    );
  }

  async function start() {
    try {
      await startGame(setup);
    } catch (error) {
      problem.textContent = reason(error);
    }
  }

  /** @param {boolean} categories */
  const showCategories = (categories) => Object.assign(options, { categories });
  drawGuessing();
  page(
    root,
    { title: "New Eureka game", wide: true },
    h(
      "div",
      { class: "eu-setup" },
      h("div", { class: "panel stack" }, players(setup, eureka.best, drawGuessing)),
      h(
        "div",
        { class: "panel stack" },
        length(options),
        words(setup, lists),
        guessing,
        toggle("Show the category", options.categories ?? true, showCategories),
      ),
    ),
    h("div", { class: "page-action eu-start" }, problem, button("Start", start, { kind: "primary large" })),
  );
}

/** @param {string[]} seats */
function inOneRoom(seats) {
  return seats.slice(1).every((kind) => kind === "local");
}

/**
 * @param {Setup} setup
 * @param {Best} best
 * @param {() => void} onChange
 */
function players(setup, best, onChange) {
  const rival = setup.seats[1];
  const names = [recall("name", "") || null, (rival === "local" && setup.names?.[1]) || null];
  const details = h("div", { class: "stack" });
  let level = rival && !isPerson(rival) ? rival : "normal";
  let company = rival ? (isPerson(rival) ? rival : "computer") : "solo";

  function seat() {
    const wasInOneRoom = inOneRoom(setup.seats);
    setup.seats = company === "solo" ? ["human"] : ["human", company === "computer" ? level : company];
    setup.names = setup.seats.map((kind, place) => (place === 0 || kind === "local" ? names[place] : null));
    if (!isPerson(company)) delete setup.hints;
    if (wasInOneRoom !== inOneRoom(setup.seats)) delete setup.options.guessing;
  }

  /**
   * @param {number} place
   * @param {string} label
   */
  function nameBox(place, label) {
    const box = h("input", {
      class: "input",
      maxlength: MAX_NAME_LENGTH,
      value: names[place],
      autocomplete: "off",
    });
    box.addEventListener("input", () => {
      names[place] = box.value.trim() || null;
      if (place === 0) remember("name", names[0] ?? "");
      seat();
    });
    return field(label, box);
  }

  /** @param {string} choice */
  function choose(choice) {
    company = choice;
    seat();
    /** @param {string} chosen */
    const setLevel = (chosen) => {
      level = chosen;
      seat();
    };
    const people = isPerson(company) && [
      h(
        "div",
        { class: "eu-names" },
        nameBox(0, "Your name"),
        company === "local" && nameBox(1, "Their name"),
      ),
      toggle("Allow hints", setup.hints ?? false, (hints) => Object.assign(setup, { hints })),
    ];
    fill(
      details,
      company === "solo" && record(best),
      company === "computer" && segmented("Level", LEVELS, level, setLevel),
      people,
    );
    onChange();
  }

  const cards = COMPANY.filter(({ value }) => online || value !== "human").map((each) =>
    h(
      "label",
      { class: "eu-mode" },
      h("input", {
        type: "radio",
        name: "company",
        checked: each.value === company,
        onchange: () => choose(each.value),
      }),
      icon(each.icon),
      h("strong", null, each.label),
      h("span", { class: "field-note" }, each.note),
    ),
  );
  choose(company);
  return [
    h(
      "fieldset",
      { class: "field" },
      h("legend", { class: "field-label" }, "Players"),
      h("div", { class: "eu-modes" }, cards),
    ),
    details,
  ];
}

/** @param {Best} best */
function record({ typed, aloud }) {
  const runs = [typed && `${plural(typed, "word")} typed`, aloud && `${plural(aloud, "word")} aloud`].filter(
    Boolean,
  );
  const words = runs.length ? `Your best: ${runs.join(", ")}` : "No best run yet. Set one!";
  return h("p", { class: "eu-record small" }, icon("trophy"), words);
}

/** @param {Record<string, any>} options */
function length(options) {
  let count = options.match ?? USUAL_MATCH;
  const counter = stepper("Words in the match", { min: 1, max: LONGEST_MATCH, value: count }, (value) => {
    count = options.match = value;
  });
  counter.hidden = !options.match;
  /** @param {boolean} isMatch */
  const choose = (isMatch) => {
    options.match = isMatch ? count : undefined;
    counter.hidden = !isMatch;
  };
  return [segmented("Length", LENGTHS, Boolean(options.match), choose), counter];
}

/**
 * @param {Setup} setup
 * @param {Kept[]} lists
 */
function words(setup, lists) {
  if (!lists.some(({ id }) => id === setup.list)) delete setup.list;
  const choices = [
    { value: /** @type {string | undefined} */ (undefined), label: "Built-in" },
    ...lists.map(({ id, name, size }) => ({ value: id, label: `${name} (${size.toLocaleString("en")})` })),
  ];
  const picker = select(choices, setup.list, (list) => Object.assign(setup, { list }));
  const manage = button(lists.length ? "Your lists" : "Add a list", "#/lists");
  return h("div", { class: "eu-source" }, field("Words", picker), manage);
}
