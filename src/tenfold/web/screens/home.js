import { garland } from "../art/flowers.js";
import { canalScene } from "../art/scene.js";
import { online } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { button, iconButton } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { fill, h, loadStyles, styled } from "../ui/dom.js";
import { openSettings } from "../ui/settings.js";
import { gameLists } from "./home-games.js";

/** @import { Offer } from "../games/index.js" */

loadStyles("./home.css", import.meta.url);

/** Games to carry on with go above the offers, so wait a little for them: nothing should move under a finger. */
const LIST_WAIT_MS = 700;

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { signal, games, places: all }) {
  document.title = "Tenfold";
  const { running, finished, ready, refresh } = gameLists(games, signal);
  const [places] = await Promise.all([
    styled(
      Promise.all(
        all.flatMap(
          (place) =>
            place.offers?.().then(
              ({ offers }) =>
                () =>
                  offers(place),
            ) ?? [],
        ),
      ),
    ),
    Promise.race([ready, new Promise((resolve) => setTimeout(resolve, LIST_WAIT_MS))]),
  ]);
  const boards = places.flatMap((place, paint) => place().map((offer) => signboard(offer, paint)));
  const head = h(
    "header",
    { class: "home-head" },
    canalScene(),
    h("h1", { tabindex: -1 }, "Tenfold"),
    iconButton("chart", "Statistics", "#/statistics", { kind: "" }),
    iconButton("settings", "Settings", openSettings, { kind: "" }),
  );
  const footer = h(
    "footer",
    { class: "home-foot" },
    h("span", { class: "home-garland" }, garland()),
    h("p", null, "No ads and no sign-up. Every move is saved."),
  );
  const post = signpost(games, refresh);
  const body = h(
    "main",
    { class: "page home-grid" },
    running,
    h("div", { class: "home-offers" }, boards),
    post,
    finished,
  );
  fill(root, h("div", { class: "bank wide" }, head, body, footer));
  if (!online) footer.append((await import("../offline/install.js")).offlineNote());
  else ready.then(() => keepSafe(finished, post)).catch(() => {});
}

/**
 * A player who has finished a game has something to lose.
 * @param {HTMLElement} finished
 * @param {HTMLElement} post The offer of a recovery phrase goes above it.
 */
async function keepSafe(finished, post) {
  if (finished.hidden) return;
  if (!recall("asked to persist", false)) {
    // Some browsers put this question to the player, so it is asked once.
    remember("asked to persist", true);
    navigator.storage?.persist?.().catch(() => {});
  }
  if (recall("phrase offered", false)) return;
  post.before((await (await styled(import("../profile/phrase.js"))).safekeeping()) ?? "");
}

/**
 * @param {Offer} offer
 * @param {number} paint
 */
function signboard(offer, paint) {
  const element = h("section", { class: "home-offer", "data-paint": paint % 3 });
  /** @param {Offer} shown */
  function draw({ title, note, art, play, label = "Play", badge, more = [] }) {
    const focused = [...element.querySelectorAll(".button")].indexOf(document.activeElement ?? element);
    const main = button(label, play, { icon: "play", class: "home-play", "aria-label": `${label} ${title}` });
    const tags = more.map(({ label, action }) =>
      button(label, action, { kind: "small", class: "home-tag", "aria-label": `${label}: ${title}` }),
    );
    const words = h("div", null, h("h2", null, title), h("p", null, note));
    const board = h(
      "div",
      // The whole board is a larger target for its button.
      { class: "sign home-board", onclick: () => main.click() },
      h("span", { class: "home-art" }, art),
      words,
      badge && h("span", { class: "badge" }, badge),
    );
    element.setAttribute("aria-label", title);
    fill(element, board, h("div", { class: "home-tags" }, main, h("div", null, tags)));
    [main, ...tags][focused]?.focus();
  }
  draw(offer);
  // The list of games meets the same trouble, and reports it.
  offer.later?.then((changes) => draw({ ...offer, ...changes })).catch(() => {});
  return element;
}

/** @param {() => void} onImported */
function signpost(games, onImported) {
  /** @type {(name: import("../ui/icons.js").IconName, label: string, action: import("../ui/controls.js").Action) => Element} */
  const arm = (name, label, action) => button(label, action, { kind: "quiet", icon: name });
  return h(
    "nav",
    { class: "home-post", "aria-label": "More" },
    online && arm("people", "Invite friends to play", () => inviteFriends(games)),
    online && arm("link", "Join with a code", "#/join"),
    arm("list", "Your word lists", "#/lists"),
    arm("person", "Your profile", "#/profile"),
    arm("upload", "Import games", async () => (await import("../game/records.js")).openImport(onImported)),
    arm("shield", "How you know it’s fair", "#/fairness"),
  );
}

function inviteFriends(all) {
  const about = "Set the table, and you get a link, a code and a QR code to share. Nobody needs an account.";
  const games = Object.entries(all).map(([game, { title }]) =>
    button(title, `#/new/${game}?friends`, { kind: "primary large" }),
  );
  sheet("Invite friends to play", [h("p", null, about), h("div", { class: "row fill" }, games)]);
}
