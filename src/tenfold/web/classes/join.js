// A pupil's code, typed or scanned. It never joins whoever was playing here, unless they say that it is them.

import { call } from "../net/api.js";
import { nameOf, switchTo } from "../profile/people.js";
import { addPerson, everyone, playing, recall, remember } from "../state/storage.js";
import { button, MAX_NAME_LENGTH } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { go, page } from "../ui/page.js";
import { panel, para } from "../ui/parts.js";
import { graphemes } from "../ui/text.js";
import { ownsAnything } from "./parts.js";

/** Which pupil a person on this device is, by class. @type {(person: string) => Record<string, string>} */
const pupilsOf = (person) => recall("pupils", {}, 1, person);

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [code] }) {
  const { id, class_name, pupil, name, caller } = await call("preview_slip", { code });
  const here = [playing, ...everyone()].find((person) => pupilsOf(person)[id] === pupil);

  async function join() {
    await call("open_slip", { code });
    remember("pupils", { ...pupilsOf(playing), [id]: pupil });
    if (!nameOf(playing)) remember("name", playerName(name));
    // Replaced, so that Back does not lead the next pupil to this code.
    go(`#/class/${id}`, { replace: true });
  }

  function joinApart() {
    const memory = { name: playerName(name), pupils: { [id]: pupil }, "made for a class": true };
    switchTo(here === undefined || here === playing ? addPerson(memory) : here, `#/slip/${code}`);
  }

  if (caller === "this pupil" || (caller === "nobody" && here === playing)) return join();
  const isUsed = caller === "someone else" || nameOf(playing) !== "" || (await ownsAnything());
  const current = nameOf(playing);
  const mayBeThem = isUsed && caller === "nobody" && here === undefined;
  const joinHere = () => {
    remember("made for a class", true);
    return join();
  };
  page(
    root,
    { title: t("Join your class") },
    h("div", { class: "sign poster" }, h("h2", { dir: "auto" }, name), h("p", { dir: "auto" }, class_name)),
    panel(
      null,
      isUsed && para(t("You get a player of your own on this device. What others have played stays theirs.")),
      button(t("That’s me"), isUsed || here !== undefined ? joinApart : joinHere, { kind: "primary large" }),
      mayBeThem &&
        button(
          current ? t("I already play here, as {name}", { name: current }) : t("The games here are mine too"),
          join,
        ),
      button(t("That’s not me"), () => go("#/join", { replace: true }), { kind: "quiet" }),
    ),
  );
}

/** As many of a name's words as fit a seat. @param {string} name */
function playerName(name) {
  if (name.length <= MAX_NAME_LENGTH) return name;
  const end = name.lastIndexOf(" ", MAX_NAME_LENGTH);
  return end > 0 ? name.slice(0, end) : graphemes(name.slice(0, MAX_NAME_LENGTH)).slice(0, -1).join("");
}
