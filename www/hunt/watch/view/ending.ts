/** How a run ends, in a sentence. */

import { LIMITS, STEP_SECONDS } from "../recording.js";
import * as words from "../words.js";
import type { View } from "./view.js";

/** A number with commas between its thousands. */
export const counted = (count: number) => count.toLocaleString("en");

/** `null` if it ends as a program should. */
export function oddEnding({ say, replay }: View): string | null {
  const { ending, lines } = replay.recording;
  const tell = (detail: string | number) =>
    say(words.ENDINGS[ending.kind], detail, lines.at(-1) ?? 1, STEP_SECONDS);
  if (ending.kind === "exit") return ending.status === 0 ? null : tell(ending.status);
  if (ending.kind === "crash") return tell(ending.cause);
  return tell(counted(LIMITS[ending.kind as keyof typeof LIMITS] ?? 0));
}
