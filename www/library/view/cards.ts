/** `<saved-cards>`: a grid in which only the cards in view, or near it, have their contents. */

import { html, LitElement, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";

export interface Card {
  id: string;
  /** Stands in for the contents while they are out of view. */
  label: string;
  render(): unknown;
}

class Cards extends LitElement {
  static override properties = { cards: { attribute: false } };

  declare cards: Card[];
  readonly #near = new Set<string>();
  readonly #watched = new Set<Element>();
  readonly #observer = new IntersectionObserver((entries) => this.#onScroll(entries), {
    root: this,
    rootMargin: "120px",
  });

  protected override createRenderRoot() {
    return this;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  #onScroll(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      const isNeeded = isIntersecting || target.contains(document.activeElement);
      if (target.isConnected) this.#near[isNeeded ? "add" : "delete"](target.id);
    }
    this.requestUpdate();
  }

  protected override render() {
    const renderCard = ({ id, label, render }: Card) => {
      const isNear = this.#near.has(id);
      return html`<li class="card" id=${id} aria-label=${label}>${isNear ? render() : nothing}</li>`;
    };
    return html`<ul>${repeat(this.cards, ({ id }) => id, renderCard)}</ul>`;
  }

  protected override updated(): void {
    for (const item of this.#watched) {
      if (item.isConnected) continue;
      this.#observer.unobserve(item);
      this.#watched.delete(item);
      this.#near.delete(item.id);
    }
    for (const item of this.querySelectorAll("li")) {
      if (!this.#watched.has(item)) this.#observer.observe(item);
      this.#watched.add(item);
    }
  }
}

customElements.define("saved-cards", Cards);
