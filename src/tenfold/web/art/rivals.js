// Who the rivals are, what they say, and the faces of everybody at a table.

import { svg } from "../ui/dom.js";
import { PORTRAITS } from "./faces.js";
import { seatPaint } from "./paints.js";
import { picture, times } from "./paper.js";

/** @typedef {import("./faces.js").Mood} Mood */
/** @typedef {"hello" | "deliver" | "out" | "win" | "lose"} Moment When a rival speaks, of its own doings. */

/** @type {Record<string, {name: string, plays: string, lines: Record<Moment, string[]>}>} */
export const RIVALS = {
  vole: {
    name: "Vole",
    plays: "Grabs the light order and hurries out",
    lines: {
      hello: ["Can't stop! Well, one game.", "Ready? I've been ready ages!", "Short legs, quick trips!"],
      deliver: ["Done! What's next?", "Little and often!", "Coming through!"],
      out: ["Out! Ring the bell!", "Last call! Hurry, hurry!"],
      win: ["First! And home for tea.", "Small boat, long lead."],
      lose: ["Oh, whiskers. Again, quick!", "I hurried the wrong way."],
    },
  },
  otter: {
    name: "Otter",
    plays: "Goes for whatever is nearest",
    lines: {
      hello: ["Lovely day for it.", "I'll see what floats by.", "The water's lovely today."],
      deliver: ["That'll do nicely.", "Look what drifted in!", "Splash!"],
      out: ["Oh! Empty paws.", "That's me done. Last call!"],
      win: ["Did I win? How nice!", "I only went with the flow."],
      lose: ["Well swum, you!", "Never mind. Time for a dip."],
    },
  },
  heron: {
    name: "Heron",
    plays: "Waits for the heavy order",
    lines: {
      hello: ["I am in no hurry.", "Do go ahead. I shall wait.", "I don't stoop for minnows."],
      deliver: ["There. Worth the wait.", "All in good time.", "Just so."],
      out: ["Last call, I believe.", "And that concludes it."],
      win: ["Patience, you see.", "Slowly, then all at once."],
      lose: ["I may have waited too long.", "Hm. Most nimble of you."],
    },
  },
  fox: {
    name: "Fox",
    plays: "Covers what you want",
    lines: {
      hello: ["Collecting anything nice?", "Don't mind me. Only looking.", "After you. I insist."],
      deliver: ["Oh, did you want those?", "Neatly done, if I say so.", "Finders keepers."],
      out: ["Last call. Such a pity.", "Caught you napping?"],
      win: ["Was I in your way? Sorry.", "Your eyes gave you away."],
      lose: ["Outfoxed. How awkward.", "You kept that one quiet."],
    },
  },
  kingfisher: {
    name: "Kingfisher",
    plays: "Counts cards, and does whichever is best",
    lines: {
      hello: ["I see every card go by.", "Show me your best.", "Blink, and you'll miss me."],
      deliver: ["As counted.", "Straight in.", "Right on time."],
      out: ["Three, two, one, none.", "Last call. Make it count."],
      win: ["It all added up.", "Close. Do try again."],
      lose: ["I didn't count on that.", "Well played, skipper."],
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
  const mark = /^Player (\d)$/.exec(name ?? "")?.[1] ?? first?.segment.toUpperCase();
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
