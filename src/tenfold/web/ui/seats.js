import { badge, face, RIVALS } from "../art/rivals.js";
import { isPerson, STRENGTHS } from "../game/games.js";
import { pacePicker } from "../game/pace.js";
import { online } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { button, iconButton, MAX_NAME_LENGTH, segmented, select, textBox, toggle } from "./controls.js";
import { fill, h, loadStyles } from "./dom.js";
import { t, tn } from "./i18n.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";
import { aside, buttonRow, caption } from "./parts.js";

loadStyles("./seats.css", import.meta.url);

/** @import { Setup } from "../game/games.js" */
/** @typedef {{kind: string, name: string | null, rival: string | null}} Sitter */

/**
 * Choose who plays. It edits the setup's `seats`, `rivals`, `names` and `hints` in place.
 * @param {Setup} setup
 * @param {{min: number, max: number, styles?: boolean, onChange?: () => void}} options `styles` says how
 *   each rival plays.
 */
export function seatPicker(setup, { min, max, styles = false, onChange }) {
  const sitters = sittersOf(setup);
  const people = h("ul", { class: "bare stack seats" });
  const extras = h("div", { class: "seat-extras" });

  const pace = pacePicker(setup, onChange);

  const hasGuests = () => sitters.slice(1).some(({ kind }) => kind === "human");

  function changed() {
    writeSeats(setup, sitters);
    onChange?.();
  }

  /** @param {Sitter} sitter */
  function add(sitter) {
    if (sitters.length >= max)
      return toast(
        tn(
          "There is room for {n} player. Let somebody go first.",
          "There is room for {n} players. Let somebody go first.",
          max,
        ),
      );
    sitters.push(sitter);
    reseat();
  }

  /** @param {Sitter} sitter */
  function remove(sitter) {
    sitters.splice(sitters.indexOf(sitter), 1);
    reseat();
  }

  function reseat() {
    changed();
    draw();
  }

  function draw() {
    const crowd = sitters.filter(({ kind }) => isPerson(kind));
    fill(people, crowd.map(personRow));
    pace.hidden = !hasGuests();
    for (const { update } of rivals) update();
    /** @param {boolean} hints */
    const allow = (hints) => {
      setup.hints = hints;
      changed();
    };
    fill(
      extras,
      crowd.length > 1 &&
        toggle(t("Allow hints"), setup.hints ?? false, allow, t("For everyone at the table.")),
      sitters.length < min && aside(t("Choose a rival, or add a friend.")),
    );
  }

  /** @param {Sitter} sitter */
  function personRow(sitter) {
    const seat = sitters.indexOf(sitter);
    const invited = seat > 0 && sitter.kind === "human";
    const initial = () => badge(sitter.name ?? (seat ? String(seat + 1) : null), seat);
    const mark = h("span", { class: "seat-face" }, invited ? icon("link") : initial());
    const label = seat ? t("Player {number}’s name", { number: seat + 1 }) : t("Your name");
    const words = { placeholder: label, "aria-label": label, autocomplete: "off" };
    const box = textBox({ maxlength: MAX_NAME_LENGTH, value: sitter.name, ...words });
    box.addEventListener("input", () => {
      sitter.name = box.value.trim() || null;
      if (seat === 0) remember("name", sitter.name ?? "");
      fill(mark, initial());
      changed();
    });
    const leave = () => {
      remove(sitter);
      addLocal.focus();
    };
    const body = invited ? caption(t("A friend"), t("Joins by a link, code or QR code")) : box;
    return h(
      "li",
      { class: "seat" },
      mark,
      body,
      seat > 0 && iconButton("close", t("Remove player {number}", { number: seat + 1 }), leave),
    );
  }

  /** @param {string} rival */
  function rivalRow(rival) {
    const { name, plays } = RIVALS[rival];
    const seated = () => sitters.find((sitter) => sitter.rival === rival);
    const sitter = seated() ?? { kind: "normal", name: null, rival };
    const portrait = h("span", { class: "seat-face" });
    const box = h("input", { type: "checkbox", "aria-label": name, class: "visually-hidden" });
    box.addEventListener("change", () => {
      if (box.checked) add(sitter);
      else remove(sitter);
      box.checked = Boolean(seated());
    });
    /** @param {string} kind */
    const train = (kind) => {
      sitter.kind = kind;
      changed();
    };
    const strength = select(STRENGTHS, sitter.kind, train, {
      "aria-label": t("{name}’s strength", { name }),
    });
    const tick = h("span", { class: "seat-tick" });
    function update() {
      box.checked = Boolean(seated());
      strength.hidden = !box.checked;
      fill(portrait, face(rival, box.checked ? "happy" : "calm"), tick);
      fill(tick, icon(box.checked ? "check" : "plus"));
    }
    const choice = h("label", { class: "seat" }, box, portrait, caption(name, styles && plays));
    return { update, row: h("li", { class: "seat-rival" }, choice, strength) };
  }

  const rivals = Object.keys(RIVALS).map(rivalRow);
  /** @type {(label: string, kind: string) => HTMLElement} */
  const adder = (label, kind) =>
    button(label, () => add({ kind, name: null, rival: null }), { kind: "small" });
  // Translators: adds a player who takes turns on this same device.
  const addLocal = adder(t("Share this device"), "local");
  writeSeats(setup, sitters);
  draw();
  const rivalRows = rivals.map(({ row }) => row);
  const parts = [
    h("ul", { class: "bare stack seats", "aria-label": t("Rivals") }, rivalRows),
    [people, buttonRow(online && adder(t("Invite a friend"), "human"), addLocal), pace],
  ];
  return h(
    "div",
    { class: "stack seat-picker" },
    // Whoever plays with friends sees them first.
    setup.seats.filter(isPerson).length > 1 ? parts.reverse() : parts,
    extras,
  );
}

