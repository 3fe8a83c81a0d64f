import { button, iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t, withNodes } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { every } from "../ui/page.js";
import { para } from "../ui/parts.js";
import { sound } from "../ui/sound.js";
import { alertOffer } from "./alerts.js";
import { isSlow, timeLeft } from "./pace.js";
import { clearAlerts, recountTurns } from "./turns.js";

/** @import { Session } from "./session.js" */

/** Most dropped connections come back sooner than this, and need no notice. */
const GRACE_MS = 1500;
const TICK_MS = 10_000;

/**
 * A strip that says what holds the game up. It also signals your turn in the tab's title and by sound.
 * @param {Session} session
 * @param {string} title The game's.
 */
export function news(session, title) {
  const strip = h("div", { class: "game-news", role: "status" });
  let shown = "";
  let timer = 0;
  let wasMyTurn = true;
  let before = session.frame.seats;

  const clock = h("span", { class: "game-clock", "aria-live": "off" });
  function tick() {
    const { due } = session.frame;
    fill(clock, due && timeLeft(due));
    if (!document.hidden) clearAlerts((id) => id === session.id);
  }
  if (session.remote) every(TICK_MS, session.signal, tick);

  session.addEventListener("change", () => {
    const { view, seats } = session.frame;
    const myTurn = session.remote && Boolean(seats[view.to_move ?? -1]?.mine);
    document.title = `${myTurn ? `● ${t("Your turn")} · ` : ""}${title} · Tenfold`;
    if (myTurn && !wasMyTurn) sound("turn");
    if (session.remote && myTurn !== wasMyTurn) recountTurns();
    wasMyTurn = myTurn;
    for (const { name } of seats.filter((seat, place) => seat.relinked && !before[place].relinked)) {
      toast(
        session.frame.crew
          ? t("A keeper or the host has made a fresh link to {name}’s seat.", { name })
          : t("The host has made a fresh link to {name}’s seat.", { name }),
      );
    }
    before = seats;
    // Once the player moves, the clock goes: it would hide what the table says about the hand.
    if (myTurn && session.busy && strip.contains(clock)) fill(strip);

    const { name = "", text, action, due = "", lasting } = headline(session);
    if (name + text + due === shown) return;
    shown = name + text + due;
    tick();
    clearTimeout(timer);
    fill(strip);
    const dismiss = !lasting && iconButton("close", t("Dismiss"), () => fill(strip));
    const words = para(withNodes(text, { name: h("bdi", { class: "clipped" }, name) }), due && [" ", clock]);
    if (text) timer = setTimeout(() => fill(strip, words, action?.(), dismiss), GRACE_MS);
  });
  return strip;
}

/**
 * @param {Session} session
 * @returns {{name?: string, text: string, action?: () => HTMLElement, due?: number, lasting?: boolean}}
 */
function headline(session) {
  const { view, seats, rematch, pace, status } = session.frame;
  const due = session.frame.due ?? undefined;
  /** @type {(label: string, action: () => unknown) => () => HTMLElement} */
  const offer = (label, action) => () => button(label, action, { kind: "small" });
  if (!session.live) return { text: t("Reconnecting… Your game is safe.") };
  if (session.frame.watching) return { text: "" };
  if (rematch && session.remote) {
    return { text: t("A rematch is ready."), action: offer(t("Join it"), () => session.rematch()) };
  }
  if (status === "playing" && seats.some((seat) => seat.mine && seat.stand_in)) {
    const back = () => session.act("come_back");
    return { text: t("A stand-in plays for you."), action: offer(t("I’m back"), back), lasting: true };
  }
  const seat = view.to_move;
  if (isSlow(session.frame)) {
    if (seat === null) return { text: due ? t("Anyone can go on.") : "", due };
    if (seats[seat].mine) return { text: due ? t("Your turn.") : "", due };
    return { text: t("Their\u00a0turn."), action: () => alertOffer(t("Alert me")), due };
  }
  if (seat !== null && session.isAway(seat) && !seats[seat].stand_in) {
    const action = pace ? undefined : () => standInButton(session, seat);
    return { name: seats[seat].name, text: t("{name} is\u00a0away."), action, due };
  }
  return { text: "" };
}

/**
 * @param {Session} session
 * @param {number} seat
 */
export function standInButton(session, seat) {
  const standIn = () => session.act("stand_in", { seat });
  // Translators: a computer that plays for someone who is away.
  return button(t("Stand-in"), standIn, {
    kind: "small",
    "aria-label": t("Stand-in: let a computer play for them"),
  });
}
