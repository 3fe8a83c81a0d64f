// Towpath's new-game screen. The rules are judged and worded by `describe`; this only collects them.

import { boat } from "../art/boats.js";
import { myPaint } from "../art/paints.js";
import { hills, milepost, sky, water } from "../art/scenery.js";
import { draftSetup, keepDraft, startGame } from "../game/games.js";
import { call } from "../net/api.js";
import { refusedWith } from "../net/refusal.js";
import { button, iconButton } from "../ui/controls.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { reason, toast } from "../ui/notices.js";
import { page } from "../ui/page.js";
import { seatPicker } from "../ui/seats.js";
import { share } from "../ui/share.js";
import { plural } from "../ui/text.js";
import { orderBook } from "./setup-orders.js";
import { goalPicker, headStarts, houseRules } from "./setup-rules.js";

/** @import { Column } from "./setup-orders.js" */

/**
 * @typedef {object} Options
 * @property {number} [goal]
 * @property {number} [wharves]
 * @property {number} [ducks]
 * @property {number} [dusk]
 * @property {number} [hands]
 * @property {string[][]} [order_list]
 * @property {string} [prized]
 * @property {boolean} [first_claim]
 * @property {boolean} [wrap]
 * @property {boolean} [open_hands]
 * @property {number[]} [head_start]
 *
 * @typedef {object} Described
 * @property {Options} options Tidied, without those that are standard.
 * @property {string[]} twists
 * @property {Column[]} columns
 * @property {Required<Options>} defaults Of every option that does not fix the deal.
 * @property {Record<string, [number, number]>} limits
 * @property {Record<string, string>} goods
 */

loadStyles("./setup.css", import.meta.url);

