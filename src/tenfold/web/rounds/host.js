// The big screen. It keeps the round's time, so the fog waits whenever the class can't see it.

import { call } from "../net/api.js";
import { button, iconButton, toggle } from "../ui/controls.js";
import { confirmed, sheet } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t, tn, withNodes } from "../ui/i18n.js";
import { joinSteps, publicLink } from "../ui/links.js";
import { announce, complain } from "../ui/notices.js";
import { bdi } from "../ui/parts.js";
import { sound } from "../ui/sound.js";
import { leaders, played, progress, teamName } from "./parts.js";
import { scene } from "./scene.js";

/** @import { Operations, RoundPlayer } from "../net/types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Frame, Side } from "./parts.js" */
/** @typedef {Operations["lead_round"]["args"]["action"]} Step */

const RETRY_MS = 2000;

/**
 * @param {Frame} frame
 * @param {(frame: Frame) => void} take
 * @param {AbortSignal} signal
 * @returns {Promise<Side>}
 */
export async function host(frame, take, signal) {
  const { id, code } = frame;
  const [{ address }, steps] = await Promise.all([publicLink(), joinSteps(`#/r/${code}`, code)]);
  const view = scene(signal);
  const names = h("ul", { class: "bare round-names", "aria-label": t("Players") });
  const listed = h("ul", { class: "bare round-names" });
  const door = h("div", { class: "round-door" }, h("div", { class: "round-board" }, steps), names);
  const boards = h("div", { class: "round-boards" });
  const where = h("p", { class: "round-progress" });
  const status = h("p", { class: "round-status" });
  const clock = h("div", { class: "round-clock" });
  const main = /** @type {HTMLButtonElement} */ (
    button(null, () => lead(nextStep(frame)[0]), { kind: "primary" })
  );
  const reveal = button(t("Show the word"), () => lead("show"));
  const manage = button(t("Players"), openPlayers, { kind: "quiet" });
  const end = button(t("End"), finish, { kind: "quiet" });
  const again = button(t("Another round"), "#/rounds/new", { kind: "primary" });
  const late = withNodes(t("Join at {address} with {code}"), {
    address: bdi(address),
    code: h("strong", null, code),
  });
  const element = h(
    "div",
    { class: "round round-host" },
    h(
      "header",
      { class: "cabin" },
      iconButton("back", t("Home"), "#/"),
      h("h1", { tabindex: -1, dir: "auto" }, frame.title),
      h("p", { class: "round-late" }, late),
    ),
    h("main", null, view.element, door, boards, clock),
    h("footer", null, where, status, manage, end, reveal, main, again),
  );
  let timer = 0;
  let timed = "";
  let live = true;
  signal.addEventListener("abort", () => clearTimeout(timer));

  /** @param {Step} action */
  async function lead(action) {
    take(await call("lead_round", { id, action, word: frame.word, clearing: frame.clearing }));
  }

  async function finish() {
    const detail = t("The scores so far will stand.");
    if (await confirmed(t("End the round now?"), detail, t("End the round"), t("Play on"))) await lead("end");
  }

  /** @param {RoundPlayer} player */
  async function remove({ seat, name }) {
    const detail = t("They can go on, but only under a plain name such as “Player 7”.");
    if (!(await confirmed(t("Remove {name}?", { name }), detail, t("Remove"), t("Keep")))) return;
    take(await call("remove_player", { id, seat }));
  }

  function openPlayers() {
    const admit = (/** @type {boolean} */ open) => lead(open ? "unlock" : "lock").catch(complain);
    sheet(t("Players"), [
      toggle(t("Let new players join"), !frame.locked, admit),
      h("p", { class: "muted" }, t("Choose a name to remove it.")),
      listed,
    ]);
  }

  function keepTime() {
    const { stage, word, clearing, seconds, paused } = frame;
    const due = stage === "fog" && seconds && live && !paused ? `${word} ${clearing}` : "";
    if (due === timed) return;
    timed = due;
    clearTimeout(timer);
    fill(clock, due && h("div", { style: { "animation-duration": `${seconds}s` } }));
    const clear = () =>
      lead("clear").catch(() => {
        if (timed === due && !signal.aborted) timer = setTimeout(clear, RETRY_MS);
      });
    if (due) timer = setTimeout(clear, 1000 * (seconds ?? 0));
  }

  /** A name, after its team's if it is the first of them. @type {(player: RoundPlayer, at: number, all: RoundPlayer[]) => Child} */
  function chip(player, at, all) {
    const { name, team } = player;
    const onclick = () => remove(player).catch(complain);
    return [
      team !== null && team !== all[at - 1]?.team && h("li", { class: "round-team" }, teamName(team)),
      h(
        "li",
        null,
        h("button", { type: "button", "aria-label": t("Remove {name}", { name }), onclick }, bdi(name)),
      ),
    ];
  }

  return {
    element,

    live(now) {
      live = now;
      keepTime();
    },

    draw(next, before) {
      frame = next;
      const { stage, roster, called, players } = frame;
      const moved = stage !== before?.stage || frame.word !== before.word;
      const regrouped = JSON.stringify(roster) !== JSON.stringify(before?.roster);
      element.dataset.stage = stage;
      door.hidden = stage !== "lobby";
      boards.hidden = stage === "lobby" || stage === "fog";
      if (moved || regrouped) fill(boards, leaders(frame), played(frame));
      const byTeam = roster?.toSorted((one, other) => (one.team ?? 0) - (other.team ?? 0));
      if (regrouped) for (const list of [names, listed]) fill(list, byTeam?.map(chip));
      view.draw(frame);
      where.textContent = progress(frame);
      status.textContent = frame.sign
        ? tn("{n} of {players} has called it", "{n} of {players} have called it", called, { players })
        : tn("{n} player", "{n} players", players);
      main.textContent = nextStep(frame)[1];
      main.disabled = stage === "lobby" && !players;
      main.hidden = stage === "over";
      again.hidden = stage !== "over";
      reveal.hidden = stage !== "fog";
      end.hidden = !frame.sign;
      keepTime();
      if (!before) return;
      if (moved) sound(stage === "over" ? "win" : stage === "shown" ? "right" : "bell");
      else if (frame.clearing !== before.clearing) sound("open");
      else if (called > before.called || players > before.players) sound("tap");
      if (moved && frame.sign?.answer) {
        view.cheer();
        announce(t("The word was {word}.", { word: frame.sign.answer }));
      }
    },
  };
}

/**
 * What the main button does, and its label.
 * @param {Frame} frame
 * @returns {[Step, string]}
 */
function nextStep({ stage, word, words, seconds, paused }) {
  if (stage === "lobby") return ["start", t("First word")];
  if (stage !== "fog") return ["start", word < words ? t("Next word") : t("Finish")];
  if (!seconds) return ["clear", t("Clear some fog")];
  return paused ? ["resume", t("Go on")] : ["pause", t("Pause")];
}
