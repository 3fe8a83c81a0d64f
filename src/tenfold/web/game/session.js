import { call, watch } from "../net/api.js";
import { refusedWith } from "../net/refusal.js";
import { t } from "../ui/i18n.js";
import { hurry, wait } from "../ui/motion.js";
import { announce, complain, toast } from "../ui/notices.js";
import { go } from "../ui/page.js";
import { sound } from "../ui/sound.js";
import { isPerson } from "./games.js";
import { isLooking } from "./pace.js";

/** @import { AnyView, Frame, Step } from "../net/api.js" */

/**
 * What a game's `mount` returns.
 * - `step` shows one move, ending at `step.view`. It is awaited.
 * - `render` draws the settled game and takes input.
 * - `lead` gives the milliseconds to wait before a step, at normal speed.
 * - `paused` gives the game's part of the pause sheet.
 * @template {AnyView} [View=AnyView]
 * @template [Aids=unknown]
 * @typedef {{
 *   step(step: Step<View>): unknown,
 *   render(frame: Frame<View, Aids>): unknown,
 *   lead?(step: Step<View>): number,
 *   paused?(): import("../ui/dom.js").Child,
 * }} Table
 */

const COMPUTER_LEAD_MS = 550;
/** More steps than a round of turns makes: the player has been away, and wants to catch up. */
const LONG_BACKLOG = 24;
const KEYS_THAT_SKIP_NOTHING = ["Escape", "?", "Tab", "Shift", "Control", "Alt", "Meta"];
const RETRY_MS = [300, 700, 1500, 3000, 5000, 5000];

/**
 * One open game: keeps its frame current, sends moves, and shows each step once and in order.
 * It fires "change" when `frame`, `newest`, `busy`, `paused`, `live` or `connected` may have changed.
 * @template {AnyView} [View=AnyView]
 * @template [Aids=unknown]
 */
export class Session extends EventTarget {
  /** Whether updates are getting through. */
  live = true;
  /** The seats with a live connection, once known. @type {number[] | null} */
  connected = null;
  /** Why the game can no longer be shown. @type {Error | null} */
  lost = null;

  /** @type {Table<View, Aids> | null} */
  #table = null;
  /** @type {Frame<View, Aids>} */
  #newest;
  /** @type {Step<View>[]} */
  #steps = [];
  #sending = false;
  #playing = false;
  /** Whether the step being shown is somebody else's. */
  #watching = false;
  #playback = Promise.resolve();
  /** @type {Set<Promise<unknown>>} */
  #holds = new Set();

  /**
   * @param {Frame<View, Aids>} frame
   * @param {AbortSignal} signal Aborts when the player leaves.
   * @param {import("../games/index.js").Game} game Its descriptor.
   */
  constructor(frame, signal, game) {
    super();
    this.game = game;
    this.id = frame.id;
    this.signal = signal;
    /** The last frame that was rendered. While steps play, it is the one from before them. */
    this.frame = this.#newest = frame;
    const watcher = {
      since: () => this.#newest.version,
      looking: () => isLooking(this.#newest),
      frame: (/** @type {Frame} */ next) => this.accept(/** @type {Frame<View, Aids>} */ (next)),
      connected: (/** @type {number[]} */ connected) => this.#set({ connected }),
      live: (/** @type {boolean} */ live) => live === this.live || this.#set({ live }),
      refused: (/** @type {Error} */ lost) => this.#set({ lost }),
    };
    watch(this.id, watcher, signal);
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, (event) => this.#skipAhead(event), { capture: true, signal });
    }
    signal.addEventListener("abort", () => hurry(false));
  }

  /** Whether a move is on its way or steps are playing. Moves are ignored meanwhile. */
  get busy() {
    return this.#sending || this.#playing;
  }

  /** The latest frame that has arrived, which a pause or a run of steps may be holding back. */
  get newest() {
    return this.#newest;
  }

  get paused() {
    return this.#holds.size > 0;
  }

  /** Whether only one person plays. */
  get solo() {
    return this.frame.seats.filter((seat) => isPerson(seat.kind)).length === 1;
  }

  /** Whether people on other devices play. */
  get remote() {
    return this.frame.seats.some((seat) => isPerson(seat.kind) && !seat.mine);
  }

  /**
   * Whether a seat belongs to a person who is not connected.
   * @param {number} seat
   */
  isAway(seat) {
    const { kind, mine } = this.#newest.seats[seat] ?? {};
    return kind === "human" && !mine && this.connected?.includes(seat) === false;
  }

  /**
   * Start drawing on a table.
   * @param {Table<View, Aids>} table
   */
  attach(table) {
    this.#table = table;
    return this.#play();
  }

  /**
   * Make a move.
   * @param {string} move
   * @param {(reason: string) => void} [onIllegal] By default, a sound and a toast.
   * @returns {Promise<boolean>} Whether it was made, once it and the computers' replies have been shown.
   */
  move(move, onIllegal = refuse) {
    return this.#send("move", { move }, onIllegal);
  }

  /** @param {(reason: string) => void} onIllegal */
  undo(onIllegal) {
    return this.#send("undo", {}, onIllegal);
  }

  /**
   * Run any other operation on this game, such as "hint", "sheet" or "ask".
   * @type {import("../net/api.js").CallWithId}
   */
  call = (operation, args) => call(operation, /** @type {any} */ ({ id: this.id, ...args }));

  /**
   * Run an operation that answers with a frame, and take that in. It does not wait for the steps to be shown.
   * @param {"start" | "take_over" | "free_seat" | "stand_in" | "step_away" | "come_back" | "react" | "show"} operation
   * @param {any} [args]
   */
  async act(operation, args) {
    this.accept(await this.call(operation, args));
  }

