// A round's one address: the join form for a newcomer, the big screen for its host, and the sign for a pupil.

import { call, watch } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { field, form, nameBox, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { deadEnd, page } from "../ui/page.js";
import { panel } from "../ui/parts.js";
import { host } from "./host.js";
import { teamName } from "./parts.js";
import { pupil } from "./pupil.js";

/** @import { Frame } from "./parts.js" */

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [code], signal }) {
  const { id, title, teams, seat } = await call("find_round", { code });
  if (seat !== null) return follow(root, await call("show_round", { id }), signal);

  const box = nameBox();
  /** @type {number | undefined} */
  let team;
  const named = Array.from({ length: teams }, (_, value) => ({ value, label: teamName(value) }));
  const sides = select([{ value: team, label: t("Any team") }, ...named], team, (value) => {
    team = value;
  });
  async function join() {
    const name = box.value.trim();
    const frame = await call("join_round", { id, name, team });
    // A nickname for one lesson should not replace the name that the player goes by.
    if (!recall("name", "")) remember("name", name);
    await follow(root, frame, signal);
  }
  const fields = [
    field(t("Your name"), box, t("The whole class will see it.")),
    teams > 0 && field(t("Team"), sides),
  ];
  page(root, { title }, panel(null, form(fields, t("Join"), join)));
  box.focus();
}

/**
 * @param {HTMLElement} root
 * @param {Frame} frame
 * @param {AbortSignal} leaving
 */
async function follow(root, frame, leaving) {
  if (leaving.aborted) return;
  const ended = new AbortController();
  const { signal } = ended;
  leaving.addEventListener("abort", () => ended.abort());
  const side = frame.roster ? await host(frame, take, signal) : pupil(frame, take, signal);
  if (signal.aborted) return;
  const trouble = h("p", { class: "round-trouble", role: "status" });

  /** An answer and the socket's news may cross. @param {Frame} next */
  function take(next) {
    if (next.version < frame.version || signal.aborted) return;
    const before = frame;
    frame = next;
    side.draw(frame, before);
  }

  document.title = `${frame.title} · Tenfold`;
  fill(root, side.element, trouble);
  side.draw(frame, null);
  /** @type {import("../net/api.js").Watcher} */
  const watcher = {
    since: () => frame.version,
    looking: () => true,
    frame: (/** @type {any} */ next) => take(next),
    connected() {},
    live(live) {
      trouble.textContent = live ? "" : t("Reconnecting… Nothing is lost.");
      side.live?.(live);
    },
    refused({ status, message }) {
      ended.abort();
      deadEnd(root, t("The round has gone"), status === 404 ? t("Its host has deleted it.") : message);
    },
  };
  watch(frame.id, watcher, signal);
}
