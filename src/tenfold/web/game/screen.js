// The frame around a game: the top bar, pausing, and news of the other players.

import { call } from "../net/api.js";
import { refusedWith } from "../net/refusal.js";
import { button, iconButton } from "../ui/controls.js";
import { fill, h, loadStyles, styled } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { complain, toast } from "../ui/notices.js";
import { deadEnd, go } from "../ui/page.js";
import { firstFingerprint } from "./fingerprint.js";
import { news } from "./news.js";
import { openHelp, openPause } from "./pause.js";
import { Session } from "./session.js";
import { sleepWhenIdle } from "./sleep.js";

/** @import { Table } from "./session.js" */
/** @typedef {Awaited<ReturnType<import("../games/index.js").Game["table"]>>["mount"]} Mount */

loadStyles("./game.css", import.meta.url);

/** @type {import("../main.js").Screen["show"]} */
export function show(root, route) {
  return openGame(root, route.params[0], route);
}

/**
 * Fill a screen with a game, after its lobby if it has one.
 * @param {HTMLElement} root
 * @param {string} id
 * @param {Pick<import("../main.js").Route, "signal" | "games">} route
 * @param {Mount} [mount] In place of the game's own, as for a guided hand.
 */
export async function openGame(root, id, { signal, games }, mount) {
  let first;
  try {
    first = await call("show", { id });
  } catch (error) {
    if (!refusedWith(error, 410)) throw error;
    const remove = () => call("remove", { id }).then(() => go("#/", { replace: true }));
    return deadEnd(root, t("This game is damaged"), error.message, button(t("Remove it"), remove));
  }
  const game = games[first.game];
  const session = new Session(first, signal, game);
  session.addEventListener("change", () => {
    if (!session.lost || root.querySelector(".dead-end")) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const unseated = refusedWith(session.lost, 403) && !first.watching;
    const title = unseated ? t("You no longer have this seat") : t("This table has closed");
    deadEnd(root, title, session.lost.message);
  });
  if (session.frame.status === "lobby") await (await styled(import("./lobby.js"))).waitInLobby(root, session);
  /** @type {Mount} */
  const mountTable = mount ?? (await styled(game.table())).mount;
  signal.throwIfAborted();
  firstFingerprint(session.frame);

  /** @type {Table | undefined} */
  let table;
  const { crew, watching } = session.frame;
  const pause = () => openPause(session, table?.paused?.());
  const help = () => openHelp(session);
  const title = h("h1", { tabindex: -1, class: game.floatingBar && "visually-hidden" }, game.title);
  const tableRoot = h("main", { class: "game-table" });
  const bar = h(
    "header",
    { class: "game-bar" },
    watching
      ? iconButton("back", t("Back to the crew"), `#/crew/${crew}`)
      : iconButton("home", t("Home"), "#/"),
    title,
    iconButton("help", t("How to play"), help),
    // Translators: opens the game's menu.
    iconButton("pause", t("Pause"), pause),
  );
  const frame = h(
    "div",
    { class: ["game", game.floatingBar && "game-floating"], "data-game": session.frame.game },
    bar,
    news(session, game.title),
    tableRoot,
  );
  if (crew) title.after((await styled(import("../crews/reactions.js"))).reactions(session, frame));
  if (watching && session.frame.status !== "over") toast(t("You are watching."));
  fill(root, frame);

  session.addEventListener("change", () => {
    const { busy, paused } = session;
    const { version, status } = session.frame;
    Object.assign(frame.dataset, { busy, paused, version, status });
  });
  table = await mountTable(tableRoot, session);
  session.onKey((event) => {
    if (event.defaultPrevented || !["Escape", "?"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "?") help().catch(complain);
    else pause();
  });
  if (session.solo && !watching) sleepWhenIdle(session);
  const { challenge } = session.frame;
  if (challenge) (await import("../challenges/closing.js")).watchClosing(session, challenge, signal);
  await session.attach(table);
}
