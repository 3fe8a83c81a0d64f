import { call } from "../net/api.js";
import { t } from "../ui/i18n.js";
import { roundel } from "./flag.js";

/** @returns {import("../games/index.js").Offer} */
export function offer() {
  return {
    // Translators: lasting groups of family or friends.
    title: t("Crews"),
    about: t("A table for family or friends that lasts, with its own flag and standings."),
    art: roundel({ colour: "blue", pattern: "diamonds", emblem: "duck" }),
    // Translators: a verb: found a crew.
    label: t("Form"),
    play: "#/crews/new",
    later: call("crews").then(({ crews: [first, ...others] }) => {
      if (!first) return {};
      const more = others.length
        ? { label: t("All crews"), action: "#/crews" }
        : { label: t("New crew"), action: "#/crews/new" };
      return {
        title: first.name,
        about: t("Your crew of {count}: its games, dailies and standings.", { count: first.names.length }),
        art: roundel(first.flag),
        label: t("Open"),
        play: `#/crew/${first.id}`,
        more: [more],
      };
    }),
  };
}
