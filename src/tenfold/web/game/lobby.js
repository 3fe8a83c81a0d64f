import { button, segmented } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { linkCard } from "../ui/links.js";
import { announce } from "../ui/notices.js";
import { go, page } from "../ui/page.js";
import { columns, panel } from "../ui/parts.js";
import { sound } from "../ui/sound.js";
import { alertOffer } from "./alerts.js";
import { STRENGTHS } from "./games.js";
import { isSlow, paceNote } from "./pace.js";
import { roster } from "./roster.js";

/** @import { Seat } from "../net/api.js" */
/** @import { Session } from "./session.js" */

/**
 * Show the lobby, and resolve when the host starts the game.
 * @param {HTMLElement} root
 * @param {Session} session
 * @returns {Promise<void>}
 */
export async function waitInLobby(root, session) {
  const { code } = session.frame;
  const invitation = await linkCard(`#/join/${code}`, [t("Table code"), code ?? ""]);
  session.signal.throwIfAborted();

  let level = "normal";
  const fillWith = (/** @type {string} */ choice) => (level = choice);
  const filler = segmented(t("Computers take any empty seats"), STRENGTHS, level, fillWith);
  const start = button("", () => session.act("start", { fill: level }), { kind: "large" });
  const takeOver = button(t("Take over as host"), () => session.act("take_over"));
  const leave = button("", () => leaveLobby(session), { kind: "quiet small danger" });
  const pace = [paceNote(session.frame), isSlow(session.frame) && alertOffer(t("Tell me when it’s my turn"))];
  const people = h("div");
  const waiting = h("p", { role: "status" });
  page(
    root,
    { title: t("{game} table", { game: session.game.title }), wide: true },
    columns(
      "18rem",
      panel(t("Invite your friends"), invitation),
      panel(t("At the table"), people, pace, filler, leave),
    ),
    h("div", { class: "page-action" }, waiting, start, takeOver),
  );

  let before = session.frame.seats;
  return new Promise((resolve) => {
    function update() {
      const { seats, status, host } = session.frame;
      if (status !== "lobby") {
        session.removeEventListener("change", update);
        return resolve();
      }
      announceArrivals(before, seats);
      before = seats;
      const empty = seats.filter((seat) => !seat.taken).length;
      const hostAway = !host && session.isAway(seats.findIndex((seat) => seat.host));
      fill(people, roster(seats, session));
      filler.hidden = !host || !empty;
      start.hidden = !host;
      takeOver.hidden = !hostAway;
      start.classList.toggle("primary", !empty);
      start.textContent = empty
        ? tn("Start with {n} computer", "Start with {n} computers", empty)
        : t("Start");
      leave.textContent = host ? t("Close the table") : t("Give up your seat");
      const forHost = empty
        ? tn("Waiting for {n} more player…", "Waiting for {n} more players…", empty)
        : t("Everyone is here.");
      const forGuest = hostAway ? t("The host is away.") : t("Waiting for the host to start…");
      const words = session.live ? (host ? forHost : forGuest) : t("Reconnecting…");
      if (waiting.textContent !== words) waiting.textContent = words;
    }
    session.addEventListener("change", update);
    update();
  });
}

/** @type {(before: Seat[], now: Seat[]) => void} */
function announceArrivals(before, now) {
  now.forEach(({ taken, name }, place) => {
    if (taken === before[place].taken) return;
    if (taken) sound("chime");
    announce(taken ? t("{name} sat down.", { name }) : t("{name} left.", { name: before[place].name }));
  });
}

/** @param {Session} session */
async function leaveLobby(session) {
  const [question, detail, yes] = session.frame.host
    ? [t("Close the table?"), t("Its code stops working, and your guests are told."), t("Close it")]
    : [
        t("Give up your seat?"),
        t("Somebody else can have it. The link works for you too while it is empty."),
        t("Give it up"),
      ];
  if (!(await confirmed(question, detail, yes, t("Stay")))) return;
  await session.call("remove");
  go("#/", { replace: true });
}
