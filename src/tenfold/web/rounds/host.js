// The big screen. It keeps the round's time, so the fog waits whenever the class can't see it.

import { linkCard } from "../game/invite.js";
import { call } from "../net/api.js";
import { button, iconButton, toggle } from "../ui/controls.js";
import { confirm, sheet } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t, tn, withNodes } from "../ui/i18n.js";
import { announce, complain } from "../ui/notices.js";
import { sound } from "../ui/sound.js";
import { leaders, played, progress, teamName } from "./parts.js";
import { scene } from "./scene.js";

/** @import { Frame, Side } from "./parts.js" */
/** @typedef {import("../net/types.js").Operations["lead_round"]["args"]["action"]} Step */

const RETRY_MS = 2000;

/**
 * @param {Frame} frame
 * @param {(frame: Frame) => void} take
 * @param {AbortSignal} signal
 * @returns {Promise<Side>}
 */
export async function host(frame, take, signal) {
  const { id, code } = frame;
  const card = await linkCard(`#/r/${code}`);
  const link = new URL(card.querySelector("input")?.value ?? document.baseURI);
  const address = `${link.host}${link.pathname.replace(/\/$/, "")}`;
  const view = scene(signal);
  const names = h("ul", { class: "round-names", "aria-label": t("Players") });
  const listed = h("ul", { class: "round-names" });
  const door = wayIn(card, address, code, names);
  const boards = h("div", { class: "round-boards" });
  const where = h("p", { class: "round-progress" });
  const status = h("p", { class: "round-status" });
  const clock = h("div", { class: "round-clock" });
  const main = /** @type {HTMLButtonElement} */ (
    button(null, () => lead(nextStep(frame)[0]), { kind: "primary" })
  );
  const reveal = button(t("Show the word"), () => lead("show"));
  const end = button(t("End"), finish, { kind: "quiet" });
  const again = button(t("Another round"), "#/rounds/new", { kind: "primary" });
  const late = withNodes(t("Join at {address} with {code}"), {
    address: h("bdi", null, address),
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
    h(
      "footer",
      null,
      where,
      status,
      button(t("Players"), openPlayers, { kind: "quiet" }),
      end,
      reveal,
      main,
      again,
    ),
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
    const asked = { detail: t("The scores so far will stand."), yes: t("End the round"), no: t("Play on") };
    if (await confirm(t("End the round now?"), asked)) await lead("end");
  }

  /** @param {import("../net/types.js").RoundPlayer} player */
  async function remove({ seat, name }) {
    const detail = t("They can go on, but only under a plain name such as “Player 7”.");
    if (!(await confirm(t("Remove {name}?", { name }), { detail, yes: t("Remove"), no: t("Keep") }))) return;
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

  /** @param {import("../net/types.js").RoundPlayer[]} roster */
  const chips = (roster) =>
    roster
      .toSorted((one, other) => (one.team ?? 0) - (other.team ?? 0))
      .map((player, place, all) => [
        player.team !== null &&
          player.team !== all[place - 1]?.team &&
          h("li", { class: "round-team" }, teamName(player.team)),
        h(
          "li",
          null,
          h(
            "button",
            {
              type: "button",
              "aria-label": t("Remove {name}", { name: player.name }),
              onclick: () => remove(player).catch(complain),
            },
            h("bdi", null, player.name),
          ),
        ),
      ]);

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
      if (regrouped) for (const list of [names, listed]) fill(list, chips(roster ?? []));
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

/**
 * The way in, large enough to read from the back of a classroom.
 * @param {HTMLElement} card The link's card, whose QR code and advice are shown here.
 * @param {string} address
 * @param {string} code
 * @param {HTMLElement} names
 */
function wayIn(card, address, code, names) {
  const qr = card.querySelector(".invite-qr");
  const steps = h(
    "div",
    { class: "round-steps" },
    h("p", null, qr ? t("Scan the square, or go to") : t("Go to")),
    h("p", { class: "round-address" }, address),
    h("p", null, t("Choose “Join with a code”, and type")),
    h("p", { class: "sign round-code" }, code),
    card.querySelector(".invite-advice"),
  );
  return h("div", { class: "round-door" }, h("div", { class: "round-board round-ways" }, qr, steps), names);
}
