/**
 * An element that renders a lit-html template into its shadow root. LitElement does the same, but
 * most of it is for reactive properties, which no board has, and it would add 2 kB to the embed.
 */

import { render } from "lit/html.js";

/** A sheet, unlike a `<style>`, passes a strict CSP. */
export function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

export abstract class Templated extends HTMLElement {
  readonly #styles: CSSStyleSheet;
  #isPending = false;
  /** Settles once the update that was last requested is over. */
  updateComplete?: Promise<void>;

  constructor(styles: CSSStyleSheet) {
    super();
    this.#styles = styles;
  }

  /** Settles when it is time to render, and says whether to. */
  protected async isDue(): Promise<boolean> {
    return true;
  }

  protected abstract render(): unknown;
  protected abstract updated(): void;

  /** The shadow root, which is made when it is first needed. Until then the children show. */
  protected get renderRoot(): ShadowRoot {
    if (!this.shadowRoot) this.attachShadow({ mode: "open" }).adoptedStyleSheets = [this.#styles];
    return this.shadowRoot as ShadowRoot;
  }

  /** Renders soon, and once for any number of requests. */
  requestUpdate(): void {
    if (this.#isPending) return;
    this.#isPending = true;
    this.updateComplete = this.#update();
  }

  async #update(): Promise<void> {
    let template: unknown;
    try {
      // Whoever asked for the update may have more to change.
      await null;
      if (!(await this.isDue()) || !this.isConnected) return;
      template = this.render();
    } finally {
      this.#isPending = false;
    }
    render(template, this.renderRoot, { host: this });
    this.updated();
  }
}