/** @type {(options: Options) => Promise<Described>} */
const describe = (options) =>
  call("describe", { game: "towpath", question: { options: { ...options, head_start: undefined } } });

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { query, signal, games }) {
  const setup = draftSetup(games.towpath, query);
  let described = await describe(setup.options).catch((error) => {
    if (!refusedWith(error, 422)) throw error;
    toast(`Your last rules can’t be used. ${error.message}`);
    setup.options = {};
    return describe({});
  });
  signal.throwIfAborted();
  let asked = 0;
  const [goal, rules, orders, starts] = [0, 1, 2, 3].map(() => h("div", { class: "stack" }));
  const [rulesNote, ordersNote] = [0, 1].map(() => h("span", { class: "field-note" }));
  const problem = h("p", { class: "field-error", role: "alert" });
  const undo = h("div", { class: "setup-undo", role: "status" });
  const line = h("div", { class: "setup-line" });
  const handicaps = headStarts(setup, keep);

  function keep() {
    keepDraft(setup);
    fill(problem);
    fill(line, startingLine(setup, setup.options.goal ?? described.defaults.goal));
    const changed = described.twists.length + Number(Boolean(setup.options.head_start));
    const own = Boolean(setup.options.order_list);
    rulesNote.textContent = changed - Number(own) > 0 ? plural(changed - Number(own), "change") : "Standard";
    ordersNote.textContent = own ? "Your own" : "Standard";
  }

  /** One control's change. @param {Options} changes */
  async function change(changes) {
    Object.assign(setup.options, changes);
    // Undoing an earlier step would now take this one with it.
    fill(undo);
    keep();
    const mine = ++asked;
    try {
      const answer = await describe(setup.options);
      if (mine !== asked) return;
      described = answer;
      setup.options = { ...answer.options, head_start: setup.options.head_start };
      keep();
    } catch (error) {
      if (mine === asked) fill(problem, reason(error));
    }
  }

  /**
   * A change that overwrites something. It rejects, changing nothing, if the rules can't be played.
   * @param {Options} options
   * @param {string} [news] With this, an undo is offered.
   */
  async function replace(options, news) {
    const before = setup.options;
    described = await describe(options);
    asked++;
    setup.options = { ...described.options, head_start: options.head_start };
    const back = button("Undo", () => replace(before), { kind: "small", icon: "undo" });
    fill(undo, news && [h("span", null, news), back, iconButton("close", "Dismiss", () => fill(undo))]);
    draw();
    if (news && document.activeElement === document.body) back.focus();
  }

  function draw() {
    const standard = () =>
      replace(
        { goal: setup.options.goal, order_list: setup.options.order_list },
        "The rules are standard again.",
      );
    const link = () => share(linkTo(setup.options), "A link to these rules is copied.");
    const tools = [
      button("Standard rules", standard, { kind: "small" }),
      button("Share rules", link, { kind: "small", icon: "share" }),
    ];
    fill(goal, goalPicker(described, change));
    fill(starts, handicaps.read());
    fill(rules, houseRules(described, change), starts, h("div", { class: "row fill" }, tools));
    fill(
      orders,
      orderBook(described, (order_list, news) => replace({ ...setup.options, order_list }, news)),
    );
    keep();
  }

  async function start() {
    if (setup.seats.length < 2) return fill(problem, "Choose a rival, or add a friend.");
    await startGame(setup).catch((error) => fill(problem, reason(error)));
  }

  const onChange = () => {
    fill(starts, handicaps.reseat());
    fill(undo);
    keep();
  };
  const [min, max] = described.limits.players;
  const seats = seatPicker(setup, { min, max, styles: true, onChange });
  draw();
  page(
    root,
    { title: "Set up Towpath", wide: true },
    h(
      "div",
      { class: "setup" },
      h("section", { class: "panel stack" }, h("h2", null, "Who’s playing?"), seats),
      h(
        "section",
        { class: "panel stack" },
        h("h2", null, "The trip"),
        line,
        goal,
        fold("House rules", rulesNote, rules),
        fold("Orders", ordersNote, orders),
      ),
    ),
    h("div", { class: "page-action" }, undo, problem, button("Start", start, { kind: "primary large" })),
  );
  // So that a reload does not apply the address's wishes over later edits.
  history.replaceState(null, "", "#/new/towpath");
  const linked = query.get("rules");
  if (linked === null) return;
  try {
    await replace(optionsOf(linked, described), "These are the rules from your link.");
  } catch (error) {
    fill(
      problem,
      `That link’s rules can’t be used. ${error instanceof SyntaxError ? "Perhaps it was cut short." : reason(error)}`,
    );
  }
}

/**
 * The boats that will set out, and the milepost that they race to.
 * @param {import("../game/games.js").Setup} setup
 * @param {number} goal
 */
function startingLine({ seats, rivals }, goal) {
  const boats = seats.map((_, seat) =>
    h(
      "span",
      { style: { "--place": String(seat / Math.max(1, seats.length - 1)) } },
      boat({ rival: rivals?.[seat], seat, paint: seat ? null : myPaint() }),
    ),
  );
  return [sky(0), hills(), water(), h("i", null, milepost(goal)), boats];
}

/** @type {(title: string, note: Element, content: Element) => HTMLElement} */
function fold(title, note, content) {
  return h(
    "details",
    { class: "setup-fold" },
    h("summary", null, h("strong", null, title), note, icon("down")),
    content,
  );
}

/** Head starts belong to the people at one table, so they stay behind. @param {Options} options */
function linkTo(options) {
  const rules = JSON.stringify({ ...options, head_start: undefined });
  return new URL(`#/new/towpath?${new URLSearchParams({ rules })}`, document.baseURI).href;
}

/**
 * A link never chooses the deal.
 * @type {(text: string, described: Described) => Options}
 */
function optionsOf(text, { defaults }) {
  const allowed = (/** @type {string} */ name) =>
    Object.hasOwn(defaults, name) && !["players", "head_start"].includes(name);
  return Object.fromEntries(Object.entries(JSON.parse(text) ?? {}).filter(([name]) => allowed(name)));
}
