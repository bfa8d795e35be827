/** The page's side of a test: fetch the tools, compile, and watch over the hunt. */

import type {
  HuntOptions,
  HuntProgress,
  HuntReport,
  JudgeDescription,
} from "../../../build/hunt/core.js";
import type { Task } from "../../shared/job.js";
import { WordedError, type Words } from "../../shared/lang.js";
import type { Language } from "../../shared/program-language.js";
import { compile } from "./compiler.js";
import { limitsOf } from "./limits.js";
import type { HuntReply, HuntRequest, Run } from "./protocol.js";
import { Sandbox, SandboxError } from "./sandbox.js";
import { type Target, targetOf } from "./target.js";
import { DownloadError, fetchScript, fetchTools } from "./tools.js";
import type { Doubt } from "./verdict.js";
import * as words from "./words.js";

/** A slow run stops itself, and so can tell what it printed. It gets this long to do so. */
const GRACE_MS = 1000;
const PROGRESS_MS = 80;

export interface Trial {
  source: string;
  language: Language;
  isGuess: boolean;
  options: HuntOptions;
  judges: JudgeDescription[];
  /** The standard of C++ that the user has chosen. */
  standard?: string;
  /** A puzzle to run on, in place of the hunt. */
  text?: string;
}

export interface Outcome {
  /** `null` if the program does not compile. */
  report: HuntReport | null;
  /** What the compiler said. */
  log: string;
  judge: JudgeDescription;
  /** The `-std=` that was used, or "" for Python. */
  standard: string;
  doubts: Doubt[];
}

/** Passes progress on no faster than it can be read. */
export function throttled({ report }: Task): Task["report"] {
  let shownAt = 0;
  return (done, activity) => {
    if (performance.now() - shownAt < PROGRESS_MS) return;
    shownAt = performance.now();
    report(done, activity);
  };
}

type Hunter = Sandbox<HuntRequest<unknown>, HuntReply>;

type Hunted = Extract<HuntReply, { kind: "done" }>;

/** A run that cannot stop takes its worker with it, and a new one goes on from the runs so far. */
async function hunt(first: Hunter, program: unknown, trial: Trial, target: Target, task: Task) {
  const limits = limitsOf(target);
  const recorded: Run[] = [];
  const options = { ...trial.options, ...limits, source: trial.source };
  const request = { program, options, text: trial.text, recorded };
  const report = throttled(task);
  const show = (progress: HuntProgress | null) =>
    report(progress && progress.done / progress.total, words.STAGES[progress?.stage ?? "running"]);
  for (let sandbox = first; ; sandbox = new Sandbox(first.script)) {
    let watch: ReturnType<typeof setTimeout> | undefined;
    const hear = (reply: HuntReply, answer: (hunted: Hunted | null) => void) => {
      clearTimeout(watch);
      if (reply.kind === "done") return answer(reply);
      if (reply.kind === "ran") {
        recorded.push(reply.run);
        if (reply.isLast) answer(null);
      } else {
        show(reply.progress);
        const stop = () => hear({ kind: "ran", run: { end: "timeout" }, isLast: true }, answer);
        watch = setTimeout(stop, limits.timeoutMs + GRACE_MS);
      }
    };
    try {
      const hunted = await sandbox.ask(request, task.signal, hear);
      if (hunted) return hunted;
    } finally {
      clearTimeout(watch);
      sandbox.close();
    }
  }
}

/** What `trial` is built for, and the files of its compiler, which are downloaded if need be. */
export async function toolsFor({ language, judges, options, standard }: Trial, task: Task) {
  const named = judges.find(({ id }) => id === (options.judge ?? options.likelyJudge));
  const target = targetOf(language, (named ?? judges[0]) as JudgeDescription, standard);
  const progress = throttled(task);
  const files = await fetchTools(target, task.signal, (done, total) =>
    progress(done / total, words.downloading(language, done, total)),
  );
  return { target, files };
}

/** Starts the site's `runner/NAME.js` in a sandbox, which the caller must close. */
export async function startWorker<Request, Reply extends object>(
  name: string,
  signal: AbortSignal,
) {
  return new Sandbox<Request, Reply>(await fetchScript(name, signal));
}

async function compileAndHunt(trial: Trial, task: Task): Promise<Outcome> {
  const { source, language, isGuess } = trial;
  const { target, files } = await toolsFor(trial, task);
  const { judge } = target;
  // It starts while Clang works.
  const hunter: Hunter = await startWorker(
    language === "python" ? "python" : "native",
    task.signal,
  );
  try {
    if (language === "python") {
      task.report(null, words.STARTING_PYTHON);
      const { report, log, doubts } = await hunt(
        hunter,
        { files, source, judge },
        trial,
        target,
        task,
      );
      return { report, log, judge, standard: "", doubts };
    }
    const { program, log, standard, doubts } = await compile(
      { files, source, target, isGuess },
      task,
    );
    const hunted = program && (await hunt(hunter, program, trial, target, task));
    const report = hunted?.report ?? null;
    return { report, log, judge, standard, doubts: [...(hunted?.doubts ?? []), ...doubts] };
  } finally {
    hunter.close();
  }
}

/** The judge is guessed from the program's text. If its output shows another, all is done again. */
async function testOnItsJudge(trial: Trial, task: Task): Promise<Outcome> {
  const outcome = await compileAndHunt(trial, task);
  const judge = outcome.report?.judge ?? outcome.judge.id;
  if (judge === outcome.judge.id) return outcome;
  return compileAndHunt({ ...trial, options: { ...trial.options, judge } }, task);
}

export const test = (trial: Trial, task: Task) => withWordedErrors(testOnItsJudge(trial, task));

/** The result of `work`. If the tools fail, which is no fault of the program, it throws a `WordedError`. */
export async function withWordedErrors<Value>(work: Promise<Value>): Promise<Value> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof DownloadError) throw worded("no-tools", error.wording, error);
    throw error instanceof SandboxError ? worded("not-run", words.NOT_RUN, error) : error;
  }
}

/** `wording`, with the message of `cause` after it. */
function worded(code: string, [en, zh]: Words, cause: Error): WordedError {
  return new WordedError(code, [`${en} (${cause.message})`, `${zh} (${cause.message})`], "en");
}
