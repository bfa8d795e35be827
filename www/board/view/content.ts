/** The puzzle text between an element's tags, whatever a blog engine has done to it. */

function read(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.slot) return "";
  const inner = [...node.childNodes].map(read).join("");
  const tag = node.localName;
  if (tag === "br") return /^\r?\n/.test(node.nextSibling?.nodeValue ?? "") ? "" : "\n";
  // Markdown makes a heading of a line of comment.
  if (/^h\d$/.test(tag)) return `\n# ${inner}\n`;
  return /^(p|div|li|pre)$/.test(tag) ? `\n${inner}\n` : inner;
}

/** The text in `element`, less blank lines at the top and the indentation of its first line. */
export function textIn(element: Element): string {
  const text = [...element.childNodes].map(read).join("");
  const [top = "", indent] = /^(?:\s*\n)?([ \t]*)/.exec(text) ?? [];
  return text.slice(top.length).replaceAll(`\n${indent}`, "\n");
}
