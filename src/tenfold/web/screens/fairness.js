import { stackedWarning } from "../game/fingerprint.js";
import { field, textBox } from "../ui/controls.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { t, withNodes } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { page } from "../ui/page.js";
import { aside, panel, para } from "../ui/parts.js";
import { sha256 } from "./sha256.js";

loadStyles("./fairness.css", import.meta.url);

/** @type {[import("../ui/icons.js").IconName, string, import("../ui/dom.js").Child][]} */
const POINTS = [
  [
    "shuffle",
    t("Cards, dice and words are settled before you play"),
    t(
      "Each game starts from one long random number, its seed. Every shuffle, roll and choice of word is worked out from the seed, so nothing can be bent to suit the score, the level or who is winning. A daily or a challenge gives everybody the same seed, and lessons and puzzles are laid out in advance.",
    ),
  ],
  [
    "shield",
    t("You get a receipt first"),
    t(
      "The seed stays secret during the game, or it would give the cards and words away. Its fingerprint is there from the start, under Pause, at “Check the deals”. Nobody can work back from a fingerprint, or find another seed that fits it. When the game ends, you get the seed and can check.",
    ),
  ],
  [
    "computer",
    t("Computers can’t see your cards or the word"),
    t(
      "A computer player is handed just what a person in its seat would see: its own cards, the table, what everyone took and threw, and the letters that are showing. A hard one wins by remembering and counting. Hints know only what you know.",
    ),
  ],
  [
    "people",
    t("No one at the table picks the deal"),
    t(
      "Among friends, not even the host can choose the seed or stack the deck, and your device is never sent another player’s cards or a hidden letter. Whoever runs the server could read its database, so play on one that you trust.",
    ),
  ],
];

/** @type {import("../main.js").Screen["show"]} */
export function show(root, { query }) {
  const points = POINTS.map(([name, title, words]) =>
    h("section", { class: "panel fair-point" }, icon(name), h("h2", null, title), para(words)),
  );
  const parts = [h("div", { class: "columns fair-points" }, points), checker(query)];
  page(root, { title: t("Fair play"), wide: true }, query.get("seed") ? parts.reverse() : parts);
}

/** @param {URLSearchParams} query */
function checker(query) {
  const verdict = h("p", { role: "status" });
  const typing = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", oninput: check };
  const [seed, fingerprint] = ["seed", "fingerprint"].map((name) =>
    textBox({ value: query.get(name), ...typing }),
  );
  /** @type {(sign: string, result: string, why: string) => void} */
  const tell = (sign, result, why) => fill(verdict, h("strong", null, `${sign} ${result}`), " ", why);

  function check() {
    const given = [seed.value.trim(), fingerprint.value.replace(/\s/g, "").toLowerCase()];
    if (!given.every(Boolean)) return fill(verdict, t("Fill in both, and your browser checks them."));
    if (!/^[0-9a-f]{64}$/.test(given[1]))
      return fill(verdict, t("A fingerprint has 64 characters: 0–9 and a–f."));
    const stacked = given[0] === query.get("seed") && query.get("stacked");
    if (stacked) tell("⚠", t("Not a fair deal."), stackedWarning(stacked));
    else if (sha256(given[0]) === given[1])
      tell("✓", t("They match."), t("This is the seed that was promised."));
    else tell("✗", t("They don’t match."), t("Check that both were copied whole."));
  }

  check();
  // Translators: the random number that a game is dealt from. Its fingerprint is its hash.
  const fields = [field(t("Seed"), seed), field(t("Fingerprint"), fingerprint)];
  const command = h("code", null, "tenfold replay FILE --fingerprint FINGERPRINT");
  const replay = t(
    "To check every card and roll as well, export the finished game from its pause menu and run {command}. It deals the whole game again from the seed.",
  );
  return panel(t("Check a seed"), fields, verdict, aside(withNodes(replay, { command })));
}
