import { badge, face } from "../art/rivals.js";
import { button } from "../ui/controls.js";
import { confirmed, sheet } from "../ui/dialogs.js";
import { changeDetector, fill, h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { bdi, listRow, rowList } from "../ui/parts.js";
import { dotted } from "../ui/text.js";
import { isPerson } from "./games.js";
import { offerFreshLink } from "./invite.js";
import { standInButton } from "./news.js";
import { paceNote, standInNote } from "./pace.js";

/** @import { Seat } from "../net/api.js" */
/** @import { Session } from "./session.js" */

loadStyles("./roster.css", import.meta.url);

/** @type {Record<string, string>} */
const COMPUTERS = { easy: t("Easy computer"), normal: t("Normal computer"), hard: t("Hard computer") };

/** @param {Session} session */
export function openRoster(session) {
  const people = h("div");
  const changed = changeDetector();
  function update() {
    if (changed(session.newest.seats, session.connected)) fill(people, roster(session.newest.seats, session));
  }
  update();
  session.addEventListener("change", update);
  sheet(t("At the table"), [people, paceNote(session.newest), standInNote(session.newest.seats)]).closed.then(
    () => session.removeEventListener("change", update),
  );
}

/**
 * Who sits where and, given a session, who is connected.
 * @param {Seat[]} seats
 * @param {Session} [session]
 */
export function roster(seats, session) {
  const alone = seats.filter(({ mine }) => mine).length === 1;
  const rows = seats.map((seat, place) => {
    const name = seat.mine && alone ? null : seat.name;
    const picture = seat.rival ? face(seat.rival) : seat.taken && badge(name, place);
    const playing = session?.frame.status === "playing" && !session.frame.watching;
    const guest = session?.frame.host && seat.kind === "human" && seat.taken && !seat.mine;
    const actions = [
      guest &&
        session.frame.status === "lobby" &&
        // Translators: a verb: the host takes a guest off their seat.
        button(t("Free seat"), () => freeSeat(session, place), {
          kind: "small",
          "aria-label": t("Free seat of {name}", { name: seat.name }),
        }),
      playing &&
        !session.frame.pace &&
        session.isAway(place) &&
        !seat.stand_in &&
        standInButton(session, place),
      playing &&
        guest &&
        button(t("Fresh link"), () => openFreshLink(session, place), {
          kind: "small",
          "aria-label": t("Fresh link for {name}", { name: seat.name }),
        }),
    ];
    const state = dotted(
      seat.host && t("Host"),
      stateOf(seat, place, session),
      seat.relinked && t("Given a fresh link"),
    );
    const portrait = h("span", { class: "roster-face" }, picture);
    const row = listRow(portrait, bdi(seat.taken ? seat.name : t("Empty seat")), state, actions);
    row.classList.toggle("roster-empty", !seat.taken);
    return row;
  });
  return rowList(rows, { class: "roster" });
}

/** @type {(session: Session, seat: number) => Promise<void>} */
async function freeSeat(session, seat) {
  const { name } = session.frame.seats[seat];
  const detail = t("Anyone with the code can take it, and so can {name} from another browser.", { name });
  if (!(await confirmed(t("Free {name}’s seat?", { name }), detail, t("Free it")))) return;
  // Somebody else may have sat there while the question was open.
  if (session.frame.seats[seat].name === name) await session.act("free_seat", { seat });
}

/** @type {(session: Session, seat: number) => Promise<void>} */
function openFreshLink(session, seat) {
  const { name } = session.frame.seats[seat];
  const detail = t(
    "For when {name} has lost their device. It opens their seat, hand and all, and nothing else of theirs. Everyone at the table is told.",
    { name },
  );
  return offerFreshLink(session.id, name, detail, () => session.call("link", { seat }));
}

/** @type {(seat: Seat, place: number, session?: Session) => string} */
function stateOf(seat, place, session) {
  if (!isPerson(seat.kind)) return COMPUTERS[seat.kind];
  if (!seat.taken || !session) return "";
  if (seat.stand_in) return t("A computer stands in");
  if (seat.mine) return t("On this device");
  return session.isAway(place) ? t("Away") : t("Connected");
}
