// How a game is started.

import { RIVALS } from "../art/rivals.js";
import { call, online } from "../net/api.js";
import { refusedWith } from "../net/refusal.js";
import { recall, remember } from "../state/storage.js";
import { t, tc, tn } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { go } from "../ui/page.js";

/** @import { Game, GameOffer } from "../games/index.js" */

/**
 * What a game is created from. Its `pace` counts only among several devices.
 * @typedef {Omit<import("../net/types.js").NewTable, "options"> & {options: Record<string, any>}} Setup
 */

const MAX_SEATS = 6;
export const STRENGTHS = [
  { value: "easy", label: tc("a computer’s strength", "Easy") },
  { value: "normal", label: tc("a computer’s strength", "Normal") },
  { value: "hard", label: tc("a computer’s strength", "Hard") },
];

/** @param {string} kind A seat's kind. */
export function isPerson(kind) {
  return kind === "human" || kind === "local";
}

/**
 * The setup that this game was last started with, or a good first one.
 * @param {Game} game
 * @returns {Setup}
 */
export function lastSetup({ firstSetup }) {
  const setup = savedSetup("setup", firstSetup.game) ?? structuredClone(firstSetup);
  setup.names = setup.seats.map((_, seat) => (seat ? setup.names?.[seat] : recall("name", "")) || null);
  return setup;
}

/**
 * What a set-up screen shows: the edits that it last kept with {@link keepDraft}.
 * @param {Game} game
 * @param {URLSearchParams} [query] The screen's. With `friends`, there is a seat for a guest.
 * @returns {Setup}
 */
export function draftSetup(game, query) {
  const draft = savedSetup("draft", game.firstSetup.game);
  const setup = draft ?? lastSetup(game);
  if (online && query?.has("friends") && setup.seats.lastIndexOf("human") === 0) {
    // Seats that the player chose stay, but for the last of a full table.
    const kept = draft ? Math.min(setup.seats.length, (game.mostSeats ?? MAX_SEATS) - 1) : 1;
    setup.seats = [...setup.seats.slice(0, kept), "human"];
    setup.rivals = setup.seats.map((_, seat) => (seat < kept && setup.rivals?.[seat]) || null);
    setup.names = setup.seats.map((_, seat) => (seat < kept && setup.names?.[seat]) || null);
  }
  return setup;
}

/** @param {Setup} setup */
export function keepDraft(setup) {
  remember(`draft.${setup.game}`, setup);
}

/** @type {(kind: "setup" | "draft", game: string) => Setup | null} */
function savedSetup(kind, game) {
  const { seats, options, ...rest } = recall(`${kind}.${game}`, /** @type {Partial<Setup>} */ ({}));
  if (!Array.isArray(seats) || seats[0] !== "human" || options?.constructor !== Object) return null;
  return { ...rest, game, seats, options };
}

/**
 * Who a setup is played against, such as "With Otter (hard) and a friend".
 * @param {Setup} setup
 */
export function lineUp({ seats, rivals }) {
  const friends = seats.filter(isPerson).length - 1;
  const computers = seats.flatMap((kind, seat) => {
    if (isPerson(kind)) return [];
    const name = RIVALS[rivals?.[seat] ?? ""]?.name ?? t("a computer");
    if (kind === "normal") return name;
    // Translators: a computer player, and how strongly it plays.
    return kind === "easy" ? t("{name} (easy)", { name }) : t("{name} (hard)", { name });
  });
  const others = [
    ...(computers.length > 1 ? [tn("{n} rival", "{n} rivals", computers.length)] : computers),
    ...(friends ? [friends === 1 ? t("a friend") : tn("{n} friend", "{n} friends", friends)] : []),
  ];
  // Translators: {others} is a list such as "Otter and a friend" or "3 rivals".
  return others.length ? t("With {others}", { others }) : t("On your own");
}

/**
 * Set-up screens keep only the options that differ from the standard ones.
 * @param {Setup} setup
 * @param {string[]} ordinary The options that are not house rules, such as a game's length.
 */
export function hasHouseRules({ options }, ...ordinary) {
  return Object.keys(options).some((name) => options[name] !== undefined && !ordinary.includes(name));
}

/**
 * The home screen's one tap. A remembered setup that no longer works leads to the set-up screen.
 * @param {Setup} setup
 */
export async function quickStart(setup) {
  try {
    await startGame(setup, { replace: false });
  } catch (error) {
    if (!refusedWith(error, 404, 422)) throw error;
    toast(error.message);
    go(`#/new/${setup.game}`);
  }
}

/**
 * An offer whose one tap leads to the game's lesson, for someone who has never played it on any device.
 * @param {string} game
 * @param {Omit<GameOffer, "play"> & {play: () => unknown}} offer
 * @param {string} [note] In place of the offer's own.
 * @returns {GameOffer}
 */
export function lessonFirst(game, offer, note = offer.note) {
  if (recall(`${game}.guided`, false) || recall(`setup.${game}`, null)) return offer;
  return {
    ...offer,
    note,
    play: async () => ((await hasPlayed(game)) ? offer.play() : go(`#/learn/${game}`)),
    later: Promise.all([hasPlayed(game), offer.later]).then(([played, changes]) => ({
      ...(played && offer),
      ...changes,
    })),
  };
}

/** Games may have come by an import, a friend's link, another device or an earlier release. @param {string} game */
async function hasPlayed(game) {
  const { games, more } = await call("games");
  const name = /** @type {keyof import("../net/types.js").Statistics} */ (game);
  // The statistics count the games that are too old for the first page.
  const isCounted = async () => more !== undefined && (await call("statistics"))[name].games > 0;
  const played = games.some((each) => each.game === game) || (await isCounted());
  if (played) remember(`${game}.guided`, true);
  return played;
}

/**
 * Create a game, remember its setup for next time, and go to it.
 * @param {Setup} setup
 * @param {{replace?: boolean}} [options] By default, Back skips the screen that started it.
 */
export async function startGame(setup, { replace = true } = {}) {
  const { id } = await call("create", { setup });
  remember(`setup.${setup.game}`, setup);
  go(`#/game/${id}`, { replace });
}
