import { paceNote } from "../game/pace.js";
import { roster } from "../game/roster.js";
import { call, online } from "../net/api.js";
import { refusedWith } from "../net/refusal.js";
import { remember } from "../state/storage.js";
import { field, form, nameBox, textBox } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { deadEnd, go, page } from "../ui/page.js";
import { panel } from "../ui/parts.js";

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [code], games, places }) {
  if (!online) {
    const why = t(
      "This copy of Tenfold runs on your device alone. Open the link that your friend sent instead.",
    );
    return deadEnd(root, t("Joining needs a server"), why);
  }
  if (!code) return askForCode(root, places);
  try {
    await askForName(root, games, code, await call("invitation", { code }));
  } catch (error) {
    if (!refusedWith(error, 403, 404, 422)) throw error;
    askForCode(root, places, code, error.message);
  }
}

/**
 * @param {HTMLElement} root
 * @param {import("../games/index.js").Place[]} places
 * @param {string} [value] A code that did not work.
 * @param {string} [problem]
 */
function askForCode(root, places, value, problem) {
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const box = textBox({ class: "invite-code", required: true, value, ...typing });
  async function find() {
    // People paste the whole link too.
    const [crew] = /#\/crew\/[\w/-]+/.exec(box.value) ?? [];
    if (crew) return go(crew, { replace: true });
    const code = box.value.replace(/.*\//, "").replace(/[^a-z0-9]/gi, "");
    if (!code) throw new Error(t("A code is made of letters and digits."));
    const elsewhere = places.map((place) => place.findCode?.(code)).find(Boolean);
    if (elsewhere) return go(await elsewhere, { replace: true });
    await call("invitation", { code });
    go(`#/join/${code}`, { replace: true });
  }
  const entry = field(t("Code"), box, t("Your host or teacher has it on their screen."));
  // Translators: the button that sends a code.
  const send = t("Go");
  page(root, { title: t("Enter a code") }, panel(null, form(entry, send, find, problem)));
  box.focus();
}

/**
 * @param {HTMLElement} root
 * @param {import("../games/index.js").Games} games
 * @param {string} code
 * @param {import("../net/types.js").Invitation} invitation
 */
async function askForName(root, games, code, { game, seats, pace, id }) {
  if (id) {
    // Joining again keeps the seat, and puts a removed game back on the home screen.
    await call("join", { code });
    return go(`#/game/${id}`, { replace: true });
  }
  const box = nameBox();
  async function sit() {
    const name = box.value.trim();
    const seat = await call("join", { code, name });
    remember("name", name);
    go(`#/game/${seat.id}`, { replace: true });
  }
  page(
    root,
    { title: t("Join {game}", { game: games[game].title }) },
    panel(null, form(field(t("Your name"), box), t("Sit down"), sit)),
    panel(t("At the table"), roster(seats), paceNote({ pace })),
  );
  box.focus();
}
