import { online } from "../net/api.js";
import { button } from "../ui/controls.js";
import { confirmed, sheet } from "../ui/dialogs.js";
import { h, styled } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { stack } from "../ui/parts.js";
import { openSettings } from "../ui/settings.js";
import { openFingerprint } from "./fingerprint.js";
import { exportRecord } from "./records.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export async function openHelp(session) {
  const { title, help } = session.game;
  const content = h("div", { class: "prose" }, await (await styled(help())).help(session));
  if (!session.signal.aborted)
    session.pauseUntil(sheet(t("How to play {game}", { game: title }), content, { wide: true }).closed);
}

/**
 * @param {Session} session
 * @param {import("../ui/dom.js").Child} content The game's own part.
 */
export function openPause(session, content) {
  const { frame } = session;
  const moveSeat = async () => (await styled(import("./invite.js"))).openSeatLink(session);
  const showPlayers = async () => (await styled(import("./roster.js"))).openRoster(session);
  const newGame = async () => {
    const detail = t("This one stays on the home screen, in case you want it back.");
    if (await confirmed(t("Start a new game?"), detail, t("Yes"), t("No"))) session.newGame();
    else close();
  };
  const stepAway = async () => {
    const detail = t(
      "It plays until you say that you are back. Its turns are marked, and don’t count as yours.",
    );
    if (!(await confirmed(t("Let a stand-in play for you?"), detail, t("Play for me"), t("No")))) return;
    await session.act("step_away");
    close();
  };
  const comeBack = () => session.act("come_back").then(close);
  const own = frame.status === "playing" ? session.newest.seats.filter((seat) => seat.mine) : [];
  const mayStepAway = session.remote && own.some((seat) => !seat.stand_in);
  const menu = h(
    "div",
    { class: "row pause-menu" },
    button(t("Resume"), () => close(), { kind: "primary large", icon: "play", autofocus: true }),
    frame.crew
      ? button(t("Your crew"), `#/crew/${frame.crew}`, { icon: "flag" })
      : button(t("New game"), newGame, { icon: "plus" }),
    button(t("Settings"), openSettings, { icon: "settings" }),
    button(t("How to play"), () => openHelp(session), { icon: "help" }),
    session.remote && button(t("Players"), showPlayers, { icon: "people" }),
    mayStepAway && button(t("Play for me"), stepAway, { icon: "computer" }),
    own.some((seat) => seat.stand_in) && button(t("I’m back"), comeBack, { icon: "person" }),
    online && !frame.watching && button(t("Other device"), moveSeat, { icon: "phone" }),
    !(frame.challenge || frame.watching) &&
      button(t("Check the deals"), () => void openFingerprint(frame), { icon: "shield" }),
    frame.can_export && button(t("Export"), () => exportRecord(session), { icon: "download" }),
  );
  const layout = h("div", { class: "stack pause" }, content && stack(content), menu);
  const { close, closed } = sheet(t("Paused"), layout);
  session.pauseUntil(closed);
}
