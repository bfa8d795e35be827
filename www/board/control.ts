/** What the engine and a board's controller know of each other. They are bundled apart. */

import type { Side } from "../../build/elements/core.js";
import type * as engine from "../../build/engine/core.js";
import type { Lang, Say, Words } from "../shared/lang.js";
import type { Puzzle } from "../shared/puzzle.js";
import type { Run } from "../shared/worker-protocol.js";
import type { Activity, Tool } from "./description.js";
import type { Phase } from "./phase.js";
import type { Settings } from "./settings.js";
import type {
  CaptureResult,
  Cell,
  Layer,
  Mode,
  OverlayName,
  Overview,
  Place,
  Presentation,
  StatuesResult,
} from "./types.js";

/** How a challenge stands at the step on show. */
export type ChallengeState = "open" | "solved" | "failed" | "unfit";

/** Steps of the engine's own, which take the timeline while they are on show. */
export interface Search {
  last: number;
  speeds: number[];
  /** Goes before the names of the timeline's buttons. */
  name: Words;
  sliderName: Words;
}

/** A board's timeline. */
export interface Steps {
  /** The step of the search, or `null` while it is not on show. */
  readonly searchStep: number | null;
  readonly isPlaying: boolean;
  /** Stops playing, and goes to a step of whatever the timeline shows. */
  seek(step: number): void;
  offerSearch(search: Search | null): void;
  /** Shows the search from its start, or gives the timeline back. */
  showSearch(isShown: boolean): void;
}

/** All that the engine may use of a board. */
export interface Control {
  readonly puzzle: Puzzle;
  readonly settings: Settings;
  readonly mode: Mode;
  readonly lang: Lang;
  /** Whether any of the board is on screen. */
  readonly isVisible: boolean;
  readonly text: string;
  /** The name of the line on show; empty for the main one. */
  readonly line: string;
  /** That line, as a text of its own. */
  readonly lineText: string;
  readonly step: number;
  /** What the judge gives for it; `null` while the text is malformed. */
  readonly lineResult: StatuesResult | CaptureResult | null;
  readonly overview: Overview | null;
  /** The overlays to draw: none that would tell a secret. */
  readonly overlays: readonly OverlayName[];
  readonly phase: Phase;
  /** The exercise that the reader has, whose text is not theirs to change. */
  readonly exercise: object | null;
  /** The side that the computer plays, as an opponent or as a challenge's defence. */
  readonly computer: Side | null;
  /** Whether a move can be made at the step on show. */
  readonly isOpen: boolean;
  readonly stepper: Steps;
  readonly presentation: Presentation | null;
  /** Whether the engine has work on the board, apart from showing a mistake. */
  readonly hasEngineWork: boolean;
  /** Whether the reader is building a counter-example. */
  readonly isBuilding: boolean;
  readonly isInteractive: boolean;
  readonly isSecret: boolean;
  readonly isSolved: boolean;
  /** What is wrong with the text, if anything is. */
  readonly error: object | null;
  /** The author's text, and the copy of it that the reader is trying things on. */
  readonly source: { readonly authored: string; readonly attempt: string | null };
  readonly hand: { selected: Cell | null; readonly isPressed: boolean };
  readonly layer: Layer;
  readonly say: Say;
  letterAt(cell: Cell): string | undefined;
  turnAt(step: number): Side | undefined;
  /** The attribute `name`, or else the text's option. */
  given(name: string): string | null;
  /** Tells the reader why nothing came of what they did. */
  refuse(reason: () => string): void;
  /** Goes back to the author's text. */
  reset(): void;
  /** Has the board catch up and render. */
  refresh(): void;
  lay(layer: Layer): void;
  /** Says how the challenge stands at the step on show. */
  rule(state: ChallengeState): void;
  /** Makes the computer's move. With none, the move that the text has next is shown. */
  answer(move?: { from: Cell; to: Cell }): void;
  /** Changes the text for the reader, and shows a `place` in it. */
  revise(text: string, place: Place): void;
  /** Offers the page another text to open, and says whether it took it. */
  offer(text: string): boolean;
  /** Lets the computer move, if it is waiting. */
  resume(): void;
  /** Drops all the moves, and hands the board to the reader. */
  startOver(): void;
}

/** What the reader of a counter-example may do. It takes the place of the puzzle's own ways. */
export interface Builder {
  readonly activity: Activity;
  readonly tools: Tool[];
  /** Whether the reader has made what is on the board, and it exposes the mistake. */
  readonly isSolved: boolean;
  /** Says whether the text has changed. */
  move(from: Cell, to: Cell): boolean;
  takeBack(): void;
}

/** The engine's work for one board. */
export interface Assistant {
  /**
   * The last step of a mistake that is on show, which may come after the puzzle's own. It is `null`
   * if none is on show, and absent until that is known.
   */
  readonly lastStep?: number | null | undefined;
  readonly builder?: Builder | null;
  /** A Lit template for the mistaken program, which stands beside the board. */
  renderMistake?(isDark: boolean): unknown;
  /** Catches up with the board. It is called before each render. */
  follow(): void;
  /** Stops all that `follow` started. */
  stop(): void;
  /** A Lit template for the side panel. */
  renderPanel(): unknown;
  /** A Lit template for the space under the timeline. */
  renderGraph(): unknown;
}

/** The engine's wasm on the page's own thread, for quick calls that cannot wait for a worker. */
export interface LocalEngine {
  /** Its functions, once it has started. */
  readonly core: typeof engine | null;
  start(): Promise<typeof engine>;
}

/** What the engine's script gives a page. */
export interface Engine {
  run: Run;
  local: LocalEngine;
  /** For each puzzle and mistake, its smallest counter-example if there is one, and how small that is. */
  smallest: Record<Puzzle, Record<string, [input: string | null, size: Words]>>;
  assist(control: Control): Assistant;
  /** For the assistants' templates. */
  styles: CSSStyleSheet;
}
