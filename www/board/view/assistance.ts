/** The engine's place in a board: its download, and then its panel. */

import { html, nothing } from "lit/html.js";
import { RETRY } from "../../shared/words.js";
import type { Controller } from "../controller.js";
import { loadEngine, loadedEngine } from "../engine.js";
import * as words from "../words.js";

export class Assistance {
  readonly #board: Controller;
  #download: "idle" | "running" | "failed" = "idle";

  constructor(board: Controller) {
    this.#board = board;
  }

  get #isWanted(): boolean {
    return !!this.#board.overview && this.#board.needsEngine;
  }

  /** Downloads the engine if the board needs it, and gives `root` its styles. */
  follow(root: ShadowRoot): void {
    const engine = loadedEngine();
    if (!this.#isWanted) return;
    if (engine) {
      const sheets = root.adoptedStyleSheets;
      if (!sheets.includes(engine.styles)) root.adoptedStyleSheets = [...sheets, engine.styles];
    } else if (this.#download === "idle") {
      this.#download = "running";
      loadEngine().then(
        () => this.#set("idle"),
        () => this.#set("failed"),
      );
    }
  }

  #set(download: "idle" | "failed"): void {
    this.#download = download;
    this.#board.refresh();
  }

  renderPanel() {
    const { assistant, say } = this.#board;
    if (assistant)
      return html`<gridplay-engine part=engine>${assistant.renderPanel()}</gridplay-engine>`;
    if (!this.#isWanted) return nothing;
    if (this.#download === "failed") {
      return html`<div class="status problem bad" part=match><span role=alert>${say(words.NO_ENGINE)}</span>
        <button @click=${() => this.#set("idle")}>${say(RETRY)}</button></div>`;
    }
    const text = say(words.LOADING_ENGINE);
    return html`<div class=status part=match><span>${text}</span><progress aria-label=${text}></progress></div>`;
  }
}
