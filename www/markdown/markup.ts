/** HTML as a tree in remark's form, which can also be written out as text. */

export interface Tag {
  type: "element";
  tagName: string;
  properties: Record<string, string>;
  children: (Tag | { type: "text"; value: string })[];
}

/** A child that is `false` or empty is left out. */
export type Child = Tag | string | false;

export function tag(tagName: string, properties: Tag["properties"], ...children: Child[]): Tag {
  const nodes = children
    .filter((child): child is Tag | string => !!child)
    .map((child) => (typeof child === "string" ? { type: "text" as const, value: child } : child));
  return { type: "element", tagName, properties, children: nodes };
}

/** On one line, with nothing that HTML, Markdown's fences or a template language would act on. */
const escaped = (text: string) =>
  text.replace(/[&<>"`~{}]|[^\S ]|[^ -\uffff]/g, (it) => `&#${it.charCodeAt(0)};`);

/** `node` as one line of HTML. */
export function htmlOf(node: Tag["children"][number]): string {
  if (node.type === "text") return escaped(node.value);
  const { tagName, properties, children } = node;
  const attributes = Object.entries(properties).map(([name, it]) => ` ${name}="${escaped(it)}"`);
  const start = `<${tagName}${attributes.join("")}>`;
  return tagName === "img" ? start : `${start}${children.map(htmlOf).join("")}</${tagName}>`;
}
