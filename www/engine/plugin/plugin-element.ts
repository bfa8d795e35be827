/** What the engine's elements share: they live inside a board, and follow it. */

import { LitElement, type PropertyDeclarations, unsafeCSS } from "lit";
import styles from "./plugin.shadow.css";
import { type Host, Work } from "./work.js";

const sheet = unsafeCSS(styles).styleSheet;

export abstract class PluginElement extends LitElement {
  static override properties: PropertyDeclarations = { board: { attribute: false } };

  declare board: Host | undefined;
  readonly #refresh = () => this.requestUpdate();

  /** Brings the questions to the engine up to date with the board. */
  protected abstract follow(work: Work): void;
  /** Stops all that {@link follow} started. */
  protected abstract stop(): void;

  /** With no shadow root of their own, these elements take the board's styles for controls. */
  protected override createRenderRoot(): HTMLElement {
    const root = this.getRootNode();
    if (sheet && root instanceof ShadowRoot && !root.adoptedStyleSheets.includes(sheet)) {
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    }
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (!this.hasUpdated || !this.board) return;
    this.board.removeEventListener("boardupdate", this.#refresh);
    this.stop();
    Work.of(this.board).views.delete(this);
  }

  protected override willUpdate(): void {
    if (!this.board || !this.isConnected) return;
    const work = Work.of(this.board);
    this.board.addEventListener("boardupdate", this.#refresh);
    work.views.add(this);
    this.follow(work);
  }
}
