/**
 * An element that renders a Lit template whenever its attributes change. LitElement does this and
 * much more, for 2 kB that the embed cannot spare.
 */

import { render } from "lit/html.js";

export abstract class ReactiveElement extends HTMLElement {
  static observedAttributes: string[] = [];

  readonly renderRoot = this.attachShadow({ mode: "open" });
  /** Settles after the render that is due, if one is. */
  updateComplete: Promise<unknown> = Promise.resolve();
  #isDue = false;

  protected abstract render(): unknown;
  protected abstract willUpdate(): void;
  protected abstract updated(): void;

  connectedCallback(): void {
    // A property that was set before the element was defined hides the real one.
    for (const [name, value] of Object.entries(this)) {
      if (name in Object.getPrototypeOf(this) && Reflect.deleteProperty(this, name)) {
        Reflect.set(this, name, value);
      }
    }
    this.requestUpdate();
  }

  attributeChangedCallback(_name: string, _old: string | null, _value: string | null): void {
    this.requestUpdate();
  }

  /** Renders once, after the script that is running. */
  requestUpdate(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    this.updateComplete = Promise.resolve().then(() => {
      this.#isDue = false;
      if (!this.isConnected) return;
      this.willUpdate();
      render(this.render(), this.renderRoot, { host: this });
      this.updated();
    });
  }
}

type Fallback = string | number | boolean | null;

/**
 * Gives a class properties that are its attributes: `hideVerdict` is `hide-verdict`. Each has the
 * type of its fallback, which is its value while the attribute is absent.
 */
export function reflect(
  element: { prototype: ReactiveElement; observedAttributes: string[] },
  fallbacks: Record<string, Fallback>,
): void {
  for (const [name, fallback] of Object.entries(fallbacks)) {
    const attribute = name.replace(/[A-Z]/g, "-$&").toLowerCase();
    element.observedAttributes = [...element.observedAttributes, attribute];
    Object.defineProperty(element.prototype, name, {
      get(this: Element) {
        const text = this.getAttribute(attribute);
        if (fallback === false) return text !== null;
        return typeof fallback === "number" ? Number(text) || fallback : (text ?? fallback);
      },
      set(this: Element, value: unknown) {
        if (fallback === false) this.toggleAttribute(attribute, !!value);
        else if (value === null || value === undefined) this.removeAttribute(attribute);
        else this.setAttribute(attribute, `${value}`);
      },
    });
  }
}
