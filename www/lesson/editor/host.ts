/** Where the playground and its lesson editor meet. They are bundled apart, and share no module's state. */

import type { Library } from "../../library/library.js";
import type { OpenRecord } from "../../library/open-record.js";
import type { Work } from "../../library/record.js";
import type { Notices } from "../../page/notices.js";
import type { Page } from "../../page/page.js";
import type { TextOptions } from "../../publish/block.js";
import type { BoardState, Puzzle } from "../../shared/link.js";
import type { RunOptions } from "../../shared/worker-protocol.js";
import type { LessonEditor } from "./lesson-editor.js";

export type View = "write" | "read";

/** `textOptions` are those that the text has in `//: options`. */
export type OnBoardChange = (state: BoardState, textOptions: TextOptions) => void;

/** A board for a lesson, and the options that its text has `written`. */
export interface Addition {
  state: BoardState;
  written: TextOptions;
}

export interface Host {
  readonly page: Page & { readonly notices: Notices };
  readonly openRecord: OpenRecord;
  readonly library: Library;
  /** Whether the lesson is on screen. */
  readonly isLessonShown: boolean;
  /** Whether the choice of lessons is. */
  readonly isChoosing: boolean;
  view: View;
  /** The address at which readers reach the playground. */
  readonly baseUrl: string;
  /** Shows `markdown` as a new record of saved work. */
  open(markdown: string): void;
  showChoice(): void;
  /** These leave the choice for a lesson, in such a way that Back returns to it. */
  choose(markdown: string, view: View): void;
  chooseSaved(work: Work): void;
  /** Opens the Saved work dialog. */
  showSaved(): void;
  chooseFile(): void;
  copyLink(): void;
  /** Shows the saved program of a code exercise in Find my bug. */
  findBug(record: string): void;
  /** What the playground has on this puzzle's board. */
  boardOf(puzzle: Puzzle): Addition;
  generate(puzzle: Puzzle, options: RunOptions): Promise<BoardState>;
  /** Puts a board on the workbench in place of the user's own, and tells of each change to it. */
  lend(state: BoardState, label: () => string, onChange: OnBoardChange): void;
  takeBack(): void;
}

export type { LessonEditor };

declare global {
  /** Set by `lesson.js`. */
  var gridplayLessonEditor: (() => Promise<new (host: Host) => LessonEditor>) | undefined;
}
