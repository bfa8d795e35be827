/** One board's handle into the wasm, and the answers that it has given. */

import { Handle, overlaysIn, type Progress, type Walk } from "../../build/elements/core.js";
import type {
  CaptureResult,
  Diagnostic,
  Moment,
  OverlayName,
  Overview,
  StatuesResult,
} from "../elements/types.js";
import { type Lang, say } from "../shared/lang.js";
import type { Puzzle } from "../shared/puzzle.js";
import { memo, same } from "../shared/same.js";
import { CRASHED } from "../shared/words.js";
import { core, restartCore } from "./core.js";

/** All that reading a text depends on. */
export type Reading = [puzzle: Puzzle, text: string, allowJumps: boolean, walk: Walk, lang: Lang];

/** A text that could be read. */
interface Opened {
  readonly handle: Handle;
  readonly text: string;
  readonly result: StatuesResult | CaptureResult;
  readonly overview: Overview;
  readonly progress: Progress | undefined;
  readonly hasAttempt: boolean;
}

export class Session {
  /** The last text that could be read. */
  opened: Opened | null = null;
  /** What is wrong with the present one. */
  error: Diagnostic | null = null;
  #reading: Reading | null = null;
  #instance = core.instance;
  readonly #onCrash: () => void;
  readonly #moment = memo<Moment | undefined>();
  readonly #overlays = memo<OverlayName[] | undefined>();

  constructor(onCrash: () => void) {
    this.#onCrash = onCrash;
  }

  /** Reads a text, unless nothing has changed. */
  load(...reading: Reading): void {
    this.#dropStale();
    if (this.#reading && same(reading, this.#reading)) return;
    this.#reading = reading;
    try {
      const handle = new Handle(...reading);
      this.opened?.handle.free();
      this.error = null;
      this.opened = {
        handle,
        text: reading[1],
        result: handle.result(),
        overview: handle.overview(),
        progress: handle.progress(),
        hasAttempt: handle.hasAttempt(),
      };
    } catch (error) {
      const { line, message } = error as Diagnostic;
      if (typeof line === "number" && "to" in (error as object)) {
        this.error = { ...(error as Diagnostic), message };
      } else {
        this.#crash(error);
      }
    }
  }

  /** Makes any call into the wasm. It gives nothing if the wasm has not started, or crashes. */
  call<Answer>(into: () => Answer): Answer | undefined {
    try {
      return core.state === "started" ? into() : undefined;
    } catch (error) {
      this.#crash(error);
      return undefined;
    }
  }

  /** Asks about the last text that could be read. */
  ask<Answer>(question: (handle: Handle) => Answer): Answer | undefined {
    this.#dropStale();
    const { opened } = this;
    return opened ? this.call(() => question(opened.handle)) : undefined;
  }

  moment(step: number, overlays: readonly OverlayName[]): Moment | undefined {
    const inputs = [this.opened, step, overlays];
    return this.#moment(inputs, () => this.ask((handle) => handle.moment(step, overlays)));
  }

  overlaysIn(list: string): readonly OverlayName[] | undefined {
    return this.#overlays([list, core.state], () => this.call(() => overlaysIn(list)));
  }

  /** Gives the wasm memory back. The next `load` starts afresh. */
  close(): void {
    this.ask((handle) => handle.free());
    this.opened = this.error = this.#reading = null;
  }

  /** If another board has crashed the wasm, this one has only to read its text again. */
  #dropStale(): void {
    if (this.#instance === core.instance) return;
    this.#instance = core.instance;
    if (this.opened) this.opened = this.#reading = null;
  }

  /** The text that crashed is not read again until something changes. */
  #crash(cause: unknown): void {
    restartCore(cause);
    const message = say(this.#reading?.[4] ?? "en", CRASHED);
    this.opened = null;
    this.error = { code: "internal", message, line: 1, column: 1, from: 0, to: 0 };
    this.#onCrash();
  }
}
