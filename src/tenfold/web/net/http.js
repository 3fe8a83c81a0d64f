import { language, t } from "../ui/i18n.js";
import { deviceKey, settleKey } from "./key.js";
import { Refusal } from "./refusal.js";
import { ROUTES } from "./routes.js";

export { watch } from "./live.js";

const TIMEOUT_MS = 30_000;

/** @type {Promise<void> | null} */
let settling = null;

/**
 * @param {string} [key]
 * @param {string[]} [keys] Everyone's, where several people share the device.
 */
function spareKey(key, keys) {
  const headers = new Headers(key ? { Authorization: `Bearer ${key}` } : {});
  const body = keys && JSON.stringify({ keys });
  return send(new URL("api/key", document.baseURI), { method: "POST", headers, body });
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
 * @param {RequestInit & {headers: Headers}} request
 */
async function send(url, request) {
  request.headers.set("Accept-Language", language);
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { ...request, cache: "no-store", signal }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  if (response && answer?.error) throw new Refusal(answer.error, response.status);
  if (response?.status === 413) throw new Refusal(t("That is too large for the server to take."), 413);
  // Whatever else came back is from a proxy or a captive portal, not from Tenfold.
  throw new Refusal(
    t("Tenfold’s server can’t be reached. Check your connection, and that it is running."),
    0,
  );
}