  /** Go to the next game with the same people and rules. */
  async rematch() {
    go(`#/game/${this.frame.rematch ?? (await this.call("rematch")).id}`, { replace: true });
  }

  /** Go to where a new game is made: the game's crew or its new-game screen. */
  newGame() {
    const { crew, game } = this.frame;
    go(crew ? `#/crew/${crew}` : `#/new/${game}`);
  }

  /**
   * Stop showing steps until a promise settles, such as a sheet's `closed`.
   * @template T
   * @param {Promise<T>} promise
   */
  async pauseUntil(promise) {
    this.#holds.add(promise);
    this.#set({});
    try {
      return await promise;
    } finally {
      this.#holds.delete(promise);
      this.#set({});
    }
  }

  /**
   * Listen for keys that are meant for the table: not for a dialog, a text box or the browser.
   * @param {(event: KeyboardEvent) => void} listener
   */
  onKey(listener) {
    /** @param {KeyboardEvent} event */
    const filter = (event) => {
      const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
      const shortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (!typing && !shortcut && !document.querySelector("dialog[open]")) listener(event);
    };
    document.addEventListener("keydown", filter, { signal: this.signal });
  }

  /**
   * Take in a frame. The same one may come by both the socket and an answer, in either order.
   * @param {Frame<View, Aids>} frame
   */
  accept(frame) {
    if (frame.version > this.#newest.version) {
      for (const step of frame.steps)
        if (step.version > this.#newest.version)
          this.#steps.push({ ...step, view: { ...frame.view, ...step.view } });
      this.#newest = frame;
      this.#play();
      this.#set({});
    }
    return this.#playback;
  }

  /** @param {Partial<Session<View, Aids>>} changes */
  #set(changes) {
    Object.assign(this, changes);
    if (!this.signal.aborted) this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {"move" | "undo"} operation
   * @param {any} args
   * @param {(reason: string) => void} onIllegal
   */
  async #send(operation, args, onIllegal) {
    if (this.busy) return false;
    this.#sending = true;
    this.#set({});
    const { version } = this.frame;
    let made = false;
    try {
      this.accept(await this.#persist(operation, { ...args, version }));
      made = true;
    } catch (error) {
      if (refusedWith(error, 422)) onIllegal(error.message);
      else if (refusedWith(error, 409)) made = await this.#catchUp(version, args.move ?? operation);
      else complain(error);
    }
    this.#sending = false;
    // A refusal changes nothing, but the table may have drawn the move ahead of the answer.
    await this.#play();
    return made;
  }

  /**
   * Sending again is safe: the version makes a move count once.
   * @param {"move" | "undo"} operation
   * @param {any} args
   */
  async #persist(operation, args) {
    for (const delay of RETRY_MS) {
      try {
        const answer = await this.call(operation, args);
        this.live = true;
        return answer;
      } catch (error) {
        if (!refusedWith(error, 0) || this.signal.aborted) throw error;
        this.#set({ live: false });
        await new Promise((resolve) => setTimeout(resolve, delay));
      }
    }
    return this.call(operation, args);
  }

  /**
   * After a stale move, fetch what was missed.
   * @param {number} since
   * @param {string} move
   * @returns {Promise<boolean>} Whether that very move was made, by a try whose answer got lost.
   */
  async #catchUp(since, move) {
    /** @type {Frame<View, Aids> | void} */
    const frame = await this.call("show", { since }).catch(complain);
    if (!frame) return false;
    this.accept(frame);
    const made = frame.steps[0]?.move === move;
    if (!made) toast(t("The game had moved on. Here it is now."));
    return made;
  }

  #play() {
    if (!this.#table) {
      this.#steps = [];
      this.#set({ frame: this.#newest });
    } else if (!this.#playing) {
      this.#playing = true;
      this.#playback = this.#showSteps(this.#table);
    }
    return this.#playback;
  }

  /** @param {Table<View, Aids>} table */
  async #showSteps(table) {
    this.#set({});
    for (let step = this.#steps.shift(); step; step = this.#steps.shift()) {
      try {
        const seat = this.#newest.seats[step.seat];
        this.#watching = Boolean(seat && (!seat.mine || step.stand_in));
        if (this.#steps.length < LONG_BACKLOG) await wait(table.lead?.(step) ?? this.#lead(step));
        while (this.paused) await Promise.allSettled(this.#holds);
        if (this.signal.aborted) return;
        for (const sentence of [step.says].flat()) announce(sentence);
        await table.step(step);
      } catch (error) {
        // A failed animation must not strand the game: the render below puts the table right.
        console.error(error);
      }
    }
    this.#playing = this.#watching = false;
    hurry(false);
    // The move's own answer is still to come, and renders when it does.
    if (this.#sending || this.signal.aborted) return;
    this.frame = this.#newest;
    table.render(this.frame);
    this.#set({});
  }

  /**
   * A tap or key during others' moves skips the rest of them, and still reaches the table.
   * @param {Event} event
   */
  #skipAhead(event) {
    const elsewhere =
      event.target instanceof Element && event.target.closest("dialog, .game-bar, .game-news");
    const aside =
      event instanceof KeyboardEvent && (event.repeat || KEYS_THAT_SKIP_NOTHING.includes(event.key));
    if (this.#watching && !elsewhere && !aside) hurry(true);
  }

  /** @param {Step} step */
  #lead(step) {
    const seat = this.#newest.seats[step.seat];
    return seat && (!isPerson(seat.kind) || step.stand_in) ? COMPUTER_LEAD_MS : 0;
  }
}

/** @param {string} reason */
function refuse(reason) {
  sound("wrong");
  toast(reason);
}
