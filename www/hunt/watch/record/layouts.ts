/** Code for a recorded program that tells how its types lie in memory. It calls `hooks.h`. */

import { type Edit, insertion } from "../../runner/syntax/edits.js";
import { type Node, nodesOf } from "../../runner/syntax/tree.js";

const OPAQUE = "__watch_scalar(__watch_other, 0)";

const arrayOf = (it: string, item: (it: string) => string) =>
  `__watch_array(sizeof(${it}), sizeof(${it}[0]), ${item(`${it}[0]`)})`;

/** The fields that have a name, an address and a size. */
const fieldsOf = ({ children }: Node) =>
  children.filter(
    (it) => it.kind === "FieldDecl" && it.name && !it.isBitfield && !/&|\[\]/.test(it.type),
  );

/**
 * Splits the name of a C type into what it is built on and the levels above that, outermost first:
 * `char (*)[20]` is a pointer to an array of `char`. Gives `null` if a function is involved.
 */
function levelsOf(type: string): { base: string; levels: string } | null {
  const plain = type.replace(/\b(const|volatile|restrict)\b/g, "");
  const [, base = "", rest = ""] = /^((?:\((?:unnamed|anon)[^)]*\)|[^*([])*)(.*)/.exec(plain) ?? [];
  const levelsIn = (declarator: string): string | null => {
    const match = /^(\**)(?:\((\*.*)\))?(\[*)$/.exec(declarator);
    const inner = match && (match[2] ? levelsIn(match[2]) : "");
    return match && inner !== null ? `${inner}${match[3]}${match[1]}` : null;
  };
  const levels = levelsIn(rest.replace(/\[(?:[^[\]]|\[[^\]]*\])*\]/g, "[").replaceAll(" ", ""));
  return levels === null ? null : { base: base.trim(), levels };
}

/** C has no templates, so the way into each type is spelled out from the tree. */
function cLayouts(tree: Node) {
  const nodes = nodesOf(tree);
  const records = nodes.filter((it) => it.kind === "RecordDecl" && it.children.length > 0);

  /** The `struct` that `base` names. One with no name comes just before what it declares. */
  function recordOf(base: string, declared: Node): Node | undefined {
    const named = records.findLast(({ name }) => name && base.split(" ")[1] === name);
    const siblings = (declared.parent?.children ?? []).slice();
    const before = siblings.slice(0, siblings.indexOf(declared));
    const isUnnamed = base.includes("(") || base.split(" ").at(-1) === declared.name;
    return named ?? (isUnnamed ? before.findLast((it) => records.includes(it)) : undefined);
  }

  /** `open` has the records that `it` lies in, or is reached from. */
  function layout(it: string, declared: Node, open: Node[]): string {
    const { base, levels } = levelsOf(declared.type) ?? {};
    if (base === undefined || levels === undefined) return OPAQUE;
    const alias = nodes.find(
      (node) => node.kind === "TypedefDecl" && node.name === base && node !== declared,
    );
    const record = alias ? undefined : recordOf(base, declared);
    const isSized = alias || record || !/^(void|struct .*|union .*|FILE)$/.test(base);

    const baseLayout = (it: string): string => {
      if (alias) return layout(it, alias, open);
      if (!record) return `__WATCH_LAYOUT(${it})`;
      if (open.includes(record)) return OPAQUE;
      const add = (before: string, field: Node) => {
        const offset = `__builtin_offsetof(__typeof__(${it}), ${field.name})`;
        const inner = layout(`${it}.${field.name}`, field, [...open, record]);
        return `__watch_field(${before}, "${field.name}", ${offset}, ${inner})`;
      };
      return fieldsOf(record).reduce(add, "0");
    };
    const from = (level: number, it: string): string => {
      if (level === levels.length) return baseLayout(it);
      if (levels[level] === "[") return arrayOf(it, (item) => from(level + 1, item));
      if (level + 1 === levels.length && !isSized) return OPAQUE;
      return `__watch_pointer(sizeof(${it}[0]), ${from(level + 1, `${it}[0]`)})`;
    };
    return from(0, it);
  }

  return (it: string, variable: Node) => layout(it, variable, []);
}

/** Templates do the work, but they cannot take an array whose size is a variable. */
function cppLayout(it: string, { type }: Node): string {
  const sizes = type.replace(/<.*>/, "").match(/\[(?:[^[\]]|\[[^\]]*\])*\]/g) ?? [];
  if (sizes.every((size) => /^\[\d+\]$/.test(size))) return `__WATCH_LAYOUT(${it})`;
  if (/\([*&]/.test(type)) return OPAQUE;
  const from = (level: number, it: string): string =>
    level < sizes.length ? arrayOf(it, (item) => from(level + 1, item)) : `__WATCH_LAYOUT(${it})`;
  return from(0, it);
}

/** Gives an expression for the layout of `variable`, which the program calls `it`. */
export const layoutWriter = (tree: Node, isCpp: boolean) => (isCpp ? cppLayout : cLayouts(tree));

/** Gives each class of a C++ program a method that lists its fields. */
export function fieldListers(tree: Node, source: string): Edit[] {
  return nodesOf(tree).flatMap((record) => {
    const { kind, name, end, parent } = record;
    // An anonymous `union` inside a class may have no methods.
    const isAnonymous = !name && parent?.kind === "CXXRecordDecl";
    if (kind !== "CXXRecordDecl" || isAnonymous || !end || source[end - 1] !== "}") return [];
    const add = (before: string, { name }: Node) =>
      `__watch::field(${before}, "${name}", this, this->${name})`;
    const fields = fieldsOf(record).reduce(add, "0");
    return [insertion(end - 1, ` public: __watch_int __watch_fields() { return ${fields}; } `)];
  });
}
