/** The ways to move through a run, and their buttons. */

import { html } from "lit";
import type { Words } from "../../../shared/lang.js";
import type { Replay } from "../replay/replay.js";
import { stepOut, stepOver } from "../replay/steps.js";
import * as words from "../words.js";
import { type Icon, icon } from "./icons.js";
import type { View } from "./view.js";

/** A way to move through the run, with its button and its key. */
interface Command {
  name: Words;
  icon: Icon;
  /** Such as `Shift+ArrowLeft`. */
  key: string;
  target(replay: Replay): number | undefined;
}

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

/** It uses `aria-disabled`, since a button that becomes `disabled` loses the keyboard's focus. */
export function renderCommand(view: View, command: Command) {
  const { replay, say } = view;
  const [name, target] = [say(command.name), command.target(replay)];
  const key = command.key
    .replace("ArrowLeft", "←")
    .replace("ArrowRight", "→")
    .replace("ArrowUp", "↑");
  return html`<button class="bare step ${command.icon}" aria-label=${name} title="${name} (${key})"
    aria-keyshortcuts=${command.key} aria-disabled=${target === undefined || target === replay.step}
    @click=${() => view.go(command.target(replay))}>${icon(command.icon)}</button>`;
}
