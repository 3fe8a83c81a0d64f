// What the crews' screens share.

import { badge } from "../art/rivals.js";
import { textBox } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { tn, worded } from "../ui/i18n.js";
import { buttonRow, para } from "../ui/parts.js";
import { isolated } from "../ui/text.js";
import { flag } from "./flag.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Card, Crew } from "./shapes.js" */

loadStyles("./crews.css", import.meta.url);

const MAX_CREW_NAME_LENGTH = 30;
const NAMES_SHOWN = 4;

/** @param {string} [value] */
export const crewNameBox = (value) => textBox({ required: true, maxlength: MAX_CREW_NAME_LENGTH, value });

/** "Ann, Bo and 5 more". @param {string[]} names */
export function nameList(names) {
  const more = names.length - NAMES_SHOWN;
  const all = names.map(isolated);
  // Translators: ends a list of people: "Ann, Bo and 5 more".
  return worded(more > 1 ? [...all.slice(0, NAMES_SHOWN), tn("{n} more", "{n} more", more)] : all);
}

/** A signboard with a crew's flag, name and members. @type {(card: Card, ...buttons: Child[]) => HTMLElement} */
export function poster({ name, flag: design, names }, ...buttons) {
  const words = h("div", null, h("h2", { dir: "auto" }, name), para(nameList(names)));
  const picture = h("span", { class: "crew-flag" }, flag(design));
  return h("div", { class: "sign crew-banner" }, picture, words, buttons.length > 0 && buttonRow(buttons));
}

/** A member's place in the crew, which chooses their paint. @type {(crew: Crew, id: string | null) => number} */
export function placeOf(crew, id) {
  const place = crew.members.findIndex((member) => member.id === id);
  return Math.max(0, place);
}

/** @type {(crew: Crew, member: {id: string | null, name: string}) => HTMLElement} */
export const portrait = (crew, { id, name }) =>
  h("span", { class: "crew-face" }, badge(name, placeOf(crew, id)));

/** @param {Crew} crew */
export const isKeeper = (crew) => crew.members.some(({ id, keeper }) => keeper && id === crew.me);
