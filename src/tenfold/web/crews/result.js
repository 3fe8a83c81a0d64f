import { button } from "../ui/controls.js";
import { t } from "../ui/i18n.js";

/**
 * The ways on from the end of a crew's game, the main one first. Any other game gets null.
 * @param {Pick<import("../game/session.js").Session, "rematch" | "newGame"> & {frame: {crew: string | null, watching: boolean}}} session
 * @param {object} main The main button's options.
 */
export function crewActions(session, main) {
  const { crew, watching } = session.frame;
  if (!crew) return null;
  const standings = button(t("Standings"), () => session.newGame(), main);
  return watching ? [standings] : [standings, button(t("Play again"), () => session.rematch())];
}
