// What a table of any game offers about challenges once its game is over.

import { isPerson } from "../game/games.js";
import { call, online } from "../net/api.js";
import { recall } from "../state/storage.js";
import { button } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { go } from "../ui/page.js";

/**
 * @param {Pick<import("../net/api.js").Frame, "id" | "challenge" | "counted" | "seats" | "level" | "daily">} frame
 * @returns {{actions?: HTMLElement[], links?: HTMLElement}} For an entry, `actions` replace the usual ways on,
 *   the main one first. For a game that could become a challenge, `links` is the button that makes it one.
 */
export function challengeResult({ id, challenge, counted, seats, level, daily }) {
  if (challenge) {
    const back = () => go(`#/c/${challenge}`, { replace: true });
    const main = { kind: "primary", autofocus: true, "data-obvious": true };
    return { actions: [button(t("Results"), back, main), button(t("Home"), "#/")] };
  }
  const alone = seats.filter(({ kind }) => isPerson(kind)).length === 1;
  if (!online || !counted || !alone || level || daily) return {};
  const make = async () => {
    const made = await call("make_challenge", { game: id, name: recall("name", "") || undefined });
    go(`#/c/${made.id}`);
  };
  return { links: button(t("Challenge a friend"), make, { kind: "quiet small", icon: "people" }) };
}
