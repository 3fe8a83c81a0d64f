// A few fixed things to call across the water, in place of chat. Each shows by its sender's boat or face,
// which a table marks with `data-speaker="SEAT"`.

import { duck } from "../art/ducks.js";
import { bloom, DAISY } from "../art/flowers.js";
import { at, picture } from "../art/paper.js";
import { STAR } from "../art/props.js";
import { bell } from "../art/scenery.js";
import { recall, remember } from "../state/storage.js";
import { button, iconButton, toggle } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { announce } from "../ui/notices.js";
import { bdi } from "../ui/parts.js";

/** @import { Session } from "../game/session.js" */

loadStyles("./reactions.css", import.meta.url);

const SHOWN_MS = 3500;
const MUTED = "reactions muted";

/** @param {import("../art/paper.js").Piece} piece */
const drawn = (piece) => () => picture("reaction", "-22 -22 44 44", piece);

/** @type {Record<string, [string, () => Element]>} */
const REACTIONS = {
  ahoy: [t("Ahoy!"), bell],
  bravo: [t("Well played!"), drawn(`yellow ${STAR}`)],
  oops: [
    t("Oops!"),
    drawn("blue M0-20C16 2 14 18 0 18S-16 2 0-20zM-14-10q-8-2-7-8 6 0 7 8zM14-10q8-2 7-8-6 0-7 8z"),
  ],
  phew: [t("Phew!"), drawn(["green o 0 0 20", at(DAISY, 0, 0, 2.4)])],
  quack: [t("Quack!"), drawn(["sky o 0 0 22", at(duck(0), 0, 3, 0.75)])],
  thanks: [t("Thank you!"), drawn(at(bloom("red"), 0, 0, 1.9))],
};

/**
 * Show the table's reactions as they come.
 * @param {Session} session
 * @param {HTMLElement} frame Round the table.
 * @returns {HTMLElement} The button that sends and mutes them.
 */
export function reactions(session, frame) {
  let heard = session.newest.version;
  session.addEventListener("change", () => {
    const { reactions: latest, seats } = session.newest;
    for (const { version, seat, say } of latest.filter((each) => each.version > heard)) {
      heard = version;
      if (seats[seat].mine || !recall(MUTED, false)) show(frame, seat, seats[seat].name, say);
    }
  });
  return iconButton("speech", t("Reactions"), () => choose(session), { class: "react-open" });
}

/** @param {Session} session */
function choose(session) {
  const calls = Object.entries(REACTIONS).map(([say, [words, art]]) =>
    button([h("span", { class: "react-art" }, art()), words], async () => {
      close();
      await session.act("react", { say });
    }),
  );
  const { close } = sheet(t("Call across the water"), [
    !session.frame.watching && h("div", { class: "react-calls" }, calls),
    toggle(t("Mute the others’ reactions"), recall(MUTED, false), (muted) => remember(MUTED, muted)),
  ]);
}

/** @type {(frame: HTMLElement, seat: number, name: string, say: string) => void} */
function show(frame, seat, name, say) {
  const [words, art] = REACTIONS[say];
  frame.querySelector(`.react-bubble[data-from="${seat}"]`)?.remove();
  const speaker = frame.querySelector(`[data-speaker="${seat}"]`);
  const { left, width, bottom } = (speaker ?? frame).getBoundingClientRect();
  // A signboard may stand between the reader and the boat.
  const hidden = speaker?.closest("[inert]");
  const bubble = h(
    "p",
    { class: "react-bubble", "data-from": seat, "aria-hidden": true },
    h("span", { class: "react-art" }, art()),
    hidden && [bdi(name), ": "],
    words,
  );
  frame.append(bubble);
  const middle = left + width / 2;
  const start = Math.max(4, Math.min(middle - 24, innerWidth - bubble.offsetWidth - 4));
  bubble.style.translate = `${start}px ${Math.min(bottom + 6, innerHeight - bubble.offsetHeight)}px`;
  bubble.style.setProperty("--tail", `${middle - start}px`);
  announce(`${name}: ${words}`);
  setTimeout(() => bubble.remove(), SHOWN_MS);
}
