/** `<gridplay-engine>`: the engine's part of a board's side panel. */

import type { CaptureBoardElement } from "../../elements/capture-board.js";
import type { EngineLayer } from "../../elements/engine.js";
import { run } from "../worker/client.js";
import { CapturePanel } from "./capture/panel.js";
import { PluginElement } from "./plugin-element.js";
import { TracePanel } from "./statues/panel.js";
import type { Work } from "./work.js";

/** What the engine does for one of the puzzles. */
export interface Panel {
  /** Catches up with the board, and says what to lay over it. */
  follow(): EngineLayer;
  render(): unknown;
  stop(): void;
}

export class EngineElement extends PluginElement {
  /** The page's one way to the worker, for scripts that are bundled apart from this one. */
  static readonly run = run;

  #panel: Panel | undefined;

  protected follow(work: Work): void {
    const { board } = work;
    this.#panel ??=
      board.puzzle === "capture"
        ? new CapturePanel(work, board as CaptureBoardElement)
        : new TracePanel(work);
    this.#lay(this.#panel.follow());
  }

  protected stop(): void {
    this.#panel?.stop();
    this.#panel = undefined;
    this.#lay({ marks: [] });
  }

  /** Setting the layer updates the board, and that updates this, so it must really differ. */
  #lay(layer: EngineLayer): void {
    const { board } = this;
    if (board && JSON.stringify(layer) !== JSON.stringify(board.layer)) board.layer = layer;
  }

  protected override render() {
    return this.#panel?.render();
  }
}
