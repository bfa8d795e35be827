/** What a debugger asks of a recording: the calls, the variables, and where a step leads. */

import { type Call, GLOBAL, type Recording, type Value } from "../recording.js";
import { valueAt } from "./history.js";

export interface OpenCall {
  call: number;
  name: string;
  /** The line that it is on. */
  line: number;
}

export interface Shown {
  name: string;
  value: Value;
  /** Its value a step earlier, if it had one. */
  before: Value | undefined;
}

const depthAt = ({ calls, callAt }: Recording, step: number) =>
  (calls[callAt[step] ?? GLOBAL] as Call).depth;

/** The calls that are under way at `step`, innermost first. */
export function callsAt({ calls, callAt, lines }: Recording, step: number): OpenCall[] {
  const open: OpenCall[] = [];
  // The outermost call was made from no line.
  for (let [call, line] = [callAt[step] ?? GLOBAL, lines[step]]; line; ) {
    const { name, parent, line: from } = calls[call] as Call;
    open.push({ call, name, line });
    [call, line] = [parent, from];
  }
  return open;
}

export function variablesAt({ calls }: Recording, call: number, step: number): Shown[] {
  return (calls[call] as Call).variables
    .filter((it) => step <= it.last && step >= (it.steps[0] as number))
    .map((it) => ({
      name: it.name,
      value: valueAt(it, step) as Value,
      before: valueAt(it, Math.max(step - 1, 0)),
    }));
}

/** The first step from `step` in the direction `way` that `fits`. */
function search({ lines }: Recording, step: number, way: 1 | -1, fits: (step: number) => boolean) {
  for (let at = step + way; at >= 0 && at < lines.length; at += way) if (fits(at)) return at;
  return undefined;
}

/** Whether `step` is the rest of a line, after a call that the line made. */
export const isResumed = (recording: Recording, step: number) =>
  step > 0 && depthAt(recording, step - 1) > depthAt(recording, step);

/** The next line of this call, or the previous one, with all the calls that it makes done. */
export function stepOver(recording: Recording, step: number, way: 1 | -1): number {
  const [depth, last] = [depthAt(recording, step), recording.lines.length - 1];
  const fits = (at: number) => {
    const here = depthAt(recording, at);
    return here < depth || (here === depth && depthAt(recording, at + 1) <= depth);
  };
  return search(recording, step, way, fits) ?? (way > 0 ? last : 0);
}

/** Where this call has returned, if it does. */
export function stepOut(recording: Recording, step: number): number | undefined {
  const depth = depthAt(recording, step);
  return search(recording, step, 1, (at) => depthAt(recording, at) < depth);
}

/** The next time that `line` runs. After the last comes the first. */
export function nextOnLine(recording: Recording, step: number, line: number): number | undefined {
  const fits = (at: number) => recording.lines[at] === line && !isResumed(recording, at);
  return search(recording, step, 1, fits) ?? search(recording, -1, 1, fits);
}
