/// <reference lib="dom" preserve="true" />
/// <reference lib="esnext.disposable" preserve="true" />

/** The public face of `<statues-board>` and `<capture-board>`. */

import type {
  CaptureResult,
  Cell,
  Diagnostic,
  Entry,
  Fork,
  MarkKind,
  Moment,
  MovePage,
  Outline,
  OverlayName,
  Overview,
  Place,
  Presentation,
  Recognition,
  Row,
  StatuesResult,
  Tally,
  TextEdit,
} from "../../build/elements/core.js";

export type { BoardAttributes } from "./jsx.js";
export type {
  CaptureResult,
  Cell,
  Diagnostic,
  Entry,
  Fork,
  Moment,
  MovePage,
  Outline,
  OverlayName,
  Overview,
  Place,
  Presentation,
  Recognition,
  Row,
  StatuesResult,
  Tally,
  TextEdit,
};

/** Who acts next on a board. */
export type Actor = "reader" | "computer" | "challenge" | "trace" | "nobody";

/** How a reader stands in an exercise. */
export type Standing = "waiting" | "wrong" | "solved";

export type Mode = "view" | "play" | "edit";

/** An annotation on the board. */
export interface Mark {
  kind: MarkKind;
  cell: Cell;
  /** Where an arrow or a label points. */
  to?: Cell;
  /** A name from the palette, such as `good` (the default), `bad`, `gold` or `maria`. */
  color?: string;
  /** A label's text: three or four characters. */
  text?: string;
}

/** What the engine's review says of a move. */
export interface Critique {
  /** Where the move leads to, on that line or on any that goes through there. */
  place: Place;
  /** The move, as `(1,2)→(2,2)`. */
  move: string;
  gravity: "inaccuracy" | "blunder";
  /** `?!` or `??`, and the same in words. */
  sign: string;
  name: string;
  /** Playing the better line, and making an exercise. */
  actions: { name: string; run(): void }[];
}

/** What the engine lays over a board. */
export interface Layer {
  marks: Mark[];
  /** Statues: show only the statues after this many drops, and Anna. */
  backdrop?: number;
  /** Statues: the step of the search, once it has begun. */
  traceStep?: number;
  /** The last step of a mistake, which may come after the puzzle's own. */
  lastStep?: number;
  /** Capture game: the review's inaccuracies and blunders. */
  critiques?: Critique[];
}

/** The `detail` of a `change` event. Its own `from`, `to` and `insert` cover all the edits. */
export interface BoardChange extends TextEdit {
  /** The smallest edits, in order, with offsets in the text as it was. */
  edits: TextEdit[];
  /** The text as it is now. */
  value: string;
  /** Whether this goes on from the last change, as a drag or the computer's answer does, and should be undone with it. */
  continues: boolean;
  /** Present if the change starts a different puzzle, as a new game or a new size does. */
  fresh?: true;
}

/** The events that a board fires. */
export interface BoardEvents {
  /** The reader has changed the text. It bubbles. */
  change: CustomEvent<BoardChange>;
  /** The standing in an exercise has changed. It bubbles. */
  exercise: CustomEvent<{ standing: Standing | null }>;
  /** The engine has made an exercise. Cancel it to open `value` yourself, and not in a dialog. */
  offer: CustomEvent<{ value: string }>;
  /** The board has rendered. */
  boardupdate: Event;
}

/** The overload of `addEventListener` and `removeEventListener` for them. */
type Listen<Target, Options> = <Type extends keyof BoardEvents>(
  type: Type,
  listener: (this: Target, event: BoardEvents[Type]) => unknown,
  options?: boolean | Options,
) => void;

