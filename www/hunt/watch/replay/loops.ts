/** The loops and recursions of a run, each as the steps of its passes. */

import type { Call, Loop, Recording } from "../recording.js";
import { isResumed } from "./steps.js";

/** The first and the last step of a move, or of one pass through a loop. */
export interface Stretch {
  first: number;
  last: number;
}

/** A loop that is running. */
interface OpenLoop {
  loop: Loop;
  call: number;
  depth: number;
  passes: Stretch[];
  /** Whether the last pass has got past the loop's header. */
  hasBody: boolean;
}

function endPass(passes: Stretch[], last: number): void {
  const pass = passes.at(-1);
  if (pass) pass.last = last;
}

/** Each time that a loop is run, as its passes. The test that ends a loop is no pass. */
export function runsOfLoops(recording: Recording): Stretch[][] {
  const { lines, callAt, calls, loops } = recording;
  // Of the loops that start on one line, the outermost comes first, and is the one that counts.
  const byLine = new Map(loops.toReversed().map((loop) => [loop.line, loop]));
  const [runs, open]: [Stretch[][], OpenLoop[]] = [[], []];
  const close = (last: number) => {
    const { passes, hasBody } = open.pop() as OpenLoop;
    endPass(passes, last);
    runs.push(hasBody ? passes : passes.slice(0, -1));
  };
  for (const [step, line] of lines.entries()) {
    const call = callAt[step] as number;
    const { depth } = calls[call] as Call;
    for (let top = open.at(-1); top && top.depth >= depth; top = open.at(-1)) {
      if (top.call === call && line >= top.loop.line && line <= top.loop.lastLine) break;
      close(step - 1);
    }
    const [loop, top] = [byLine.get(line), open.at(-1)];
    if (top?.call === call && line !== top.loop.line) top.hasBody = true;
    if (!loop || isResumed(recording, step)) continue;
    const [pass, hasBody] = [{ first: step, last: step }, loop.line === loop.lastLine];
    if (top?.loop !== loop || top.call !== call) {
      open.push({ loop, call, depth, passes: [pass], hasBody });
    } else if (top.hasBody) {
      endPass(top.passes, step - 1);
      top.passes.push(pass);
      top.hasBody = hasBody;
    }
  }
  while (open.length > 0) close(lines.length - 1);
  return runs;
}

/** For each function that calls itself, its calls as the passes of a loop. */
export function recursions({ calls, callAt, lines }: Recording): Stretch[][] {
  const recursive = calls.filter(({ name, parent }) => calls[parent]?.name === name);
  const byName = new Map(recursive.map(({ name }) => [name, [] as Stretch[]]));
  let newest = 0;
  for (const [step, call] of callAt.entries()) {
    const passes = call > newest && byName.get((calls[call] as Call).name);
    newest = Math.max(newest, call);
    if (!passes) continue;
    endPass(passes, step - 1);
    passes.push({ first: step, last: lines.length - 1 });
  }
  return [...byName.values()];
}
