/** What the parts of the viewer are given. */

import type { Say, Words } from "../../../shared/lang.js";
import type { Replay } from "../replay/replay.js";

export interface Run {
  source: string;
  input: string;
  /** From 1, as the hunt has found it. */
  firstWrongMove: number | null;
  /** The report's sentence about that move. */
  whatIsWrong: Words;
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
