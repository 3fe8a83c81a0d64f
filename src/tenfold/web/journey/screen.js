// The Long Cut's screen. `#/journey/2-3` opens it with that lock's card.

import { boat } from "../art/boats.js";
import { myPaint } from "../art/paints.js";
import { recall, remember } from "../state/storage.js";
import { button, iconButton } from "../ui/controls.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { sound, tuneFor } from "../ui/sound.js";
import { openLock } from "./card.js";
import { drawMap } from "./map.js";
import { fetchPaint, newPaints, openPaints } from "./paint.js";
import { tally } from "./parts.js";
import { loadJourney } from "./progress.js";

loadStyles("./map.css", import.meta.url);
loadStyles("./screen.css", import.meta.url);

const wide = matchMedia("(min-width: 760px)");

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [asked], signal, games }) {
  const [journey] = await Promise.all([loadJourney(), fetchPaint()]);
  if (signal.aborted) return;
  const { levels, stars, most } = journey;
  const next = levels.find((lock) => lock.id === journey.next);
  const here = next ? levels.indexOf(next) : levels.length;
  const nearest = next ?? levels[levels.length - 1];
  let chosen = levels.find((lock) => lock.id === asked);
  /** @param {typeof levels[0]} lock */
  const onPick = (lock) => {
    chosen = undefined;
    openLock(journey, lock, games[lock.game].title);
  };
  // Coming back from the game should show the map, and not the card again.
  if (asked) history.replaceState(null, "", "#/journey");
  document.title = `${t("The Long Cut")} · Tenfold`;
  tuneFor(nearest.reach);

  const main = h("main");
  const shed = button(
    [],
    () => {
      openPaints(stars, repaint);
      repaint();
    },
    { class: "journey-paint", "aria-label": t("Paint your boat") },
  );
  const head = h(
    "header",
    { class: "cabin journey-head" },
    iconButton("back", t("Home"), "#/"),
    h("h1", { tabindex: -1 }, t("The Long Cut")),
    tally(stars, most),
  );
  // Once the sea is reached, what is left to do is the first lock with a star to win.
  const offered = next ?? levels.find((lock) => lock.stars < 3);
  const number = offered ? levels.indexOf(offered) + 1 : 0;
  const onward = offered
    ? button(
        next ? t("Lock {number}", { number }) : t("Stars at lock {number}", { number }),
        () => onPick(offered),
        {
          kind: "primary large",
          icon: "play",
        },
      )
    : button(t("Daily deal"), "#/daily-deal", { kind: "primary large" });
  fill(root, head, main, h("nav", { class: "journey-foot", "aria-label": t("Journey") }, shed, onward));

  function draw() {
    const drawn = drawMap(journey, { wide: wide.matches, here, onPick });
    fill(main, drawn.element);
    drawn.buttons[levels.indexOf(chosen ?? nearest)].scrollIntoView({ block: "center" });
    return drawn;
  }

  function repaint() {
    fill(
      shed,
      boat({ paint: myPaint() }),
      newPaints(stars).length > 0 && h("span", { class: "badge" }, t("New")),
    );
    map.repaint();
  }

  let map = draw();
  repaint();
  wide.addEventListener(
    "change",
    () => {
      map = draw();
    },
    { signal },
  );

  const seen = Math.max(recall("journey.seen", 0), here - 2);
  remember("journey.seen", here);
  if (seen < here) sound("chug");
  const arrived = seen < here ? map.sail(seen) : Promise.resolve();
  arrived.then(() => {
    if (!chosen || signal.aborted || document.querySelector("dialog[open]")) return;
    // Closing the card gives the focus back to its lock.
    map.buttons[levels.indexOf(chosen)].focus({ preventScroll: true });
    onPick(chosen);
  });
}
