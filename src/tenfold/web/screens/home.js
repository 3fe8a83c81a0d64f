// The home screen. It draws at once from what this browser remembers, and fills in as answers come.

import { garland } from "../art/flowers.js";
import { canalScene } from "../art/scene.js";
import { call, online } from "../net/api.js";
import { whoButton } from "../profile/chip.js";
import { recall, remember } from "../state/storage.js";
import { button, iconButton } from "../ui/controls.js";
import { fill, h, loadStyles, styled } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { every } from "../ui/page.js";
import { columns, para } from "../ui/parts.js";
import { today } from "../ui/text.js";
import { dailyBoard, signboard } from "./home-boards.js";
import { gameLists } from "./home-games.js";

/** @import { Game, Games } from "../games/index.js" */
/** @import { Listing } from "../net/api.js" */

loadStyles("./home.css", import.meta.url);

/** How often to look whether the date has changed. */
const CLOCK_MS = 10_000;

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { signal, games, places }) {
  document.title = "Tenfold";
  const offering = Object.entries(games).flatMap(([name, game]) => loadOffer(name, game) ?? []);
  const otherBoards = places
    .filter(({ needsServer }) => online || !needsServer)
    .flatMap((place) => place.offers?.().then(({ offer }) => signboard(offer)) ?? []);
  const [offered, others] = await styled(Promise.all([Promise.all(offering), Promise.all(otherBoards)]));
  const isPupil = online && recall("homework", []).length > 0;
  const homework = isPupil && (await styled(import("../classes/home.js"))).homework(signal);
  signal.throwIfAborted();
  const gameBoards = offered.map(({ board }) => board);
  const boards = [...gameBoards, ...others];
  const dailies = dailyBoard(offered.flatMap(({ daily }) => daily ?? []));
  const lists = gameLists(games, signal, flagBoards, refresh);
  const post = signpost(games, refresh);
  let asked = 0;

  /** @type {(all: Listing[], awaiting: Listing[]) => void} */
  function flagBoards(all, awaiting) {
    offered.forEach(({ name, board }, place) => {
      const turns = awaiting.filter(({ game }) => game === name).length;
      if (turns) board.flag(tn("{n} game awaits you", "{n} games await you", turns));
      else board.flag(place === 0 && !all.length ? t("New here? Try this") : "");
    });
  }

  async function refresh() {
    const mine = ++asked;
    const standings = call("dailies", { today: today() }).then(
      (answer) => mine === asked && dailies.draw(answer),
      // The list of games meets the same trouble, and reports it.
      () => {},
    );
    await Promise.all([
      standings,
      lists.refresh({ afresh: true }),
      ...boards.map((board) => board.refresh()),
    ]);
  }

  const ready = refresh();
  dailies.draw({});
  whenStale(refresh, signal);
  const settings = async () => (await import("../ui/settings.js")).openSettings();
  const languages = async () => (await import("../ui/languages.js")).openLanguages();
  const head = h(
    "header",
    { class: "home-head" },
    canalScene(),
    h("h1", { tabindex: -1 }, "Tenfold"),
    whoButton(signal, { class: "home-who" }),
    iconButton("globe", t("Language"), languages, { kind: "", class: "home-language" }),
    iconButton("chart", t("Statistics"), "#/statistics", { kind: "" }),
    iconButton("settings", t("Settings"), settings, { kind: "" }),
  );
  const footer = h(
    "footer",
    { class: "home-foot" },
    h("span", { class: "home-garland" }, garland()),
    para(t("No ads and no sign-up. Every move is saved.")),
  );
  const [gameGrid, otherGrid] = [gameBoards, others].map((some) => {
    const elements = some.map(({ element }) => element);
    return h("div", { class: "columns home-offers" }, elements);
  });
  const body = h(
    "main",
    { class: "page stack home-grid" },
    gameGrid,
    lists.running,
    dailies.element,
    otherGrid,
    h("div", { class: "stack home-rest" }, post, lists.finished),
  );
  fill(root, h("div", { class: "bank wide" }, head, homework, body, footer));
  ready.then(() => offerInstall(lists, refresh)).catch(() => {});
  if (!online) footer.append((await import("../offline/install.js")).offlineNote());
  else ready.then(() => keepSafe(lists.finished, post)).catch(() => {});
}

/**
 * A game's signboard and its daily.
 * @param {string} name
 * @param {Game} game
 */
function loadOffer(name, game) {
  const { title, about, daily: address } = game;
  const more = [
    // Translators: a small button that opens a new game's options. One short word if possible.
    { label: t("Set up"), action: `#/new/${name}` },
    { label: t("Learn"), action: `#/learn/${name}` },
  ];
  return game.offers?.().then(({ offer, playDaily }) => {
    const board = signboard(() => ({ title, about, more, ...offer(game) }));
    return { name, board, daily: address ? { name, title, art: board.art, address, play: playDaily } : null };
  });
}

/**
 * Call back whenever something may have changed without this screen's knowing.
 * @param {() => unknown} refresh
 * @param {AbortSignal} signal
 */
function whenStale(refresh, signal) {
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && refresh(), { signal });
  addEventListener("online", refresh, { signal });
  // One timer set for midnight would be late after a sleep, and wrong after a change of time zone.
  let date = today();
  every(CLOCK_MS, signal, () => {
    if (date === today()) return;
    date = today();
    refresh();
  });
}

/**
 * Only Apple's browsers have `standalone`, and only they forget a site that is not installed.
 * @param {{running: HTMLElement, finished: HTMLElement}} lists
 * @param {() => void} onImported
 */
async function offerInstall({ running, finished }, onImported) {
  if (!("standalone" in navigator)) return;
  const { safariNote } = await import("../profile/safari.js");
  running.after(safariNote(!running.hidden || !finished.hidden, onImported) ?? "");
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

/** @type {(games: Games, onImported: () => void) => HTMLElement} */
function signpost(games, onImported) {
  /** @type {(name: import("../ui/icons.js").IconName, label: string, action: import("../ui/controls.js").Action) => Element} */
  const arm = (name, label, action) => button(label, action, { kind: "quiet", icon: name });
  return h(
    "nav",
    { class: "home-post", "aria-label": t("More") },
    online && arm("people", t("Invite friends to play"), () => inviteFriends(games)),
    online && arm("link", t("Join with a code"), "#/join"),
    arm("list", t("Your word lists"), "#/lists"),
    arm("person", t("Your profile"), "#/profile"),
    arm("upload", t("Import games"), async () => (await import("../game/records.js")).openImport(onImported)),
    arm("shield", t("How you know it’s fair"), "#/fairness"),
  );
}

/** @param {Games} games */
async function inviteFriends(games) {
  const { sheet } = await import("../ui/dialogs.js");
  const about = t(
    "Set the table, and you get a link, a code and a QR code to share. Nobody needs an account.",
  );
  const choices = Object.entries(games).map(([name, { title }]) =>
    button(title, `#/new/${name}?friends`, { kind: "primary large" }),
  );
  sheet(t("Invite friends to play"), [para(about), columns("9.5rem", choices)]);
}
