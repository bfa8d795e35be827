/** Finds the line: sets up a search for the program's language, and gives it a minute at most. */

import type { HuntReport } from "../../../build/hunt/core.js";
import type { Task } from "../../shared/job.js";
import type { Outcome, Trial } from "../runner/client.js";
import { limitsOf } from "../runner/limits.js";
import type { Runner } from "../runner/script.js";
import { cSubject } from "./c/index.js";
import { Cases } from "./cases.js";
import { type Change, replaced } from "./changes/change.js";
import { Lab } from "./lab.js";
import type { LabReply, LabRequest } from "./protocol.js";
import { pythonSubject } from "./python/index.js";
import { type Confidence, type Evidence, rank, type SuspectLine } from "./ranking.js";
import { Search } from "./search.js";
import { NotBuilt } from "./subject.js";
import { verify } from "./verify.js";
import * as words from "./words.js";

const TIME_LIMIT_MS = 50_000;
/** How many fresh cases follow the planned ones. */
const FRESH_CASES = 200;

/** A test that has failed. */
export type Failure = Outcome & { trial: Trial; report: HuntReport };

export interface Finding {
  /** Likeliest first. */
  suspects: SuspectLine[];
  confidence: Confidence;
  /** The program with the verified fix, if there is one. */
  fixed: string | null;
  /** How many of `suspects` the fix changes. They come first. */
  fixedLines: number;
  /** How many changes were tried. */
  tried: number;
  isOutOfTime: boolean;
}

type Tools = Pick<Runner, "startWorker" | "test" | "toolchainFor" | "toolsFor">;

/** Searches, and leaves what it learns in `evidence`. `onCases` gets the way to read which lines ran. */
async function search(
  tools: Tools,
  failure: Failure,
  task: Task,
  evidence: Evidence,
  onCases: (lines: () => [number, number][]) => void,
) {
  const { report, judge } = failure;
  const options = { ...failure.trial.options, judge: judge.id, first: report.input ?? undefined };
  const trial = { ...failure.trial, options, text: undefined };
  const { source, language, isGuess } = trial;
  const { target, files } = await tools.toolsFor(trial, task);
  const script = language === "python" ? "suspects-python" : "suspects-native";
  const start = () => tools.startWorker<LabRequest, LabReply>(script, task.signal);
  const brief = { puzzle: options.puzzle, judge: judge.id, cases: FRESH_CASES };
  const lab = new Lab(start, brief, limitsOf(target), task.signal);
  try {
    const clang =
      language !== "python" && (await tools.toolchainFor({ files, target, source, isGuess }, task));
    const reports = [report, ...report.otherFaults];
    const subject =
      language === "python"
        ? await pythonSubject({ files, source, judge }, lab)
        : clang &&
          (await cSubject(
            source,
            clang,
            lab,
            reports.some((it) => it.outcome === "crash"),
          ));
    if (!subject) return;
    // Nearly any flip can turn one of the two answers of Statues into the other.
    if (options.puzzle === "statues") subject.flips = [];
    const cases = new Cases(lab, reports);
    onCases(() => [...cases.suspicions()].map(([probe, value]) => [subject.lineOf(probe), value]));
    const quiet = { ...task, report() {} };
    const test = (changes: Change[]) =>
      verify(
        tools,
        { ...trial, source: replaced(source, changes) },
        { doubts: failure.doubts, hasPrints: cases.hasPrints },
        quiet,
      );
    await new Search(subject, lab, cases, evidence, test, task.report).run(report);
  } finally {
    lab.close();
  }
}

export async function findLine(
  tools: Tools,
  failure: Failure,
  task: Task,
  limitMs = TIME_LIMIT_MS,
): Promise<Finding> {
  const evidence: Evidence = { fix: null, helpers: [], spoilers: [], decisions: [], tried: 0 };
  let suspicions = (): [number, number][] => [];
  // The work stops if the user cancels, if the time is up, and when it has ended in any way.
  const work = new AbortController();
  const stop = () => work.abort();
  const timer = setTimeout(stop, limitMs);
  task.signal.throwIfAborted();
  task.signal.addEventListener("abort", stop);
  task.report(null, words.PREPARING);
  let isOutOfTime = false;
  try {
    await search(tools, failure, { ...task, signal: work.signal }, evidence, (lines) => {
      suspicions = lines;
    });
  } catch (error) {
    task.signal.throwIfAborted();
    isOutOfTime = work.signal.aborted;
    if (!isOutOfTime && !(error instanceof NotBuilt)) throw error;
  } finally {
    clearTimeout(timer);
    stop();
  }
  const { fix, tried } = evidence;
  return {
    ...rank(evidence, failure.report, suspicions()),
    fixed: fix && replaced(failure.trial.source, fix),
    fixedLines: new Set(fix?.map(({ line }) => line)).size,
    tried,
    isOutOfTime,
  };
}
