// A crew's page. Each part is drawn again only when what it shows has changed.

import { call } from "../net/api.js";
import { safekeeping } from "../profile/phrase.js";
import { recall } from "../state/storage.js";
import { changeDetector, h, refill } from "../ui/dom.js";
import { follow } from "../ui/follow.js";
import { t } from "../ui/i18n.js";
import { page } from "../ui/page.js";
import { stack } from "../ui/parts.js";
import { today } from "../ui/text.js";
import { dailies, goingOn, lately, newGame } from "./games.js";
import { crewHeader, members } from "./members.js";
import { headToHead, pastSeasons, thisSeason } from "./standings.js";

/** @import { Act, Crew } from "./shapes.js" */

const REFRESH_MS = 4000;

/**
 * Each part's heading, what it shows besides the members, and how. One that draws nothing is hidden.
 * @type {[string, (keyof Crew)[], import("./shapes.js").Part][][]}
 */
const COLUMNS = [
  [
    // Translators: the heading over a crew's unfinished games.
    [t("Going on"), ["games", "challenges"], goingOn],
    [t("New game"), [], newGame],
    [t("Today’s dailies"), ["dailies"], dailies],
    [t("Members"), ["former", "keeper_due"], members],
  ],
  [
    [t("This season"), ["seasons"], thisSeason],
    [t("Head to head"), ["ahead"], headToHead],
    [t("Past seasons"), ["seasons"], pastSeasons],
    [t("Lately"), ["games", "news"], lately],
  ],
];

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [id], signal, games }) {
  const ask = () => call("crew", { id, today: today() });
  const first = await ask();
  /** @type {Act} */
  const act = async (operation, args) => {
    const answer = await call(operation, { id, ...args });
    live.take(await ask());
    return answer;
  };
  const top = part(h("div"), ["name", "flag"], (crew) => crewHeader(crew, act));
  const parts = COLUMNS.map((column) =>
    column.map(([title, keys, draw]) =>
      part(h("section", { class: "panel stack", "aria-label": title }), keys, (crew) => {
        const content = draw(crew, act, games);
        return content && [h("h2", null, title), content];
      }),
    ),
  );
  /** @param {Crew} crew */
  function draw(crew) {
    for (const each of [top, ...parts.flat()]) each.draw(crew);
    if (!signal.aborted) document.title = `${crew.name} · Tenfold`;
  }
  const stacks = parts.map((column) => stack(column.map(({ element }) => element)));
  const grid = h("div", { class: "columns crew-columns" }, stacks);
  page(root, { title: t("Your crew"), wide: true }, top.element, grid);
  const live = follow(first, ask, draw, { ms: REFRESH_MS, signal });
  grid.before(live.trouble);
  // A place in a crew is something to lose.
  if (first.members.length > 1 && !recall("phrase offered", false)) grid.after((await safekeeping()) ?? "");
}

/**
 * @param {HTMLElement} element
 * @param {(keyof Crew)[]} keys
 * @param {(crew: Crew) => import("../ui/dom.js").Child} content
 */
function part(element, keys, content) {
  const changed = changeDetector();
  /** @param {Crew} crew */
  function draw(crew) {
    if (!changed(crew.members, ...keys.map((key) => crew[key]))) return;
    refill(element, content(crew));
    element.hidden = !element.firstChild;
  }
  return { element, draw };
}
