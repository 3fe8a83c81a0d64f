import { svg } from "../ui/dom.js";

/** @param {import("../ui/dom.js").Child[]} parts */
function picture(...parts) {
  return svg("svg", { class: "home-art", viewBox: "0 0 160 120", "aria-hidden": true }, parts);
}

function cards() {
  const run = Object.entries({ blue: 7, green: 8, yellow: 9, red: 10 });
  return picture(
    run.map(([colour, number], place) =>
      svg(
        "g",
        { transform: `rotate(${place * 14 - 22} 80 172)`, style: { color: `var(--${colour})` } },
        svg("rect", { class: "art-face", x: 53, y: 14, width: 54, height: 78, rx: 7 }),
        svg("path", { fill: "currentColor", d: "M57 72l46-14v26a4 4 0 0 1-4 4H61a4 4 0 0 1-4-4z" }),
        svg(
          "text",
          { x: place < 3 ? 67 : 80, y: place < 3 ? 39 : 48, "font-size": place < 3 ? 23 : 30 },
          number,
        ),
      ),
    ),
  );
}

function windows() {
  const panes = ["A", null, "A", "!"].map((letter, place) =>
    svg(
      "g",
      { transform: `translate(${10 + place * 36} 14)` },
      svg("rect", { class: letter ? "art-face" : "art-shut", width: 32, height: 42, rx: 6 }),
      svg(
        "text",
        { class: letter ? "" : "art-number", x: 16, y: letter ? 30 : 27, "font-size": letter ? 24 : 17 },
        letter ?? place + 1,
      ),
    ),
  );
  /** @type {(transform: string, look: string, pips: string) => SVGElement} */
  const die = (transform, look, pips) =>
    svg(
      "g",
      { transform, class: look },
      svg("rect", { class: "art-face", x: -18, y: -18, width: 36, height: 36, rx: 8 }),
      svg("path", { class: "art-pips", d: pips }),
    );
  return picture(
    panes,
    die("translate(66 88) rotate(-12)", "art-used", "M-9-9h0M0 0h0M9 9h0"),
    die("translate(113 86) rotate(14)", "", "M-9-9h0M9-9h0M0 0h0M-9 9h0M9 9h0"),
  );
}

/** The picture on each game's tile. */
export const ART = { phase10: cards, eureka: windows };
