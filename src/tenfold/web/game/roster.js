import { badge, face } from "../art/rivals.js";
import { button } from "../ui/controls.js";
import { confirm, sheet } from "../ui/dialogs.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { capital } from "../ui/text.js";
import { isPerson } from "./games.js";
import { openFreshLink } from "./invite.js";
import { standInButton } from "./news.js";
import { paceNote, standInNote } from "./pace.js";

/** @import { Seat } from "../net/api.js" */
/** @import { Session } from "./session.js" */

loadStyles("./lobby.css", import.meta.url);

/** @param {Session} session */
export function openRoster(session) {
  const people = h("div");
  let drawn = "";
  function update() {
    const key = JSON.stringify([session.newest.seats, session.connected]);
    if (key !== drawn) fill(people, roster(session.newest.seats, session));
    drawn = key;
  }
  update();
  session.addEventListener("change", update);
  sheet("At the table", [people, paceNote(session.newest), standInNote(session.newest.seats)]).closed.then(
    () => session.removeEventListener("change", update),
  );
}

/**
 * Who sits where and, given a session, who is connected.
 * @param {Seat[]} seats
 * @param {Session} [session]
 */
export function roster(seats, session) {
  const rows = seats.map((seat, place) => {
    const picture = seat.rival ? face(seat.rival) : seat.taken && badge(seat.name, place);
    const playing = session?.frame.status === "playing" && !session.frame.watching;
    const guest = session?.frame.host && seat.kind === "human" && seat.taken && !seat.mine;
    const actions = [
      guest &&
        session.frame.status === "lobby" &&
        button("Free seat", () => freeSeat(session, place), {
          kind: "small",
          "aria-label": `Free seat of ${seat.name}`,
        }),
      playing &&
        !session.frame.pace &&
        session.isAway(place) &&
        !seat.stand_in &&
        standInButton(session, place),
      playing &&
        guest &&
        button("Fresh link", () => openFreshLink(session, place), {
          kind: "small",
          "aria-label": `Fresh link for ${seat.name}`,
        }),
    ];
    const state = [seat.host && "Host", stateOf(seat, place, session), seat.relinked && "Given a fresh link"];
    return h(
      "li",
      { class: !seat.taken && "roster-empty" },
      h("span", { class: "roster-face" }, picture),
      h(
        "span",
        { class: "roster-words" },
        h("strong", null, h("bdi", null, seat.taken ? seat.name : "Empty seat")),
        h("span", { class: "field-note" }, state.filter(Boolean).join(" · ")),
      ),
      actions.some(Boolean) && h("span", { class: "row" }, actions),
    );
  });
  return h("ul", { class: "roster" }, rows);
}

/** @type {(session: Session, seat: number) => Promise<void>} */
async function freeSeat(session, seat) {
  const { name } = session.frame.seats[seat];
  const detail = `Anyone with the code can take it, and so can ${name} from another browser.`;
  if (!(await confirm(`Free ${name}’s seat?`, { detail, yes: "Free it", no: "Not now" }))) return;
  // Somebody else may have sat there while the question was open.
  if (session.frame.seats[seat].name === name)
    await session.accept(await session.call("free_seat", { seat }));
}

/** @type {(seat: Seat, place: number, session?: Session) => string} */
function stateOf(seat, place, session) {
  if (!isPerson(seat.kind)) return `${capital(seat.kind)} computer`;
  if (!seat.taken || !session) return "";
  if (seat.stand_in) return "A computer stands in";
  if (seat.mine) return "On this device";
  return session.isAway(place) ? "Away" : "Connected";
}
