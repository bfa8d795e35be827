/** The outline of a Python program, from its `ast`. */

import type { Span } from "../../runner/syntax/tokens.js";
import {
  adopt,
  type Grammar,
  markCondition,
  type Outline,
  type Part,
  type Role,
  type Routine,
  uncalledIn,
  type Variable,
} from "../changes/outline.js";
import { isWritten, scopesOf } from "./scopes.js";
import { childrenOf, type PythonNode, type PythonTree, spanFinder } from "./tree.js";

const GRAMMAR: Grammar = {
  and: "and",
  or: "or",
  not: "not ",
  end: "",
  nothing: "pass",
  quotient: "//",
  abs: "abs",
  if: ["if ", ": "],
};

const ROLES: Record<string, Role> = {
  If: "branch",
  For: "loop",
  While: "loop",
  FunctionDef: "function",
  Expr: "simple",
  Return: "simple",
  Delete: "simple",
  Break: "jump",
  Continue: "jump",
  BoolOp: "logic",
  Compare: "comparison",
  BinOp: "arithmetic",
  Assign: "assignment",
  AugAssign: "assignment",
  UnaryOp: "unary",
  Subscript: "index",
  Call: "call",
  List: "list",
  Tuple: "list",
  Set: "list",
  Slice: "list",
};

/** Names that are taken for each other. */
const TWINS = [
  ["min", "max"],
  ["any", "all"],
  ["pop", "popleft"],
  ["append", "appendleft"],
  ["strip", "lstrip", "rstrip"],
  ["startswith", "endswith"],
  ["find", "rfind"],
];

const BLOCKS = ["body", "orelse", "finalbody"];
const CHANGES_OBJECT = /^(append|add|update|extend|insert|pop|remove)/;

/** A method is spelt as another of its class calls it. */
function routinesIn(node: PythonNode): Routine[] {
  const isClass = node.kind === "ClassDef";
  return childrenOf(node).flatMap((it) => {
    if (it.kind !== "FunctionDef" || /^__/.test(`${it.name}`)) return routinesIn(it);
    const parameters = childrenOf(childrenOf(it, "args")[0] as PythonNode, "args");
    const name = `${isClass ? "self." : ""}${it.name}`;
    return [{ name, parameterCount: parameters.length - Number(isClass) }, ...routinesIn(it)];
  });
}

class Reader {
  readonly #text: string;
  readonly #spanOf: (node: PythonNode) => Span | undefined;
  readonly #scopes: Map<PythonNode, Variable[]>;
  /** The program's functions, and the methods of its classes. */
  readonly routines: Routine[];

  constructor(text: string, tree: PythonTree) {
    [this.#text, this.#spanOf] = [text, spanFinder(text)];
    this.#scopes = scopesOf(tree, (node) => this.#textOf(this.#spanOf(node)));
    this.routines = routinesIn(tree.root);
  }

  #textOf = (span?: Span) => (span ? this.#text.slice(span.from, span.to) : "");

  #part(role: Role, { from, to }: Span, scope: Variable[], parts: Part[] = [], type = "any"): Part {
    return adopt({ role, from, to, parent: null, parts, type, scope }, parts);
  }

