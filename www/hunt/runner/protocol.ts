/** What the page and the sandboxed workers say to each other. */

import type {
  HuntOptions,
  HuntProgress,
  HuntReport,
  JudgeDescription,
  ProgramRun,
} from "../../../build/hunt/core.js";
import type { Node } from "./syntax/tree.js";
import type { Target } from "./target.js";
import type { Doubt } from "./verdict.js";

/** The files of a compiler, gzipped, by the names that it asks for. */
export type Files = Record<string, Blob>;

export interface CompileRequest {
  step: "compile";
  files: Files;
  /** With `null`, Clang is only loaded. */
  source: string | null;
  target: Target;
  /** Whether the language is only a guess. */
  isGuess: boolean;
}

/** How Clang is called for one program, with the headers that its mends have asked for. */
export interface Setup {
  /** Its language is C++ if what was guessed to be C has turned out so. */
  target: Target;
  flags: string[];
  /** Declarations that are read before the program. */
  early: string;
}

/** A program as Clang has read it. */
export interface Parsed {
  /** The text that `tree` points into. Mends change some tokens of the user's, but move no line. */
  source: string;
  tree: Node;
  /** Clang's warnings. */
  log: string;
  setup: Setup;
}

/** These follow the usual flags, and so win over them. */
export interface ExtraFlags {
  compiler?: string[];
  linker?: string[];
}

/** For another text of a program that has compiled, such as an instrumented one. */
export interface StepRequest {
  step: "parse" | "build";
  files: Files;
  source: string;
  setup: Setup;
  extra?: ExtraFlags;
}

export type ClangRequest = CompileRequest | StepRequest;

export interface Linked {
  wasm: Uint8Array<ArrayBuffer> | null;
  /** Whether it got as far as the linker. */
  isCompiled: boolean;
  log: string;
}

/** Clang, set up for one program that compiles. */
export interface Toolchain {
  parsed: Parsed;
  /** The tree of another text, or `null` if that has errors. */
  parse(source: string): Promise<Parsed | null>;
  /** Builds `source` as it is. `judgeEdits` has the edits that a test would make to it. */
  build(source: string, extra?: ExtraFlags): Promise<Linked>;
}

/** A local variable that is declared with no value. */
export interface Unset {
  name: string;
  line: number;
}

export interface Built {
  wasm: Uint8Array<ArrayBuffer>;
  /** In the order of `__contest_rubbish`. */
  unset: Unset[];
}

export interface Compiled {
  /** `null` if the program has errors. */
  program: Built | null;
  parsed: Parsed | null;
  log: string;
  /** That of the target, unless C turned out to be C++. */
  standard: string;
  doubts: Doubt[];
}

export interface Script {
  source: string;
  judge: JudgeDescription;
}

export interface Limits {
  timeoutMs: number;
  memoryMib: number;
}

export type Run = ProgramRun & { doubt?: Doubt };

/** A program that a worker has loaded. */
export interface Runner {
  /** `null` if the program does not compile. */
  run: ((input: string) => Run) | null;
  /** The same, with the costly checks that `run` makes only now and then. */
  runWithCare?: (input: string) => Run;
  log: string;
  /** Whether the last run has left it unable to make another. */
  isBroken?(): boolean;
}

export interface HuntRequest<Program> {
  program: Program;
  options: HuntOptions & Limits;
  /** A puzzle to run on, in place of the hunt. */
  text?: string;
  /** The runs of workers that had to be stopped. The hunt asks for the same ones again. */
  recorded: Run[];
}

export type HuntReply =
  | { kind: "running"; progress: HuntProgress | null }
  /** `isLast` if the run has broken the worker. */
  | { kind: "ran"; run: Run; isLast: boolean }
  /** There is no report if the program does not compile. */
  | { kind: "done"; report: HuntReport | null; log: string; doubts: Doubt[] };

/** Any worker may send this. It is no fault of the program. */
export interface Failure {
  kind: "failed";
  message: string;
}
