/** Makes a lesson's HTML safe to show, whoever wrote it: it runs nothing, and fetches nothing. */

import DOMPurify from "dompurify";
import { KEPT_TAGS } from "./syntax/html.js";

const ALLOWED_ATTR = `align alt checked class colspan data-anchor data-block data-formula data-line
  data-puzzle data-row data-solve data-title data-tone height hidden href lang open rowspan src start style title
  value width`.split(/\s+/);

/** The only values let through: a keyword's colour in a program, and a column's alignment. */
const VALUES: Record<string, RegExp> = {
  class: /^hljs-[a-z_]+( [a-z]+_+)*$/,
  style: /^text-align: ?(left|center|right);?$/,
};

DOMPurify.addHook("uponSanitizeElement", (node) => {
  if (node instanceof HTMLInputElement && node.type !== "checkbox") node.remove();
});

DOMPurify.addHook("uponSanitizeAttribute", (_, attribute) => {
  if (VALUES[attribute.attrName]?.test(attribute.attrValue) === false) attribute.keepAttr = false;
});

DOMPurify.addHook("afterSanitizeAttributes", (element) => {
  // The only field is the box of a task, which cannot be changed.
  if (element instanceof HTMLInputElement)
    Object.assign(element, { type: "checkbox", disabled: true });
  const source = element.getAttribute("src");
  if (source !== null && !source.startsWith("data:image/")) {
    // It waits here until the reader asks for it.
    element.removeAttribute("src");
    element.setAttribute("data-src", source);
  }
  if (element.matches("a[href]:not([href^='#'])")) {
    element.setAttribute("target", "_blank");
    element.setAttribute("rel", "noopener noreferrer");
  }
  if (element.matches(":not(figure) > pre, [data-solve] > pre"))
    element.setAttribute("tabindex", "0");
});

export function clean(html: string): DocumentFragment {
  const fragment = DOMPurify.sanitize(html, {
    ALLOWED_TAGS: KEPT_TAGS,
    ALLOWED_ATTR,
    ALLOW_DATA_ATTR: false,
    ALLOW_ARIA_ATTR: false,
    RETURN_DOM_FRAGMENT: true,
  });
  return fragment ?? new DocumentFragment();
}
