import { GAMES, isPerson, lastSetup, startGame } from "../game/games.js";
import { call, online } from "../net/api.js";
import { refusedWith } from "../net/refusal.js";
import { button, iconButton } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { icon, logo } from "../ui/icons.js";
import { reason, toast } from "../ui/notices.js";
import { go } from "../ui/page.js";
import { listed, plural, today } from "../ui/text.js";
import { ART } from "./home-art.js";
import { gameLists } from "./home-games.js";
import { importRecord } from "./records.js";
import { openSettings } from "./settings.js";

/** @import { Setup } from "../game/games.js" */
/** @import { IconName } from "../ui/icons.js" */

await Promise.all(["home", "home-lists"].map((name) => loadStyles(`./${name}.css`, import.meta.url)));

const PITCHES = { phase10: "Sets, runs and a well-timed Skip.", eureka: "Roll, peek, and guess the word." };

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { signal }) {
  document.title = "Tenfold";
  const head = h(
    "header",
    { class: "home-head" },
    logo(),
    h("h1", { tabindex: -1 }, "Tenfold"),
    iconButton("chart", "Statistics", "#/statistics"),
    iconButton("settings", "Settings", openSettings),
  );
  const more = h(
    "nav",
    { class: "home-more home-list", "aria-label": "More" },
    online && shortcut("people", "Invite friends to play", inviteFriends),
    online && shortcut("link", "Join with a code", "#/join"),
    shortcut("list", "Your word lists", "#/lists"),
    shortcut("upload", "Import a game", importRecord),
    shortcut("shield", "How you know it’s fair", "#/fairness"),
  );
  const footer = h(
    "footer",
    { class: "home-foot" },
    h("p", null, "No ads and no accounts. Every move is saved."),
    h("p", null, "Tenfold is not affiliated with or endorsed by the owners of Phase 10 or Eureka."),
  );
  const body = h(
    "main",
    { class: "home-grid" },
    tile("phase10"),
    tile("eureka"),
    daily(),
    gameLists(signal),
    more,
  );
  fill(root, h("div", { class: "page wide stack" }, head, body, footer));
  if (!online) footer.append((await import("../offline/install.js")).offlineNote());
}

/** @param {keyof typeof GAMES} game */
function tile(game) {
  const { title } = GAMES[game];
  const setup = lastSetup(game);
  async function play() {
    try {
      await startGame(setup, { replace: false });
    } catch (error) {
      if (!refusedWith(error, 404, 422)) throw error;
      // The remembered setup no longer works, as when its word list was deleted.
      toast(reason(error));
      go(`#/new/${game}`);
    }
  }
  return h(
    "section",
    { class: `home-tile home-${game}`, "aria-label": title },
    ART[game](),
    h("h2", null, title),
    h("p", { class: "home-pitch" }, PITCHES[game]),
    h("p", { class: "home-setup" }, summary(setup)),
    h(
      "div",
      { class: "home-actions" },
      button("Play", play, { icon: "play", class: "home-play", "aria-label": `Play ${title}` }),
      button("Set up", `#/new/${game}`, { kind: "quiet", "aria-label": `Set up ${title}` }),
      button("Learn", `#/learn/${game}`, { kind: "quiet", "aria-label": `Learn ${title}` }),
    ),
  );
}

/**
 * What Play will start, such as "Classic · 2 normal computers".
 * @param {Setup} setup
 */
function summary({ game, seats, options, list }) {
  const others = seats.slice(1);
  const friends = others.filter(isPerson);
  const computers = others.filter((kind) => !isPerson(kind));
  const level = new Set(computers).size === 1 ? `${computers[0]} ` : "";
  const company = [
    friends.length ? plural(friends.length, "friend") : "",
    computers.length ? plural(computers.length, `${level}computer`) : "",
  ].filter(Boolean);
  const { phases = 10, ...rules } = options;
  const length = phases < 10 ? `Quick, ${plural(phases, "phase")}` : "Classic";
  const modes = {
    phase10: Object.keys(rules).length ? "House rules" : length,
    eureka: options.match ? plural(options.match, "word") : list ? "Your words" : "Classic",
  };
  return `${modes[game]} · ${company.length ? listed(company) : "solo"}`;
}

function inviteFriends() {
  const about = "Set the table, and you get a link, a code and a QR code to share. Nobody needs an account.";
  const games = Object.entries(GAMES).map(([game, { title }]) =>
    button(title, `#/new/${game}?friends`, { kind: "large" }),
  );
  sheet("Invite friends to play", [
    h("p", { class: "muted" }, about),
    h("div", { class: "row fill" }, games),
  ]);
}

function daily() {
  const note = h("span", { class: "home-note" }, "The same five words for everyone");
  const flame = h("span", { class: "badge home-streak", hidden: true });
  call("statistics", { today: today() }).then(
    ({ eureka: { daily } }) => {
      if (daily.today === "started") note.textContent = "Pick up where you left off";
      if (daily.today === "done") note.textContent = "Done for today";
      fill(flame, icon("flame"), daily.streak, h("span", { class: "visually-hidden" }, "-day streak"));
      flame.hidden = !daily.streak;
    },
    // The list of games meets the same trouble, and reports it.
    () => {},
  );
  const now = new Date();
  const month = now.toLocaleDateString("en", { month: "short" });
  return h(
    "a",
    { class: "home-daily home-list home-row", href: "#/daily" },
    h("span", { class: "home-date", "aria-hidden": true }, h("span", null, month), now.getDate()),
    h("span", { class: "home-words" }, h("strong", null, "Daily Eureka"), note),
    flame,
    icon("right"),
  );
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {import("../ui/controls.js").Action} action
 */
function shortcut(name, label, action) {
  return button(label, action, { kind: "quiet", icon: name });
}
