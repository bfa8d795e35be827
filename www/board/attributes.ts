/** Properties that are attributes, as a built-in element's are: each shows in the other at once. */

import { isSet } from "../shared/link.js";

type Fallback = string | number | boolean | null;

/** `hideVerdict` is `hide-verdict`. */
export const attributeOf = (property: string) => property.replace(/[A-Z]/g, "-$&").toLowerCase();

/** Whatever a script has assigned, as text; `null` if it is nothing. */
export const textOf = (value: unknown) =>
  value === null || value === undefined ? null : `${value}`;

/** A property with the type of `fallback`, which is its value while the attribute is absent. */
export function reflection(property: string, fallback: Fallback): PropertyDescriptor {
  const attribute = attributeOf(property);
  return {
    get(this: Element) {
      const text = this.getAttribute(attribute);
      if (!isSet(attribute, text)) return fallback;
      return typeof fallback === "number" ? Number(text) || fallback : fallback === false || text;
    },
    set(this: Element, value: unknown) {
      const text = fallback === false ? (value && value !== "false" ? "" : null) : textOf(value);
      if (text === null) this.removeAttribute(attribute);
      else this.setAttribute(attribute, text);
    },
  };
}
