import { face } from "../art/rivals.js";
import { logo } from "../art/scene.js";
import { dailyOffer } from "../game/daily.js";
import { company, lastSetup, quickStart } from "../game/games.js";
import { call } from "../net/api.js";
import { today } from "../ui/text.js";

/** @returns {import("../games/index.js").Offer[]} */
export function offers(game) {
  const setup = lastSetup(game);
  const rival = setup.rivals?.find(Boolean);
  /** @type {Promise<{towpath: import("./statistics.js").Figures["daily"]}>} */
  const dailies = call("dailies", { today: today() });
  return [
    {
      title: "Towpath",
      note: `Cards and cargo. Race ${company(setup)} up the canal.`,
      art: rival ? face(rival, "happy") : logo(),
      play: () => quickStart(setup),
      more: [
        { label: "Set up", action: "#/new/towpath" },
        { label: "Learn", action: "#/learn/towpath" },
      ],
    },
    {
      title: "Daily deal",
      note: "One race, with the same cards for everybody. Can you beat Kingfisher?",
      art: face("kingfisher"),
      play: "#/daily-deal",
      later: dailies.then(({ towpath }) => dailyOffer(towpath, "#/daily-deal")),
    },
  ];
}
