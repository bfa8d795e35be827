/** The page's side of the worker that runs changed programs. It replaces a worker that hangs or breaks. */

import type { HuntOptions } from "../../../build/hunt/core.js";
import type { Limits } from "../runner/protocol.js";
import type { Sandbox } from "../runner/sandbox.js";
import type { Attempt, CutGame, LabReply, LabRequest, Observation, Series } from "./protocol.js";

/** A slow run stops itself. It gets this long to do so. */
const GRACE_MS = 1000;

const HUNG: Observation = { grade: "wrong", effort: 0, isSpent: true };

type Worker = Pick<Sandbox<LabRequest, LabReply>, "ask" | "close">;

export class Lab {
  /** The inputs of the hunt. The worker makes them while Clang builds. */
  readonly inputs: Promise<string[]>;
  /** Aborted when the search is over. */
  readonly signal: AbortSignal;
  readonly #start: () => Promise<Worker>;
  readonly #options: HuntOptions;
  readonly #limits: Limits;
  #worker: Promise<Worker>;
  #program: unknown;

  constructor(
    start: () => Promise<Worker>,
    options: HuntOptions,
    limits: Limits,
    signal: AbortSignal,
  ) {
    [this.#start, this.#options, this.#limits, this.signal] = [start, options, limits, signal];
    this.#worker = start();
    this.inputs = this.#ask<"listed">({ step: "list", options }).then(({ inputs }) => inputs);
    // A failure is told to whoever loads a program.
    this.inputs.catch(String);
  }

  async #ask<Kind extends LabReply["kind"]>(request: LabRequest) {
    type Answer = Extract<LabReply, { kind: Kind }>;
    return (await this.#worker).ask<Answer>(request, this.signal, (reply, answer) =>
      answer(reply as Answer),
    );
  }

  /** Gives Python's syntax tree. */
  async load(program: unknown): Promise<string> {
    this.#program = program;
    await this.inputs;
    const request = {
      step: "load",
      options: this.#options,
      program,
      limits: this.#limits,
    } as const;
    return (await this.#ask<"loaded">(request)).tree;
  }

  /** Each of `games`, which the program fails, up to the move that goes wrong. */
  async cut(games: Attempt[]): Promise<CutGame[]> {
    return (await this.#ask<"cut">({ step: "cut", options: this.#options, games })).games;
  }

  /** The runs of each of `series`. One that breaks the worker ends with a wrong run. */
  async run(series: Series[]): Promise<Observation[][]> {
    const results: Observation[][] = [];
    while (results.length < series.length) {
      const worker = await this.#worker;
      if (await this.#runUntilBroken(worker, series.slice(results.length), results)) break;
      worker.close();
      this.#worker = this.#start();
      await this.load(this.#program);
    }
    return results;
  }

  /** Adds to `results`, and says whether the worker is still sound. */
  async #runUntilBroken(
    worker: Worker,
    series: Series[],
    results: Observation[][],
  ): Promise<boolean> {
    const total = results.length + series.length;
    const request = { step: "run", options: this.#options, series } as const;
    let watch: ReturnType<typeof setTimeout> | undefined;
    return new Promise<boolean>((resolve, reject) => {
      const hear = (reply: LabReply, answer: (isSound: boolean) => void) => {
        clearTimeout(watch);
        const hung: LabReply = { kind: "ran", observations: [HUNG], isLast: true };
        watch = setTimeout(() => hear(hung, resolve), this.#limits.timeoutMs + GRACE_MS);
        if (reply.kind !== "ran") return;
        results.push(reply.observations);
        if (reply.isLast || results.length === total) answer(!reply.isLast);
      };
      hear({ kind: "busy" }, resolve);
      worker.ask(request, this.signal, hear).then(resolve, reject);
    }).finally(() => clearTimeout(watch));
  }

  close(): void {
    // If it has not started, whoever waited for it has been told why.
    this.#worker.then((worker) => worker.close(), String);
  }
}
