/** The ways to move through a run. */

import { stepOut, stepOver } from "../replay/steps.js";
import * as words from "../words.js";
import type { Command } from "./view.js";

export const COMMANDS = {
  first: { name: words.FIRST, icon: "first", key: "Home", target: () => 0 },
  last: { name: words.LAST, icon: "last", key: "End", target: ({ last }) => last },
  back: {
    name: words.BACK,
    icon: "back",
    key: "ArrowLeft",
    target: ({ step }) => Math.max(step - 1, 0),
  },
  forward: {
    name: words.FORWARD,
    icon: "forward",
    key: "ArrowRight",
    target: ({ step, last }) => Math.min(step + 1, last),
  },
  backOver: {
    name: words.BACK_OVER,
    icon: "backOver",
    key: "Shift+ArrowLeft",
    target: ({ recording, step }) => stepOver(recording, step, -1),
  },
  over: {
    name: words.OVER,
    icon: "over",
    key: "Shift+ArrowRight",
    target: ({ recording, step }) => stepOver(recording, step, 1),
  },
  out: {
    name: words.OUT,
    icon: "out",
    key: "Shift+ArrowUp",
    target: ({ recording, step }) => stepOut(recording, step),
  },
  previousMove: {
    name: words.PREVIOUS_MOVE,
    icon: "back",
    key: "PageUp",
    target: (replay) => replay.stepByMove(-1),
  },
  nextMove: {
    name: words.NEXT_MOVE,
    icon: "forward",
    key: "PageDown",
    target: (replay) => replay.stepByMove(1),
  },
} satisfies Record<string, Command>;
