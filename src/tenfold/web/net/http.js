import { deviceKey, settleKey } from "./key.js";
import { Refusal } from "./refusal.js";

export { watch } from "./live.js";

const TIMEOUT_MS = 30_000;

/**
 * Each operation's method and path, then the argument that is its whole body, if one is. Other arguments
 * go in the query of a GET or beside a whole body, and otherwise make up the body.
 * @type {Record<string, [string, string, string?]>}
 */
const ROUTES = {
  create: ["POST", "games", "setup"],
  games: ["GET", "games"],
  show: ["GET", "games/{id}"],
  move: ["POST", "games/{id}/moves"],
  undo: ["POST", "games/{id}/undo"],
  ask: ["POST", "games/{id}/ask", "question"],
  hint: ["GET", "games/{id}/hint"],
  review: ["GET", "games/{id}/review"],
  practise: ["POST", "games/{id}/practice"],
  sheet: ["GET", "games/{id}/sheet"],
  export: ["GET", "games/{id}/record"],
  load: ["POST", "records"],
  remove: ["DELETE", "games/{id}"],
  invitation: ["GET", "invitations/{code}"],
  join: ["POST", "invitations/{code}"],
  free_seat: ["DELETE", "games/{id}/seats/{seat}"],
  start: ["POST", "games/{id}/start"],
  stand_in: ["POST", "games/{id}/stand-in"],
  step_away: ["POST", "games/{id}/away"],
  come_back: ["POST", "games/{id}/return"],
  take_over: ["POST", "games/{id}/host"],
  link: ["POST", "games/{id}/links"],
  react: ["POST", "games/{id}/reactions"],
  claim: ["POST", "games/{id}/claim"],
  rematch: ["POST", "games/{id}/rematch"],
  describe: ["POST", "rules/{game}", "question"],
  statistics: ["GET", "statistics"],
  dailies: ["GET", "dailies"],
  journey: ["GET", "journey"],
  start_level: ["POST", "journey/{level}"],
  daily_deal: ["GET", "daily-deal"],
  start_daily_deal: ["POST", "daily-deal"],
  rate: ["POST", "statistics/ratings"],
  read_list: ["POST", "lists/read", "data"],
  lists: ["GET", "lists"],
  save_list: ["POST", "lists"],
  show_list: ["GET", "lists/{id}"],
  remove_list: ["DELETE", "lists/{id}"],
  profile: ["GET", "profile"],
  edit_profile: ["POST", "profile"],
  delete_profile: ["DELETE", "profile"],
  profile_link: ["POST", "profile/links"],
  new_phrase: ["POST", "profile/phrase"],
  open_profile: ["POST", "profile/open"],
  sign_out: ["DELETE", "profile/devices/{device}"],
  export_all: ["POST", "everything/export"],
  import_all: ["POST", "everything/import"],
  make_challenge: ["POST", "challenges"],
  challenges: ["GET", "challenges"],
  find_challenge: ["GET", "challenge-codes/{code}"],
  challenge: ["GET", "challenges/{id}"],
  enter_challenge: ["POST", "challenges/{id}/entries"],
  challenge_results: ["GET", "challenges/{id}/results"],
  challenge_csv: ["GET", "challenges/{id}/csv"],
  remove_entry: ["DELETE", "challenges/{id}/entries/{entry}"],
  close_challenge: ["POST", "challenges/{id}/close"],
  remove_challenge: ["DELETE", "challenges/{id}"],
  make_crew: ["POST", "crews"],
  crews: ["GET", "crews"],
  crew: ["GET", "crews/{id}"],
  edit_crew: ["POST", "crews/{id}"],
  crew_link: ["POST", "crews/{id}/link"],
  crew_invitation: ["POST", "crews/{id}/invitation"],
  join_crew: ["POST", "crews/{id}/members"],
  edit_member: ["POST", "crews/{id}/members/{member}"],
  remove_member: ["DELETE", "crews/{id}/members/{member}"],
  return_link: ["POST", "crews/{id}/members/{member}/links"],
  crew_game: ["POST", "crews/{id}/games"],
  call_off: ["DELETE", "crews/{id}/games/{game}"],
  crew_seat_link: ["POST", "crews/{id}/games/{game}/links"],
  crew_challenge: ["POST", "crews/{id}/challenges"],
  push: ["GET", "push"],
  subscribe: ["POST", "push"],
  unsubscribe: ["DELETE", "push"],
  server: ["GET", "server"],
  qr: ["POST", "qr"],
};

/** @type {Promise<void> | null} */
let settling = null;

/** @param {string} [key] */
function spareKey(key) {
  const headers = new Headers(key ? { Authorization: `Bearer ${key}` } : {});
  return send(new URL("api/key", document.baseURI), { method: "POST", headers });
}

/** @type {import("./api.js").Transport["call"]} */
export async function call(operation, args) {
  settling ??= settleKey(spareKey).catch((error) => {
    settling = null;
    throw error;
  });
  await settling;
  const [method, template, whole] = ROUTES[operation];
  const rest = { ...args };
  /** @param {string} name */
  const take = (name) => {
    const value = rest[name];
    delete rest[name];
    return value;
  };
  const path = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(take(name)));
  const url = new URL(`api/${path}`, document.baseURI);
  const headers = new Headers({ Authorization: `Bearer ${deviceKey}` });
  let body;
  if (method === "POST") {
    const bytes = whole === "data";
    body = bytes ? take(whole) : JSON.stringify(whole ? take(whole) : rest);
    headers.set("Content-Type", bytes ? "application/octet-stream" : "application/json");
  }
  if (method !== "POST" || whole) {
    for (const [name, value] of Object.entries(rest)) {
      if (value !== null && value !== undefined) url.searchParams.set(name, value);
    }
  }
  return send(url, { method, headers, body });
}

/**
 * @param {URL} url
 * @param {RequestInit} request
 */
async function send(url, request) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { ...request, cache: "no-store", signal }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  if (response && answer?.error) throw new Refusal(answer.error, response.status);
  if (response?.status === 413) throw new Refusal("That is too large for the server to take.", 413);
  // Whatever else came back is from a proxy or a captive portal, not from Tenfold.
  throw new Refusal("Tenfold’s server can’t be reached. Check your connection, and that it is running.", 0);
}
