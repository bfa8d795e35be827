/** Which of a board's options go with it to another text, or to a reader. */

import type { Board, Place } from "../board/types.js";
import { type BoardState, isSet, type Options } from "../shared/link.js";

/** `options` without those that belong to one game or puzzle. */
export function withoutMatch(options: Options): Options {
  const { challenge, opponent, strength, solution, "hide-verdict": hidden, ...rest } = options;
  const { line, authoring, "trace-step": traceStep, ...lasting } = rest;
  return lasting;
}

/** `state` with another line and step on show. */
export function movedTo(state: BoardState, { line, step }: Place): BoardState {
  const { line: left, ...options } = state.options;
  return { ...state, step, options: line ? { ...options, line } : options };
}

/** `state`, which `board` shows, as it is handed to a reader. A question is there to be answered. */
export function forReader(state: BoardState, board: Board): BoardState {
  const { presentation, outline, error, textOptions } = board;
  const { authoring, ...options } = state.options;
  // The author may have pressed “Show the verdict”, which the reader has not.
  const hidesVerdict = isSet("hide-verdict", textOptions["hide-verdict"]);
  if (hidesVerdict) options["hide-verdict"] = "";
  if (error || !presentation) return { ...state, options };
  const { solution, trace, "trace-step": traceStep, ...unhelped } = options;
  if (outline?.exercise) {
    return movedTo(
      { ...state, options: { ...withoutMatch(unhelped), mode: "play" } },
      outline.exercise,
    );
  }
  if (presentation.question === "counter-example") {
    const { mode, mistake, ...asked } = withoutMatch(unhelped);
    return { ...state, step: 0, options: asked };
  }
  if (presentation.question === "challenge" || presentation.question === "route") {
    return movedTo({ ...state, options: { ...unhelped, mode: "play" } }, presentation);
  }
  return hidesVerdict ? movedTo({ ...state, options }, presentation) : { ...state, options };
}

/** The options that differ in `now`. One that has gone is `undefined`. */
export function changedOptions(before: Record<string, string>, now: Record<string, string>) {
  const names = Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
  return Object.fromEntries(names.map((name) => [name, now[name]]));
}
