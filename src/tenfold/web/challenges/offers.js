import { bell } from "../art/scenery.js";
import { online } from "../net/api.js";

/** @returns {import("../games/index.js").Offer | null} */
export function offer() {
  if (!online) return null;
  return {
    title: "Challenges",
    about: "Set the same words or cards for a class or for friends, and watch the results come in.",
    art: bell(),
    label: "Make",
    play: "#/challenges/new",
    more: [
      { label: "Yours", action: "#/challenges" },
      { label: "Enter code", action: "#/join" },
    ],
  };
}
