// The rules page and the tutorial.

import { figures, guidePage, printLink } from "../../table-parts/guide.js";
import { fist, openHand } from "./art.js";
import { diagram } from "./diagram.js";

/** @import { Guide } from "../../shell/scene.js" */

/** @type {Guide["rulesPage"]} */
export function rulesPage(words, theme, options) {
  const topics = {
    board: figures(words, { board: diagram(options.board) }),
    turn: null,
    battle: figures(words, { sealed: fist(0), higher: openHand(0, 3), lower: openHand(1, 1) }),
    push: figures(words, {
      before: diagram("x o . . .", { from: "a1", to: "c1" }),
      after: diagram(". x . o ."),
    }),
    end: null,
    card: printLink(words, theme),
  };
  return guidePage(words, options, topics, []);
}

/** @type {Guide["tutorial"]} */
export const tutorial = {
  options: { board: "slim" },
  seat: 0,
  names: ["lesson.learner", "lesson.left"],
  steps: [
    { say: "lesson.goal", look: ".ring" },
    { say: "lesson.step", expect: ["d2-c3"] },
    { say: "lesson.centre", expect: ["c3-d4"] },
    {
      say: "lesson.pair",
      auto: [
        [1, "d6-e5"],
        [1, "a7-b6"],
      ],
      expect: ["a1-b2"],
    },
    { say: "lesson.other", expect: ["g1-f2"] },
    {
      say: "lesson.attack",
      auto: [
        [1, "e5-f4"],
        [1, "b6-a5"],
      ],
      expect: ["d4-f4"],
    },
    { say: "lesson.bid", auto: [[1, "bid 2"]], expect: ["bid 3"] },
    { say: "lesson.shoved", expect: ["f4-g5"] },
    {
      say: "lesson.run",
      auto: [
        [1, "e7-d6"],
        [1, "a5-b4"],
      ],
      expect: ["g5-f6"],
    },
    { say: "lesson.lock", expect: ["f6-e7"] },
    {
      say: "lesson.defend",
      auto: [
        [1, "b4-a3"],
        [1, "a3-b2"],
        [1, "bid 2"],
      ],
      expect: ["bid 2"],
    },
    {
      say: "lesson.finish",
      auto: [
        [0, "f2-e3"],
        [0, "e3-d4"],
        [1, "d6-e5"],
        [1, "g7-f6"],
        [0, "d4-c5"],
        [0, "c5-b6"],
        [1, "e5-f4"],
        [1, "f4-g3"],
      ],
      expect: ["b6-a7"],
    },
    { say: "lesson.done" },
  ],
};
