/** The variables of a Python program, with what their uses tell of their types. */

import type { Variable } from "../changes/outline.js";
import { childrenOf, type PythonNode, type PythonTree } from "./tree.js";

const OPENS_SCOPE = /^(Module|(Async)?FunctionDef|Lambda|(List|Set|Dict)Comp|GeneratorExp)$/;
const EMPTY = /^(\[\]|\{\}|(set|list|dict|deque)\(\)|-?\d+|True|False|None|""|'')$/;
const MAKES_COLLECTION = /^(set|list|dict|deque)\(/;

/** For a kind of node, the field whose value must be a collection. */
const COLLECTIONS: Record<string, string> = {
  Subscript: "value",
  Attribute: "value",
  For: "iter",
  comprehension: "iter",
};

/** The nodes under `node` that are in its scope, and not in one further in. */
function ownNodes(node: PythonNode): PythonNode[] {
  return childrenOf(node).flatMap((it) => [it, ...(OPENS_SCOPE.test(it.kind) ? [] : ownNodes(it))]);
}

const allNodes = (node: PythonNode): PythonNode[] => [node, ...childrenOf(node).flatMap(allNodes)];

export const isWritten = (node: PythonNode) => childrenOf(node, "ctx")[0]?.kind === "Store";

const boundBy = (node: PythonNode) =>
  (node.kind === "arg" ? node.arg : node.kind === "Name" && isWritten(node) && node.id) as
    | string
    | false;

/** Each target of an assignment with its value. `a, b = 1, 2` has two. */
function assignmentsIn(node: PythonNode): [PythonNode, PythonNode][] {
  const [value] = node.kind === "Assign" ? childrenOf(node, "value") : [];
  if (!value) return [];
  return childrenOf(node, "targets").flatMap((target): [PythonNode, PythonNode][] => {
    const [names, values] = [childrenOf(target, "elts"), childrenOf(value, "elts")];
    const isPairwise = names.length > 0 && names.length === values.length;
    return isPairwise ? names.map((it, at) => [it, values[at] as PythonNode]) : [[target, value]];
  });
}

const variableAt = (name: string, { place }: PythonNode): Variable => ({
  name,
  type: "any",
  line: place?.[0] ?? 1,
  isReadOnly: false,
  resets: [],
});

/** Names that are used but set nowhere. One may be misspelt, or have lost its first value. */
function neverSet({ root, builtins }: PythonTree): Variable[] {
  const nodes = allNodes(root);
  const named = nodes.flatMap((it) => [boundBy(it), it.name, it.asname]);
  if (named.includes("*")) return [];
  const known = new Set([...builtins, ...named.map((it) => `${it}`.split(".")[0])]);
  const uses = nodes.filter(({ kind, id }) => kind === "Name" && !known.has(id as string));
  return [...new Map(uses.map((it) => [it.id, variableAt(it.id as string, it)])).values()];
}

/** For each node that opens a scope, all the variables that can be named in it. */
export function scopesOf(tree: PythonTree, textOf: (node: PythonNode) => string) {
  const scopes = new Map<PythonNode, Variable[]>();
  const all = new Set<Variable>();

  function open(node: PythonNode, outer: Variable[]): void {
    const nodes = ownNodes(node);
    const shared = nodes.flatMap(({ kind, names }) =>
      /^(Global|Nonlocal)$/.test(kind) ? (names as string[]) : [],
    );
    const own = new Map<string, Variable>();
    for (const it of nodes) {
      const name = boundBy(it);
      if (name && name !== "_" && !shared.includes(name) && !own.has(name))
        own.set(name, variableAt(name, it));
    }
    const scope = [...outer.filter(({ name }) => !own.has(name)), ...own.values()];
    scopes.set(node, scope);
    for (const variable of scope) all.add(variable);
    const variableOf = (use?: PythonNode) =>
      scope.find(({ name }) => use?.kind === "Name" && name === use.id);
    for (const it of nodes) {
      const collection = variableOf(childrenOf(it, COLLECTIONS[it.kind] ?? "")[0]);
      if (collection) collection.type = "collection";
      for (const [target, value] of assignmentsIn(it)) {
        const [variable, text] = [variableOf(target), textOf(value)];
        if (!variable) continue;
        if (/^(List|Set|Dict)(Comp)?$/.test(value.kind) || MAKES_COLLECTION.test(text))
          variable.type = "collection";
        if (EMPTY.test(text) || /^\[.*\] ?\*/.test(text) || value.kind === "ListComp")
          variable.resets.push(`${variable.name} = ${text}`);
      }
      if (OPENS_SCOPE.test(it.kind)) open(it, scope);
    }
  }

  open(tree.root, neverSet(tree));
  for (const variable of all) {
    const { name, type, resets } = variable;
    if (type === "collection") variable.size = `len(${name})`;
    const usual = type === "collection" ? ["[]", "set()"] : ["0", "False"];
    if (resets.length === 0) resets.push(...usual.map((value) => `${name} = ${value}`));
    if (type === "collection") resets.push(`${name}.clear()`);
  }
  return scopes;
}