export interface Board<Result = StatuesResult | CaptureResult> extends HTMLElement {
  /** The puzzle text. */
  value: string;
  /** The author's text, for frameworks: assigning the same text again does nothing. */
  defaultValue: string;
  mode: Mode;
  /** The name of the line on show, such as `1a`; empty for the main one. */
  line: string;
  /** The turn or move shown along that line, from 0; clamped. */
  step: number;
  /** Names of overlays, with spaces between; `null` for the default ones. */
  overlays: string | null;
  /** `overlays`, or the default ones for the mode. */
  readonly shownOverlays: string;
  /** The names in `shownOverlays` that mean something. */
  readonly overlayNames: readonly OverlayName[];
  /** Those of them that tell no secret, and so are drawn. */
  readonly drawnOverlays: readonly OverlayName[];
  /** The id of a known mistake, whose outcome is shown beside the right one. */
  mistake: string | null;
  /** `light` or `dark`; anything else follows the page. */
  theme: string | null;
  autoplay: boolean;
  /** Steps are played this many times faster. */
  speed: number;
  hideVerdict: boolean;
  textPane: boolean;
  /** Whether a move from an earlier step opens a side line, and does not replace the rest. */
  sideLines: boolean;
  /** Shows the board and its caption alone, at the board's own size. */
  compact: boolean;
  /** Whether it is so, as a diagram also is. */
  readonly isCompact: boolean;
  /** Shows a question with its answers, as any other annotated text. */
  authoring: boolean;
  /** Leaves the text's options, its title, the move list and Reset to the page. */
  hosted: boolean;
  /** Makes moves only tries: they go into `attempt`, and leave `value` alone. */
  trial: boolean;
  /** `value` with the moves that are being tried, which `result` is then about; `null` if there are none. */
  readonly attempt: string | null;
  /** Is added to the line that a problem shows, for a text that is part of a file. */
  lineOffset: number;
  /** The address of a playground to link to. */
  playground: string | null;
  marks: Mark[];
  /** Settles once the first result is drawn. */
  readonly ready: Promise<void>;
  /** What the judge gives for `value`; `null` while it is malformed, and for a diagram. */
  readonly result: Result | null;
  /** The same for the line on show. */
  readonly lineResult: Result | null;
  /** The line on show, as a text of its own. */
  readonly lineText: string;
  /** The title, id, exercise and faulty annotations of the last good text. */
  readonly outline: Outline | null;
  /** What the author's text has in `//: options`. */
  readonly textOptions: Record<string, string>;
  /** How the reader stands in an exercise or a counter-example; `null` if there is neither. */
  readonly standing: Standing | null;
  /** What the text and the options mean for a reader who first meets the board. */
  readonly presentation: Presentation | null;
  /** Whether the verdict, or the answer to a question, is being kept from the reader. */
  readonly isSecret: boolean;
  /** Whether `value` has moves of that answer, which the reader has not come to. */
  readonly holdsAnswer: boolean;
  /** Whether the reader has solved an exercise or a counter-example, won a challenge, or led Maria to Anna. */
  readonly isSolved: boolean;
  /** The cell that the keyboard is on. */
  readonly cursor: Cell;
  /** What is wrong with `value`, if anything is. */
  readonly error: Diagnostic | null;
  /** The size, verdict and length of the last good text. */
  readonly overview: Overview | null;
  /** The step on show. */
  readonly moment: Moment | null;
  /** Who acts next. */
  readonly actor: Actor;
  /** What the engine has laid over the board. */
  readonly layer: Layer;
  /** Whether the board's attributes ask for `gridplay-engine.js`. */
  readonly needsEngine: boolean;
  /** The move that leads to `step`, if one does. */
  entry(step: number): Entry | null;
  /** Which puzzle `text` is or looks like, if any. */
  recognise(text: string): Recognition | null;
  /** Goes this many steps along the timeline, which may be a trace's. */
  stepBy(steps: number): void;
  /** Takes a key that was pressed elsewhere on the page, if it steers, steps or takes back. */
  takeKey(event: KeyboardEvent): void;
  /** Plays a move as a reader would, or in an exercise tries it, and says whether the rules allowed it. */
  move(from: Cell, to: Cell): boolean;
  /** Removes the move on show, and those after it. */
  takeBack(): void;
  /** The last step written on or above the line at `offset` in `value`. */
  stepAt(offset: number): number;
  /** The same for any line. */
  placeAt(offset: number): Place;
  /** A page of the moves of all lines, by default the one on show. `folded` lines list one move. */
  moves(folded?: readonly string[], page?: number): MovePage | null;
  /** Where each side line starts on the way to `line`, by default the one on show. */
  forks(line?: string): Fork[];
  /** The cell at a point of the viewport, if there is one. */
  cellAt(clientX: number, clientY: number): Cell | null;
  /** Goes back to the author's text, line, step and hidden verdict, or starts an exercise again. */
  reset(): void;
  addEventListener: Listen<this, AddEventListenerOptions> & HTMLElement["addEventListener"];
  removeEventListener: Listen<this, EventListenerOptions> & HTMLElement["removeEventListener"];
}

export interface StatuesBoard extends Board<StatuesResult> {
  /** The search to watch: `plain-dfs`, `visited-dfs`, `bfs` or `bitboard`. */
  trace: string | null;
  /** The step of the search to go to. The board clears it once it is there. */
  traceStep: number;
  /** The language of the search's code: `cpp` or `python`. */
  traceCode: string | null;
  /** Shows the solution, though the text has an attempt or the reader is playing. */
  solution: boolean;
}

export interface CaptureBoard extends Board<CaptureResult> {
  allowJumps: boolean;
  /** The side that the computer plays: `red` or `blue`. */
  opponent: string | null;
  /** How well it plays: `easy`, `medium` or `strong`. */
  strength: string | null;
  /** The number of moves in which the reader is to win on 4×4; empty for the fewest. */
  challenge: string | null;
  /** What `K` says in `text` and how many moves follow, for an editor that keeps them in step. */
  tally(text: string): Tally | null;
}

/** `<gridplay-moves>` */
export interface MoveList extends HTMLElement {
  /** The board whose moves it lists. */
  board: Board | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "statues-board": StatuesBoard;
    "capture-board": CaptureBoard;
    "gridplay-moves": MoveList;
  }
}
