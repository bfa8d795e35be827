/** Properties that are attributes, as a built-in element's are: each shows in the other at once. */

import { isSet } from "../shared/link.js";
import type { Controller } from "./controller.js";

type Fallback = string | number | boolean | null;

/** `hideVerdict` is `hide-verdict`. */
export const attributeOf = (property: string) => property.replace(/[A-Z]/g, "-$&").toLowerCase();

/** Whatever a script has assigned, as text; `null` if it is nothing. */
export const textOf = (value: unknown) =>
  value === null || value === undefined ? null : `${value}`;

/**
 * A property with the type of `fallback`, which is its value while neither the attribute nor the
 * text's options say anything. Switching it off also overrules those options.
 */
export function reflection(
  property: string,
  fallback: Fallback,
  controllerOf: (element: Element) => Controller,
): PropertyDescriptor {
  const attribute = attributeOf(property);
  return {
    get(this: Element) {
      const text = controllerOf(this).given(attribute);
      if (!isSet(attribute, text)) return fallback;
      return typeof fallback === "number" ? Number(text) || fallback : fallback === false || text;
    },
    set(this: Element & { requestUpdate(): void }, value: unknown) {
      const text = fallback === false ? (value && value !== "false" ? "" : null) : textOf(value);
      if (text !== null) return this.setAttribute(attribute, text);
      if (value !== undefined) controllerOf(this).defaults.dismiss(attribute);
      this.removeAttribute(attribute);
      this.requestUpdate();
    },
  };
}
