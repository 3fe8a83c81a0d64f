import { language } from "../ui/i18n.js";
import { deviceKey } from "./key.js";
import { Refusal } from "./refusal.js";

const HEARTBEAT_MS = 20_000;
const ANSWER_MS = 8_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8_000;
const FINAL_STATUSES = [401, 403, 404, 410];

/**
 * Keep a WebSocket open, through drops and sleep.
 * @type {import("./api.js").Transport["watch"]}
 */
export function watch(id, watcher, signal) {
  const url = new URL(`api/games/${encodeURIComponent(id)}/live`, document.baseURI);
  url.protocol = url.protocol.replace("http", "ws");
  /** @type {WebSocket | null} */
  let socket = null;
  let failures = 0;
  let refused = false;
  /** The version that this connection began from. */
  let since = 0;
  let looking = true;
  /** What comes next: a retry, a heartbeat, or giving up on an answer. */
  let timer = 0;

  /** @type {(action: () => void, ms: number) => void} */
  const next = (action, ms) => {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  };

  function connect() {
    socket = new WebSocket(url);
    socket.onopen = () => {
      since = watcher.since();
      looking = watcher.looking();
      socket?.send(JSON.stringify({ key: deviceKey, since, looking, language }));
    };
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = retry;
    next(retry, ANSWER_MS);
  }

  /** @param {any} message */
  function receive(message) {
    if (message.error) {
      refused = FINAL_STATUSES.includes(message.status);
      if (!refused) return retry();
      hangUp();
      return watcher.refused(new Refusal(message.error, message.status));
    }
    failures = 0;
    next(check, HEARTBEAT_MS);
    watcher.live(true);
    // Only a restored backup takes a game back in time.
    if (message.frame?.version < since) return location.reload();
    if (message.frame) watcher.frame(message.frame);
    if (message.connected) watcher.connected(message.connected);
  }

  /** A socket can look open long after it died, so ask it. */
  function check() {
    if (refused) return;
    if (looking !== watcher.looking()) hangUp();
    if (!socket) connect();
    else if (socket.readyState === WebSocket.OPEN) {
      socket.send(JSON.stringify({ ping: true }));
      next(retry, ANSWER_MS);
    }
  }

  function retry() {
    hangUp();
    watcher.live(false);
    // The jitter spreads out the crowd that returns after a restart.
    next(connect, Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++) * (0.5 + Math.random() / 2));
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    const old = socket;
    socket = old.onmessage = old.onclose = null;
    // Closing in mid-handshake is logged as a failure, so let it finish.
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  }

  if (signal.aborted) return;
  signal.addEventListener("abort", hangUp);
  for (const event of ["online", "offline", "pageshow"]) addEventListener(event, check, { signal });
  document.addEventListener("visibilitychange", check, { signal });
  connect();
}
