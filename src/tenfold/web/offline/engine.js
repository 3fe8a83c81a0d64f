import { Refusal } from "../net/refusal.js";
import { playing } from "../state/storage.js";
import { t, wording } from "../ui/i18n.js";

/** @import { Progress } from "./python.js" */
/** @import { Reply } from "./worker.js" */

/** The page's end of one worker. */
export class Engine {
  /** Why it takes no more requests. @type {Refusal | null} */
  stopped = null;

  #worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module", name: playing });
  /** @type {Map<number, {resolve: (reply: any) => void, reject: (refusal: Refusal) => void}>} */
  #unanswered = new Map();
  #lastNumber = 0;

  /** @param {(progress: Progress) => void} [onProgress] */
  constructor(onProgress) {
    /** Settles once Python has started and the saves have opened. @type {Promise<unknown>} */
    this.ready = this.#answerTo(0);
    // Whoever sends a request hears of a failed start from that.
    this.ready.catch(() => {});
    this.#worker.postMessage({ words: wording() });
    this.#worker.onerror = () =>
      this.stop(t("Part of Tenfold didn’t load. Check your connection, and try again."));
    this.#worker.onmessage = ({ data }) => {
      if (data.progress) return onProgress?.(data.progress);
      if (data.broken) return this.stop(data.broken);
      const number = data.ready ? 0 : data.number;
      const asker = this.#unanswered.get(number);
      this.#unanswered.delete(number);
      if (data.error) asker?.reject(new Refusal(data.error, data.status));
      else asker?.resolve(data);
    };
  }

  get idle() {
    return this.#unanswered.size === 0;
  }

  /**
   * @param {string} operation
   * @param {Record<string, any>} args
   * @returns {Promise<Reply>}
   */
  send(operation, args) {
    const number = ++this.#lastNumber;
    this.#worker.postMessage({ number, operation, args });
    return this.#answerTo(number);
  }

  /** @param {string} reason What to tell anyone who still waits. */
  stop(reason) {
    this.#worker.terminate();
    this.stopped = new Refusal(reason, 503);
    for (const { reject } of this.#unanswered.values()) reject(this.stopped);
    this.#unanswered.clear();
  }

  /** @param {number} number */
  #answerTo(number) {
    return new Promise((resolve, reject) => this.#unanswered.set(number, { resolve, reject }));
  }
}
