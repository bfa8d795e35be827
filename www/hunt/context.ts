/** What the screen gives to the tools that work on the user's program. */

import type { Page } from "../page/page.js";
import type { Task } from "../shared/job.js";
import type { Trial } from "./runner/client.js";
import type { CodeEditor } from "./runner/editor.js";
import type { Runner } from "./runner/script.js";

/** A part of the screen. A narrow screen shows one at a time. */
export type Pane = "code" | "board" | "report";

export interface ProgramContext {
  readonly page: Page;
  readonly runner: Runner;
  readonly editor: CodeEditor;
  /** The program as it is now. */
  readonly source: string;
  /** The language, the judge and the standard that the user has chosen, for comparing. */
  readonly settings: unknown[];
  /** That program, with its language and judge. It throws if there is none that can be run. */
  trial(task: Task): Promise<Trial>;
  /** Presses Test. */
  test(): void;
  /** Brings a pane forward, if the screen does not show them all. */
  show(pane: Pane): void;
}
