// Who the rivals are, what they say, and the faces of everybody at a table.

import { svg } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { PORTRAITS } from "./faces.js";
import { seatPaint } from "./paints.js";
import { picture, times } from "./paper.js";

/** @typedef {import("./faces.js").Mood} Mood */
/** @typedef {"hello" | "deliver" | "out" | "win" | "lose"} Moment When a rival speaks, of its own doings. */

/** @type {Record<string, {name: string, plays: string, lines: Record<Moment, string[]>}>} */
export const RIVALS = {
  vole: {
    name: t("Vole"),
    plays: t("Grabs the light order and hurries out"),
    lines: {
      hello: [
        t("Can't stop! Well, one game."),
        t("Ready? I've been ready ages!"),
        t("Short legs, quick trips!"),
      ],
      deliver: [t("Done! What's next?"), t("Little and often!"), t("Coming through!")],
      out: [t("Out! Ring the bell!"), t("Last call! Hurry, hurry!")],
      win: [t("First! And home for tea."), t("Small boat, long lead.")],
      lose: [t("Oh, whiskers. Again, quick!"), t("I hurried the wrong way.")],
    },
  },
  otter: {
    name: t("Otter"),
    plays: t("Goes for whatever is nearest"),
    lines: {
      hello: [t("Lovely day for it."), t("I'll see what floats by."), t("The water's lovely today.")],
      deliver: [t("That'll do nicely."), t("Look what drifted in!"), t("Splash!")],
      out: [t("Oh! Empty paws."), t("That's me done. Last call!")],
      win: [t("Did I win? How nice!"), t("I only went with the flow.")],
      lose: [t("Well swum, you!"), t("Never mind. Time for a dip.")],
    },
  },
  heron: {
    name: t("Heron"),
    plays: t("Waits for the heavy order"),
    lines: {
      hello: [t("I am in no hurry."), t("Do go ahead. I shall wait."), t("I don't stoop for minnows.")],
      deliver: [t("There. Worth the wait."), t("All in good time."), t("Just so.")],
      out: [t("Last call, I believe."), t("And that concludes it.")],
      win: [t("Patience, you see."), t("Slowly, then all at once.")],
      lose: [t("I may have waited too long."), t("Hm. Most nimble of you.")],
    },
  },
  fox: {
    name: t("Fox"),
    plays: t("Covers what you want"),
    lines: {
      hello: [t("Collecting anything nice?"), t("Don't mind me. Only looking."), t("After you. I insist.")],
      deliver: [t("Oh, did you want those?"), t("Neatly done, if I say so."), t("Finders keepers.")],
      out: [t("Last call. Such a pity."), t("Caught you napping?")],
      win: [t("Was I in your way? Sorry."), t("Your eyes gave you away.")],
      lose: [t("Outfoxed. How awkward."), t("You kept that one quiet.")],
    },
  },
  kingfisher: {
    name: t("Kingfisher"),
    plays: t("Counts cards, and does whichever is best"),
    lines: {
      hello: [t("I see every card go by."), t("Show me your best."), t("Blink, and you'll miss me.")],
      deliver: [t("As counted."), t("Straight in."), t("Right on time.")],
      out: [t("Three, two, one, none."), t("Last call. Make it count.")],
      win: [t("It all added up."), t("Close. Do try again.")],
      lose: [t("I didn't count on that."), t("Well played, skipper.")],
    },
  },
};

/**
 * Something that a rival says.
 * @param {string} rival
 * @param {Moment} moment
 * @param {number} [turn] Any whole number from 0: the same one gives the same line.
 */
export function line(rival, moment, turn = 0) {
  const lines = RIVALS[rival].lines[moment];
  return lines[turn % lines.length];
}

/**
 * A rival's round portrait.
 * @param {string} rival
 * @param {Mood} [mood]
 */
export function face(rival, mood = "calm") {
  const { ground, draw } = PORTRAITS[rival];
  return picture("face", "-50 0 100 100", `${ground} o 0 50 48`, draw(mood));
}

const CAP = `
  blue M-21 2l-7-12C-20-27 20-27 28-10L21 2z
  shine M-28-10C-20-27 20-27 28-10 16-19-16-19-28-10z
  coal M-22 9Q0 3 22 9 16 22 0 22T-22 9z
  navy M-21 0Q0-5 21 0l1 10Q0 5-22 10z
  yellow/2.2 M-19 6Q0 1 19 6
  shine/2 M-11 14q4 3 9 3
  yellow o 0 -9 6.5
  navy/1.4 M0-13v8M-3.5-8q3.5 6 7 0M-2-11h4`;

/**
 * A person's round badge, in the paint of their seat's boat: their initial, or with no name a skipper's cap.
 * @param {string | null} name
 * @param {number} [seat]
 */
export function badge(name, seat = 0) {
  const { cabin } = seatPaint(seat);
  const [first] = new Intl.Segmenter().segment(name?.trim() ?? "");
  // "Player 1" and "Player 3" would otherwise wear the same letter.
  const mark = / (\d)$/.exec(name ?? "")?.[1] ?? first?.segment.toUpperCase();
  const dots = times(16, (place) => {
    const angle = (place * Math.PI) / 8;
    return `M${(41 * Math.sin(angle)).toFixed(1)} ${(41 * Math.cos(angle)).toFixed(1)}h.1`;
  });
  return picture(
    "badge",
    "-50 -50 100 100",
    `${cabin}! o 0 0 48\ncream/4.5 ${dots.join("")}\ncream o 0 0 34`,
    name === null ? CAP : svg("text", { y: 17, "font-size": 48, fill: "var(--on-card)" }, mark),
  );
}