/**
 * Choose how many play, in one tap. Rivals are added, and leave before any person does.
 * @param {Setup} setup
 * @param {{min: number, max: number}} range
 * @param {() => void} onChange
 */
export function playerCount(setup, { min, max }, onChange) {
  const counts = Array.from({ length: max - min + 1 }, (_, at) => ({
    value: min + at,
    label: String(min + at),
  }));
  return segmented(t("Players"), counts, setup.seats.length, (count) => {
    const sitters = sittersOf(setup);
    const spare = Object.keys(RIVALS).filter((name) => !sitters.some(({ rival }) => rival === name));
    const kind = sitters.findLast(({ rival }) => rival)?.kind ?? "normal";
    while (sitters.length < count) sitters.push({ kind, name: null, rival: spare.shift() ?? null });
    const lastRival = () => sitters.findLastIndex(({ rival }) => rival);
    while (sitters.length > count) sitters.splice(lastRival(), 1);
    writeSeats(setup, sitters);
    onChange();
  });
}

/** @type {(setup: Setup, sitters: Sitter[]) => void} */
function writeSeats(setup, sitters) {
  setup.seats = sitters.map(({ kind }) => kind);
  setup.rivals = sitters.map(({ rival }) => rival);
  setup.names = sitters.map(({ name }) => name);
  if (setup.seats.filter(isPerson).length < 2) delete setup.hints;
}

/**
 * A setup's seats, with a face for every computer.
 * @param {Setup} setup
 * @returns {Sitter[]}
 */
function sittersOf({ seats, names, rivals }) {
  const spare = Object.keys(RIVALS).filter((rival) => !rivals?.includes(rival));
  return seats.map((kind, seat) => ({
    kind,
    name: (seat ? kind === "local" && names?.[seat] : recall("name", "")) || null,
    rival: isPerson(kind) ? null : (rivals?.[seat] ?? spare.shift() ?? null),
  }));
}