  block(nodes: PythonNode[], scope: Variable[]): Part[] {
    const parts = nodes.flatMap((node) =>
      this.#read(node, scope).map((part) => {
        const statement =
          part.role === "assignment" ? this.#part("simple", part, scope, [part]) : part;
        return Object.assign(statement, { isStatement: true });
      }),
    );
    const [first, last] = [parts[0], parts.at(-1)];
    // An `elif` is the only statement of an `else` that is not written.
    if (!first || !last || this.#text.startsWith("elif", first.from)) return parts;
    return [this.#part("block", { from: first.from, to: last.to }, scope, parts)];
  }

  scopeOf = (node: PythonNode, outer: Variable[] = []) => this.#scopes.get(node) ?? outer;

  /** The tree has no node for parentheses. This gives `part` those round it that lie within `room`. */
  #grouped(part: Part, room: Span): Part {
    const opening = /\(\s*$/.exec(
      this.#textOf({ from: Math.max(room.from, part.from - 80), to: part.from }),
    );
    const closing = opening && /^\s*\)/.exec(this.#textOf({ from: part.to, to: room.to }));
    if (!opening || !closing || part.isStatement || part.role === "block") return part;
    const span = { from: part.from - opening[0].length, to: part.to + closing[0].length };
    return this.#grouped(this.#part("group", span, part.scope, [part], part.type), room);
  }

  #rivalsOf(name: string): string[] {
    const wordOf = (routine: Routine) => routine.name.replace("self.", "");
    const own = this.routines.find((it) => wordOf(it) === name);
    const alike = this.routines
      .filter((it) => it.parameterCount === own?.parameterCount)
      .map(wordOf);
    return [...alike, ...(TWINS.find((it) => it.includes(name)) ?? [])].filter((it) => it !== name);
  }

  #leaf(node: PythonNode, span: Span, scope: Variable[]): Part | undefined {
    const text = this.#textOf(span);
    if (/^-?\s*\d+$/.test(text)) return this.#part("number", span, scope, [], "int");
    if (text === "True" || text === "False") return this.#part("truth", span, scope, [], "bool");
    if (node.kind === "Constant")
      return this.#part(/^['"]/.test(text) ? "text" : "word", span, scope, [], "text");
    if (node.kind !== "Name") return undefined;
    const variable = scope.find(({ name }) => name === text);
    if (!variable) return { ...this.#part("word", span, scope), rivals: this.#rivalsOf(text) };
    return {
      ...this.#part("variable", span, scope, [], variable.type),
      variable,
      isTarget: isWritten(node),
    };
  }

  #read(node: PythonNode, outer: Variable[]): Part[] {
    const { kind } = node;
    const [span, scope] = [this.#spanOf(node), this.scopeOf(node, outer)];
    const leaf = span && kind !== "Expr" && this.#leaf(node, span, scope);
    if (leaf) return [leaf];
    // A call's parentheses are its own, and so is the outer pair of a tuple.
    const callee = childrenOf(node, "func").map(this.#spanOf)[0];
    const room =
      span && (callee ? { from: this.#text.indexOf("(", callee.to) + 1, to: span.to - 1 } : span);
    const parts = Object.keys(node).flatMap((field) => {
      const children = childrenOf(node, field);
      if (BLOCKS.includes(field) && Array.isArray(node[field])) return this.block(children, scope);
      if (/^(annotation|returns)$/.test(field)) return [];
      const inner = children
        .filter((it) => kind !== "JoinedStr" || it.kind !== "Constant")
        .flatMap((it) => this.#read(it, scope));
      const grouped = room ? inner.map((it) => this.#grouped(it, room)) : inner;
      const isNot = kind === "UnaryOp" && childrenOf(node, "op")[0]?.kind === "Not";
      if (field === "test" || field === "ifs" || kind === "BoolOp" || isNot)
        grouped.forEach(markCondition);
      return grouped;
    });
    if (!span || kind === "arg" || kind === "alias") return parts;
    if (kind === "Attribute") {
      const name = node.attr as string;
      if (parts[0] && CHANGES_OBJECT.test(name)) parts[0].isTarget = true;
      parts.push({
        ...this.#part("word", { from: span.to - name.length, to: span.to }, scope),
        rivals: this.#rivalsOf(name),
      });
    }
    const role = ROLES[kind] ?? "other";
    const isCollection =
      role === "list" ||
      /Comp$|^(Dict|GeneratorExp)$/.test(kind) ||
      (role === "arithmetic" && parts[0]?.type === "collection");
    const type = isCollection ? "collection" : /^(logic|comparison)$/.test(role) ? "bool" : "any";
    return [
      Object.assign(this.#part(role, span, scope, parts, type), { isTarget: isWritten(node) }),
    ];
  }
}

export function outlineOf(text: string, tree: PythonTree): Outline {
  const reader = new Reader(text, tree);
  const [root] = reader.block(childrenOf(tree.root, "body"), reader.scopeOf(tree.root));
  const uncalled = uncalledIn(text, reader.routines);
  return { text, root: root as Part, grammar: GRAMMAR, uncalled };
}
