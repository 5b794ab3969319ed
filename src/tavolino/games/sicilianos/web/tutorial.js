// Two wars and a Payday, on stacked decks. With one kind of note, each player has two stakes.

import { COLOURS } from "./families.js";

/** @typedef {import("../../shell/scene.js").Step} Step */

const [CHANCE, YOU, ROSA, TURI] = [-1, 0, 1, 2];

/** @type {Record<string, number[]>} The cards that the lesson needs on top of each deck. */
const TOPS = {
  black: [5, 6],
  white: [3, 7, 2, 4, 9, 6],
  red: [9, 3, 6, 11],
  blue: [10, 8],
  green: [11, 2],
  yellow: [4, 2, 7, 3],
};

/** @type {Step[]} */
const shuffle = COLOURS.flatMap((colour) => {
  const deck = new Set([...TOPS[colour], 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  return [...deck].map((value) => /** @type {Step} */ ([CHANCE, `stack ${colour} ${value}`]));
});

/** @type {Step[]} */
const restOfDeal = "blue green black white yellow yellow green white white yellow black"
  .split(" ")
  .map((colour, i) => [(ROSA + i) % 3, `draw ${colour}`]);

/** @type {(seat: number, colours: string) => Step[]} */
const takesTwo = (seat, colours) => [
  [seat, "roll"],
  [CHANCE, `dice two ${colours}`],
];

/** @type {(seat: number, card: string) => Step[]} */
const enters = (seat, card) => [
  [seat, `play ${card}`],
  [seat, "stake 20000"],
];

const ANY_BUSINESS = ["open restaurant", "open antiques", "open laundry"];

/** @type {import("../../shell/scene.js").Tutorial} */
export const tutorial = {
  options: { players: 3, notes: [20000] },
  seat: YOU,
  names: ["lesson.learner", "lesson.left", "lesson.right"],
  steps: [
    { say: "lesson.goal", look: ".mats", auto: [[CHANCE, "first 0"], ...shuffle] },
    { say: "lesson.deal", expect: ["draw red"] },
    { say: "lesson.roll", auto: restOfDeal, expect: ["roll"] },
    { say: "lesson.search", auto: [[CHANCE, "dice one red blue"]], expect: ["search red"] },
    { say: "lesson.take", expect: ["take red 11"] },
    {
      say: "lesson.backs",
      look: ".mats",
      auto: [...takesTwo(ROSA, "blue yellow"), ...takesTwo(TURI, "white white")],
      expect: ["roll"],
    },
    { say: "lesson.steal", auto: [[CHANCE, "dice steal black green"]], expect: ["steal black 2"] },
    {
      say: "lesson.war",
      look: ".mats",
      auto: [
        [CHANCE, "stolen black 6"],
        ...takesTwo(ROSA, "white yellow"),
        ...takesTwo(TURI, "white yellow"),
      ],
      expect: ["play red 9"],
    },
    { say: "lesson.stake", expect: ["stake 20000"] },
    {
      say: "lesson.add",
      auto: [...enters(ROSA, "blue 10"), [TURI, "pass"]],
      expect: ["play red 11"],
    },
    { say: "lesson.open", auto: [[ROSA, "pass"]], expect: ANY_BUSINESS },
    {
      say: "lesson.join",
      auto: [...takesTwo(ROSA, "red red"), ...enters(TURI, "green 11")],
      expect: ["play black 5"],
    },
    { say: "lesson.last_note", expect: ["stake 20000"] },
    { say: "lesson.bomb", auto: enters(ROSA, "blue 8"), expect: ["bomb green 11"] },
    { say: "lesson.turncoat", auto: [[ROSA, "defect"]], expect: ["play black 6"] },
    { say: "lesson.bonus", expect: ANY_BUSINESS },
    { say: "lesson.payday", look: ".ending" },
    { say: "lesson.bodyguard" },
    { say: "lesson.done" },
  ],
};
