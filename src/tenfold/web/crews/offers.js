import { call, online } from "../net/api.js";
import { roundel } from "./flag.js";

/** @returns {import("../games/index.js").Offer | null} */
export function offer() {
  if (!online) return null;
  /** @type {Promise<{crews: import("./shapes.js").Card[]}>} */
  const joined = call("crews");
  return {
    title: "Crews",
    about: "A table for family or friends that lasts, with its own flag and standings.",
    art: roundel({ colour: "blue", pattern: "diamonds", emblem: "duck" }),
    label: "Form",
    play: "#/crews/new",
    later: joined.then(({ crews: [first, ...others] }) =>
      first
        ? {
            title: first.name,
            about: `Your crew of ${first.names.length}: its games, dailies and standings.`,
            art: roundel(first.flag),
            label: "Open",
            play: `#/crew/${first.id}`,
            more: [
              others.length
                ? { label: "All crews", action: "#/crews" }
                : { label: "New crew", action: "#/crews/new" },
            ],
          }
        : {},
    ),
  };
}
