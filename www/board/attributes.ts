/** Properties that are attributes, as a built-in element's are: each shows in the other at once. */

type Fallback = string | number | boolean | null;

/** `hideVerdict` is `hide-verdict`. */
export const attributeOf = (property: string) => property.replace(/[A-Z]/g, "-$&").toLowerCase();

/** A property with the type of `fallback`, which is its value while the attribute is absent. */
export function reflection(property: string, fallback: Fallback): PropertyDescriptor {
  const attribute = attributeOf(property);
  return {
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
  };
}
