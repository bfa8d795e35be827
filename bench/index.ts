/** `npm run bench [-- SUITE…]`: the shipped wasm, each figure beside a baseline from the same run. */

import { cpus } from "node:os";
import { ask } from "../tools/run.js";
import { engineRows } from "./engine.js";
import { firstBoardRows } from "./first-board.js";
import { judgeRows } from "./judges.js";
import { lessonRows } from "./lesson.js";
import type { Row } from "./measure.js";
import { pageRows } from "./page.js";
import { programRows } from "./programs.js";
import { savedRows } from "./saved.js";
import { sideLineRows } from "./side-lines.js";
import { printTable } from "./table.js";

const SUITES: Record<string, () => Promise<Row[]>> = {
  judges: judgeRows,
  engine: engineRows,
  page: pageRows,
  "first-board": firstBoardRows,
  lesson: lessonRows,
  saved: savedRows,
  programs: programRows,
  "side-lines": sideLineRows,
};
const HEADINGS = ["Work", "Time", "Wasm memory", "Baseline", "Its time", "Ratio"];

const milliseconds = (time: number) => `${Number(time.toPrecision(3))} ms`;

function cellsOf({ work, time, baseline, memory }: Row): string[] {
  const theirs = baseline?.time;
  return [
    work,
    milliseconds(time),
    memory ? `${(memory / 1e6).toFixed(1)} MB` : "",
    baseline?.name ?? "",
    theirs ? milliseconds(theirs) : baseline ? "not run" : "",
    theirs ? `${(theirs / time).toFixed(1)}×` : "",
  ];
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const rows: Row[] = [];
for (const name of names) {
  const suite = SUITES[name];
  if (!suite) throw new Error(`No suite "${name}". There are: ${Object.keys(SUITES).join(", ")}.`);
  rows.push(...(await suite()));
}
printTable([HEADINGS, ...rows.map(cellsOf)]);

const [compiler] = ask("cc", ["--version"]).split("\n");
console.log(`\n${cpus()[0]?.model}, ${cpus().length} cores; Node ${process.version}`);
console.log(compiler ? `${compiler}, with -O2` : "There is no `cc`, so no C baseline was run.");
