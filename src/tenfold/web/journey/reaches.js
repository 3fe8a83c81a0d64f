// The look of each reach, on the map and behind the table.

import { at } from "../art/paper.js";
import * as props from "../art/props.js";
import * as marks from "./landmarks.js";

/** @import { Piece } from "../art/paper.js" */

const { TREE, BLOSSOM, POPLAR, WILLOW, SHEEP, COTTAGE, WINDMILL, FLOWERS, TUFT, REEDS } = props;
const { house, stall, hut, crystals, HEATHER, PINE, LAMP, PIT_LAMP, STALAGMITES } = marks;

/**
 * @typedef {object} Look
 * @property {string} ground
 * @property {string} patch The colour of its near hills.
 * @property {string} crop And of those behind them.
 * @property {string} bank
 * @property {Piece[]} tall What stands in turn along the canal.
 * @property {Piece[]} low What is strewn between.
 */

/** @type {Look[]} */
export const LOOKS = [
  {
    ground: "grass",
    patch: "hill",
    crop: "wheat",
    bank: "sand",
    tall: [BLOSSOM, COTTAGE, TREE, SHEEP, WILLOW, BLOSSOM, POPLAR, WINDMILL, SHEEP, TREE, REEDS],
    low: [FLOWERS, TUFT, FLOWERS],
  },
  {
    ground: "wheat",
    patch: "sand",
    crop: "grass",
    bank: "stone",
    tall: [
      house("brick", "pine"),
      stall("red"),
      house("wall", "red"),
      at(marks.CLOCK_TOWER, 0, 0, 0.8),
      LAMP,
      house("blossom", "blue"),
      stall("blue"),
      TREE,
      house("hill-far", "plum"),
      marks.BUNTING,
      stall("green"),
    ],
    low: [marks.COBBLES],
  },
  {
    ground: "rock",
    patch: "rock-deep",
    crop: "cave",
    bank: "brick",
    tall: [PIT_LAMP, crystals("sky"), STALAGMITES, marks.BAT, PIT_LAMP, marks.TOADSTOOLS, crystals("rose")],
    low: ["stone-dark M-9 0q1-8 8-6 4 1 4 6zM5 0q3-6 7 0z", "sky!/1.2 M0-8v8M-4-4h8"],
  },
  {
    ground: "moor",
    patch: "ling",
    crop: "hill-far",
    bank: "stone",
    tall: [PINE, marks.STONES, HEATHER, SHEEP, marks.ROWAN, marks.DRY_WALL, PINE, COTTAGE, HEATHER],
    low: [TUFT, HEATHER, TUFT],
  },
  {
    ground: "sand",
    patch: "wheat",
    crop: "hill-far",
    bank: "wood",
    tall: [
      hut("red"),
      hut("blue"),
      marks.GULL,
      REEDS,
      marks.SEAL,
      marks.yacht("red"),
      hut("teal"),
      marks.GULL,
      marks.MARRAM,
    ],
    low: [marks.MARRAM, marks.STARFISH, marks.MARRAM],
  },
];
