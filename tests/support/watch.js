// Records a run as the page does, but in Node.

import { readFileSync } from "node:fs";
import { Controller } from "../../www/board/controller.ts";
import { startCore } from "../../www/board/core.ts";
import { instrument } from "../../www/hunt/watch/record/instrument.ts";
import { recordCompiled } from "../../www/hunt/watch/record/native.ts";
import { recordInterpreted } from "../../www/hunt/watch/record/python.ts";
import { Recorder } from "../../www/hunt/watch/record/recorder.ts";
import { Replay } from "../../www/hunt/watch/replay/replay.ts";
import { truthOfGame, truthOfStatues } from "../../www/hunt/watch/replay/truth.ts";
import { DESCRIPTIONS } from "../../www/puzzles/index.ts";
import { core, startPython, targetFor, toolchainFor } from "./runner.js";

const textOf = (name) => readFileSync(`www/hunt/watch/record/${name}`, "utf8");

await startCore();

/** What a board element would say, from its controller. */
function truthOf(puzzle, value) {
  const host = { lang: () => "en", attribute: () => null, content: () => value };
  const board = new Controller(DESCRIPTIONS[puzzle], {
    ...host,
    isAttached: () => true,
    refresh() {},
    travel() {},
  });
  board.update();
  if (puzzle === "statues") return truthOfStatues(board.overview, core.statues_by_turn(value));
  const element = {
    value,
    overview: board.overview,
    set step(step) {
      board.stepper.show(step);
      board.update();
    },
    get moment() {
      return board.moment;
    },
    entry: (step) => board.entry(step),
    tally: (text) => board.source.tally(text),
  };
  return truthOfGame(element);
}

/** Builds a program once, and gives a function from an input to the `Replay` of a run on it. */
export async function watcherOf(language, puzzle, source) {
  const target = targetFor(language, puzzle);
  let program = { source, judge: target.judge };
  if (language !== "python") {
    const clang = await toolchainFor(source, target);
    if (!clang) throw new Error("The program does not compile.");
    const edited = instrument(clang.parsed, source, textOf("hooks.h"));
    const { wasm, log } = await clang.build(edited.source);
    if (!wasm) throw new Error(log);
    program = { wasm, plan: edited.plan };
  }
  return async (input, options) => {
    const [request, recorder] = [
      { program, input, side: 20, memoryMib: 256 },
      new Recorder(options),
    ];
    const recording =
      language === "python"
        ? recordInterpreted(await startPython(), textOf("tracer.py"), request, recorder)
        : await recordCompiled(request, recorder);
    return new Replay(structuredClone(recording), truthOf(puzzle, input));
  };
}
