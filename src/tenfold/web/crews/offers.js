import { call, online } from "../net/api.js";
import { t } from "../ui/i18n.js";
import { roundel } from "./flag.js";

/** @returns {import("../games/index.js").Offer | null} */
export function offer() {
  if (!online) return null;
  /** @type {Promise<{crews: import("./shapes.js").Card[]}>} */
  const joined = call("crews");
  return {
    // Translators: lasting groups of family or friends.
    title: t("Crews"),
    about: t("A table for family or friends that lasts, with its own flag and standings."),
    art: roundel({ colour: "blue", pattern: "diamonds", emblem: "duck" }),
    // Translators: a verb: found a crew.
    label: t("Form"),
    play: "#/crews/new",
    later: joined.then(({ crews: [first, ...others] }) =>
      first
        ? {
            title: first.name,
            about: t("Your crew of {count}: its games, dailies and standings.", {
              count: first.names.length,
            }),
            art: roundel(first.flag),
            label: t("Open"),
            play: `#/crew/${first.id}`,
            more: [
              others.length
                ? { label: t("All crews"), action: "#/crews" }
                : { label: t("New crew"), action: "#/crews/new" },
            ],
          }
        : {},
    ),
  };
}
