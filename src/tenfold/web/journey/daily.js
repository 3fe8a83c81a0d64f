// The page of a card game's daily deal: one try, and then how Kingfisher did with the same cards.

import { boat } from "../art/boats.js";
import { cardBack } from "../art/cards.js";
import { myPaint } from "../art/paints.js";
import { line, RIVALS } from "../art/rivals.js";
import { water } from "../art/scenery.js";
import { button } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { figures } from "../ui/figures.js";
import { t, tn } from "../ui/i18n.js";
import { every, page } from "../ui/page.js";
import { aside, buttonRow, itemList, panel, para } from "../ui/parts.js";
import { dayName, today } from "../ui/text.js";
import { dealAddress, loadDeal, playDeal, shareDeal } from "./deal.js";
import { speech } from "./parts.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { DailyDeal as Deal, DailyScore as Outcome } from "../net/types.js" */

loadStyles("./daily.css", import.meta.url);

/**
 * @typedef {object} Terms How one game's deal is put, and scored.
 * @property {(deal: Deal, rival: string) => Child} rules
 * @property {(result: Outcome) => number} lead
 * @property {(result: Outcome) => number} along How far a boat has come.
 * @property {(result: Outcome, rival: string) => string} score
 * @property {(ahead: number, rival: string) => string} verdict Kingfisher's, unless the two did equally well.
 */

/** @type {Record<string, Terms>} */
const TERMS = {
  towpath: {
    rules: ({ goal }, rival) =>
      para(
        tn(
          "Race {rival} to {n} mile. Everybody gets the same cards and orders, and one try.",
          "Race {rival} to {n} miles. Everybody gets the same cards and orders, and one try.",
          goal,
          { rival },
        ),
      ),
    lead: ({ miles = 0, rival_miles = 0 }) => miles - rival_miles,
    along: ({ miles = 0 }) => miles,
    score({ miles = 0, rival_miles = 0, hands }, rival) {
      const values = { rival, theirs: rival_miles, hands: tn("{n} hand", "{n} hands", hands) };
      // Translators: a result: one's own miles against the rival's. {hands} is such as "3 hands".
      return tn(
        "{n} mile to {rival}’s {theirs}, in {hands}.",
        "{n} miles to {rival}’s {theirs}, in {hands}.",
        miles,
        values,
      );
    },
    verdict: (ahead, rival) =>
      ahead > 0
        ? tn(
            "Measured against {rival}, you did {n} mile better.",
            "Measured against {rival}, you did {n} miles better.",
            ahead,
            { rival },
          )
        : tn(
            "Measured against {rival}, I did {n} mile better.",
            "Measured against {rival}, I did {n} miles better.",
            -ahead,
            { rival },
          ),
  },
  phase10: {
    rules: ({ goal, phases }, rival) => [
      para(
        tn(
          "Play {n} hand against {rival}, and the lowest score wins.",
          "Play {n} hands against {rival}, and the lowest score wins.",
          goal,
          { rival },
        ),
        " ",
        t("You move on after each hand, phase made or not. Everybody gets the same cards, and one try."),
      ),
      itemList("ul", { class: "deal-phases", "aria-label": t("The phases") }, phases),
    ],
    lead: ({ points = 0, rival_points = 0 }) => rival_points - points,
    along: ({ points = 0, rival_points = 0 }) => (rival_points + 1) / (points + rival_points + 2),
    score: ({ points = 0, rival_points = 0 }, rival) =>
      // Translators: a result: one's own points against the rival's.
      tn("{n} point to {rival}’s {theirs}.", "{n} points to {rival}’s {theirs}.", points, {
        rival,
        theirs: rival_points,
      }),
    verdict: (ahead, rival) =>
      ahead > 0
        ? tn(
            "Measured against {rival}, you did {n} point better.",
            "Measured against {rival}, you did {n} points better.",
            ahead,
            { rival },
          )
        : tn(
            "Measured against {rival}, I did {n} point better.",
            "Measured against {rival}, I did {n} points better.",
            -ahead,
            { rival },
          ),
  },
};

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [game = "towpath"], query, signal, games }) {
  let shown = "";
  async function draw() {
    if (shown === today()) return;
    const now = today();
    let deal = await loadDeal(game, query.get("date") ?? now);
    // Another day's page is only for its result.
    if (deal.date !== now && !deal.result) deal = await loadDeal(game, now);
    if (signal.aborted) return;
    shown = now;
    const { result, kingfisher } = deal;
    page(
      root,
      { title: t("{game} daily", { game: games[game].title }) },
      panel(
        dayName(deal.date),
        result && kingfisher ? outcome(game, deal, result, kingfisher) : invitation(game, deal),
      ),
      panel(
        t("Your streak"),
        figures({
          [t("Days in a row")]: deal.streak,
          // Translators: the longest streak of days.
          [t("Longest")]: deal.best_streak,
          [t("Played")]: deal.played,
        }),
      ),
    );
  }
  await draw();
  // A page that is left open overnight turns to the new day. A check that fails is made good by the next.
  every(10_000, signal, () => draw().catch(() => {}));
}

/** @type {(game: string, deal: Deal) => Child} */
function invitation(game, deal) {
  const { date, rival, status } = deal;
  const fan = [-2, -1, 0, 1, 2].map((place) => h("span", { style: { "--place": place } }, cardBack()));
  return [
    h("div", { class: "deal-fan" }, fan),
    speech(rival, "calm", line(rival, "hello", Number(date.slice(-2)))),
    TERMS[game].rules(deal, RIVALS[rival].name),
    para(t("Afterwards, see how Kingfisher did in your place.")),
    button(status === "new" ? t("Play") : t("Continue"), () => playDeal(game, date), {
      kind: "primary large",
      icon: "play",
    }),
  ];
}

/** @type {(game: string, deal: Deal, mine: Outcome, best: Outcome) => Child} */
function outcome(game, { date, rival, game: id, counted, share }, mine, best) {
  const { lead, along, score, verdict } = TERMS[game];
  const { name } = RIVALS[rival];
  const ahead = lead(mine) - lead(best);
  const furthest = Math.max(along(mine), along(best), 1);
  /** @type {(verdicts: [won: string, tied: string, lost: string], result: Outcome, picture: Element) => Child} */
  const lane = ([won, tied, lost], result, picture) =>
    h(
      "li",
      null,
      para(h("b", null, result.won ? won : result.tied ? tied : lost), " ", score(result, name)),
      h(
        "div",
        { class: "deal-lane", style: { "--along": along(result) / furthest } },
        water(),
        h("span", null, picture),
      ),
    );
  const words = ahead ? verdict(ahead, name) : t("Nothing between us today.");
  return [
    h(
      "ul",
      { class: "stack bare" },
      lane([t("You won."), t("You tied."), t("You lost.")], mine, boat({ paint: myPaint() })),
      lane(
        [t("Kingfisher won."), t("Kingfisher tied."), t("Kingfisher lost.")],
        best,
        boat({ rival: "kingfisher" }),
      ),
    ),
    speech("kingfisher", ahead > 0 ? "sad" : ahead < 0 ? "sly" : "happy", words),
    buttonRow(
      id && button(t("See the game"), `#/game/${id}`),
      share && button(t("Share"), () => shareDeal(game, date), { kind: "primary", icon: "share" }),
    ),
    aside(
      !counted && [t("This game doesn’t count towards your streak, so it can’t be shared."), " "],
      date === today() && t("A new deal comes at midnight."),
    ),
    date !== today() && button(t("Today’s deal"), dealAddress(game)),
  ];
}
