// What the crews' screens share.

import { badge } from "../art/rivals.js";
import { online } from "../net/api.js";
import { Refusal } from "../net/refusal.js";
import { recall } from "../state/storage.js";
import { h, loadStyles } from "../ui/dom.js";
import { t, tn, worded } from "../ui/i18n.js";
import { MAX_NAME_LENGTH } from "../ui/seats.js";
import { flag } from "./flag.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Card, Crew, Flag } from "./shapes.js" */

loadStyles("./crews.css", import.meta.url);

const MAX_CREW_NAME_LENGTH = 30;
const NAMES_TOLD = 4;

export function needServer() {
  const why = t("Crews need a server, and this copy of Tenfold runs on your device alone.");
  if (!online) throw new Refusal(why, 404);
}

/** @param {string} [value] */
export function crewNameBox(value) {
  return h("input", { class: "input", required: true, maxlength: MAX_CREW_NAME_LENGTH, dir: "auto", value });
}

export function ownNameBox(value = recall("name", "")) {
  const known = { value, autocomplete: "nickname", dir: "auto" };
  return h("input", { class: "input", required: true, maxlength: MAX_NAME_LENGTH, ...known });
}

/** A name that can't turn the words round it about, whichever way it is written. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

/** "Ann, Bo and 5 more". @param {string[]} names */
export function roll(names) {
  const more = names.length - NAMES_TOLD;
  const all = names.map(isolated);
  // Translators: ends a list of people: "Ann, Bo and 5 more".
  return worded(more > 1 ? [...all.slice(0, NAMES_TOLD), tn("{n} more", "{n} more", more)] : all);
}

/**
 * A signboard with a flag on it.
 * @param {Flag} design
 * @param {Child[]} words
 */
export function banner(design, ...words) {
  return h(
    "div",
    { class: "sign crew-banner" },
    h("span", { class: "crew-flag" }, flag(design)),
    h("div", null, words),
  );
}

/** @param {Card} card */
export function poster(card) {
  return banner(card.flag, h("h2", { dir: "auto" }, card.name), h("p", null, roll(card.names)));
}

/** A member's place in the crew, which chooses their paint. @type {(crew: Crew, id: string | null) => number} */
export const placeOf = (crew, id) =>
  Math.max(
    0,
    crew.members.findIndex((member) => member.id === id),
  );

/** @type {(crew: Crew, member: {id: string | null, name: string}) => HTMLElement} */
export const portrait = (crew, { id, name }) =>
  h("span", { class: "crew-face" }, badge(name, placeOf(crew, id)));

/** @param {Crew} crew */
export const isKeeper = (crew) => crew.members.some(({ id, keeper }) => keeper && id === crew.me);

/**
 * A line of a list.
 * @param {Child} picture
 * @param {Child} title
 * @param {Child} note
 * @param {Child[]} actions
 */
export function item(picture, title, note, ...actions) {
  const words = h("span", { class: "crew-words" }, h("strong", null, title), note && h("span", null, note));
  return h("li", null, picture, words, actions);
}

/** @param {Child} items */
export const list = (items) => h("ul", { class: "crew-list" }, items);

/** @param {Child[]} words */
export const aside = (...words) => h("p", { class: "field-note" }, words);
