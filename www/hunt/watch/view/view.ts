/** What the parts of the viewer are given, and what they share. */

import { html } from "lit";
import type { Say, Words } from "../../../shared/lang.js";
import type { Replay } from "../replay/replay.js";

export interface Run {
  source: string;
  input: string;
  /** From 1, as the hunt has found it. */
  firstWrongMove: number | null;
  /** Whether the board on screen keeps its solution from the reader. */
  isSecret: boolean;
}

export interface View {
  readonly replay: Replay;
  readonly run: Run;
  readonly say: Say;
  readonly isPlaying: boolean;
  togglePlay(): void;
  /** Goes to `step`, if there is one. */
  go(step: number | undefined): void;
  /** Makes `change` to the replay, and shows that. */
  act(change: () => void): void;
}

/** Line icons, 20 units square. */
const ICONS = {
  first: "M5 5v10M15 5l-6 5 6 5",
  back: "m12.5 5-5 5 5 5",
  forward: "m7.5 5 5 5-5 5",
  last: "M15 5v10M5 5l6 5-6 5",
  play: "M6.5 4.5v11l9-5.5z",
  pause: "M7 4.5v11m6-11v11",
  over: "M3 11a7.2 7.2 0 0 1 13.5-1M17 5.5V10h-4.5M10 15h.01",
  backOver: "M17 11A7.2 7.2 0 0 0 3.5 10M3 5.5V10h4.5M10 15h.01",
  out: "M10 12.5v-9M6 7.5l4-4 4 4M10 16.5h.01",
};

export type Icon = keyof typeof ICONS;

export const icon = (name: Icon) =>
  html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/** A way to move through the run, with its button and its key. */
export interface Command {
  name: Words;
  icon: Icon;
  /** Such as `Shift+ArrowLeft`. */
  key: string;
  target(replay: Replay): number | undefined;
}

/** A button that is disabled outright would drop the keyboard's focus. */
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
