/**
 * The syntax tree of a C or C++ program: Clang's own, from `-ast-dump=json`, with its types and
 * implicit conversions, and with each node tied to the program's text.
 */

import { lineFinder, type Span, tokensOf } from "./tokens.js";

/** The fields of Clang's nodes that a `Node` keeps as they are. */
interface Facts {
  /** Clang's name for it, such as `ForStmt`. It is absent for a part that is left out of a `for`. */
  kind?: string;
  id?: string;
  name?: string;
  /** The name of a member, where its object's type depends on a template. */
  member?: string;
  opcode?: string;
  castKind?: string;
  valueCategory?: "lvalue" | "xvalue" | "prvalue";
  value?: string | number;
  storageClass?: string;
  /** How a variable is initialised, if it is. */
  init?: string;
  constexpr?: boolean;
  /** Whether a constructor's arguments are in braces. */
  list?: boolean;
  hasElse?: boolean;
  isBitfield?: boolean;
  /** Present if it is defined outside the class or namespace that declares it. */
  parentDeclContextId?: string;
  referencedDecl?: { id: string; kind: string; name: string };
  /** The `id` of the member that is named. */
  referencedMemberDecl?: string;
}

export interface Node extends Facts {
  /** With no `typedef` and no `const` at its top. */
  type: string;
  /** Whether the type had that `const`. */
  isConst: boolean;
  parent: Node | null;
  children: Node[];
  /** Where it starts, or has its name, from 1. Code from a macro is on the line that uses the macro. */
  line: number;
  lastLine: number;
  /** Where text can be put before it, or `null` if it starts in the middle of a macro. */
  start: number | null;
  /** The same, after it. An expression ends before its semicolon. */
  end: number | null;
  /** The text that is just this node, which may be part of a macro's argument. */
  span: Span | null;
}

interface Place {
  /** In bytes of UTF-8. */
  offset?: number;
  tokLen?: number;
  includedFrom?: unknown;
  isMacroArgExpansion?: boolean;
}

/** A token from a macro has two places: where it is written, and where the macro is used. */
interface Location extends Place {
  spellingLoc?: Place;
  expansionLoc?: Place;
}

interface Dumped extends Facts {
  type?: { qualType: string; desugaredQualType?: string };
  range?: { begin: Location; end: Location };
  /** The name of a declaration. */
  loc?: Location;
  isImplicit?: boolean;
  inner?: Dumped[];
  array_filler?: Dumped[];
}

const isOwn = (place?: Place) => place?.offset !== undefined && !place.includedFrom;
const used = (location?: Location) => location?.expansionLoc ?? location;

/** Without what Clang adds by itself: implicit members, and the instances of templates. */
function writtenChildren({ kind, inner, array_filler }: Dumped): Dumped[] {
  const children = inner ?? array_filler ?? [];
  if (kind === "TranslationUnitDecl") return children.filter((it) => isOwn(used(it.range?.begin)));
  if (kind?.endsWith("TemplateDecl")) {
    const pattern = children.find((it) => !it.kind?.includes("Template"));
    return pattern ? [pattern] : [];
  }
  return children.filter((it) => !it.isImplicit || it.kind === "VarDecl");
}

/** Turns an offset in bytes of UTF-8 into an index of `source`. */
function indexFinder(source: string): (offset?: number) => number {
  const indices: number[] = [];
  const encoder = new TextEncoder();
  let index = 0;
  for (const character of source) {
    for (let size = character < "\x80" ? 1 : encoder.encode(character).length; size > 0; size--)
      indices.push(index);
    index += character.length;
  }
  return (offset = 0) => indices[offset] ?? source.length;
}

/** For the start of each name, where it ends with the arguments that follow it, if any do. */
function endsOfCalls(source: string): Map<number, number> {
  const [ends, open] = [new Map<number, number>(), [] as number[]];
  tokensOf(source).forEach(({ text, from, to }, index, tokens) => {
    ends.set(from, to);
    if (text === "(") open.push(tokens[index - 1]?.from ?? -1);
    if (text === ")") ends.set(open.pop() ?? -1, to);
  });
  return ends;
}

/** Whether `text` could be one argument of a macro. */
function isOneArgument(text: string): boolean {
  let depth = 0;
  for (const token of tokensOf(text)) {
    depth += Number(token.text === "(") - Number(token.text === ")");
    if (depth < 0 || (depth === 0 && token.text === ",")) return false;
  }
  return depth === 0;
}

/** `dump` is Clang's JSON for `source`. What comes from headers is left out. */
export function readTree(dump: string, source: string): Node {
  const [indexAt, lineAt, ends] = [indexFinder(source), lineFinder(source), endsOfCalls(source)];
  const startOf = (place?: Place) => indexAt(place?.offset);
  const endOf = (place?: Place) => indexAt((place?.offset ?? 0) + (place?.tokLen ?? 0));
  /** For each use of a macro, the first and the last token that it gives to any node. */
  const [firsts, lasts] = [new Map<unknown, unknown>(), new Map<unknown, unknown>()];
  const ranges = new Map<Node, { begin: Location; end: Location }>();

  function read(dumped: Dumped, parent: Node | null): Node {
    const { inner, array_filler, range, loc, type, ...facts } = dumped;
    const isPlaced = range && isOwn(used(range.begin)) && isOwn(used(range.end));
    const named = isOwn(used(loc)) ? used(loc) : undefined;
    const line = isPlaced ? lineAt(startOf(named ?? used(range.begin))) : (parent?.line ?? 1);
    const fullType = type?.desugaredQualType ?? type?.qualType ?? "";
    const node: Node = Object.assign(facts, {
      type: fullType.replace(/^const /, ""),
      isConst: fullType.startsWith("const "),
      parent,
      children: [],
      line,
      lastLine: isPlaced ? lineAt(startOf(used(range.end))) : line,
      start: null,
      end: null,
      span: null,
    });
    const { begin, end } = isPlaced ? range : {};
    if (begin && end) ranges.set(node, { begin, end });
    if (begin?.expansionLoc && !firsts.has(begin.expansionLoc.offset))
      firsts.set(begin.expansionLoc.offset, begin.spellingLoc?.offset);
    node.children = writtenChildren(dumped).map((child) => read(child, node));
    if (end?.expansionLoc) lasts.set(end.expansionLoc.offset, end.spellingLoc?.offset);
    return node;
  }

  /** The text of a node that lies within one argument of a macro. */
  function inArgument(begin: Location, end: Location): Span | null {
    if (![begin, end].every((it) => it.expansionLoc?.isMacroArgExpansion && isOwn(it.spellingLoc)))
      return null;
    const [macro, from, to] = [
      startOf(used(begin)),
      startOf(begin.spellingLoc),
      endOf(end.spellingLoc),
    ];
    const isInside = macro < from && from < to && to < (ends.get(macro) ?? 0);
    return isInside && isOneArgument(source.slice(from, to)) ? { from, to } : null;
  }

  const root = read(JSON.parse(dump), null);
  for (const [node, { begin, end }] of ranges) {
    const isAtEdge = (edges: typeof firsts, { expansionLoc, spellingLoc }: Location) =>
      !expansionLoc || edges.get(expansionLoc.offset) === spellingLoc?.offset;
    if (isAtEdge(firsts, begin)) node.start = startOf(used(begin));
    if (isAtEdge(lasts, end))
      node.end = end.expansionLoc ? (ends.get(startOf(end.expansionLoc)) ?? null) : endOf(end);
    const { start: from, end: to } = node;
    node.span = inArgument(begin, end) ?? (from !== null && to !== null ? { from, to } : null);
  }
  return root;
}

/** `node` and all that is under it, each before its children. */
export function nodesOf(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  for (const child of node.children) nodesOf(child, found);
  return found;
}

/** The nearest of `node` and those above it that `fits`. */
export function closest(node: Node | null, fits: (node: Node) => boolean): Node | null {
  return !node || fits(node) ? node : closest(node.parent, fits);
}

const FUNCTION = /^(FunctionDecl|CXX(Method|Constructor|Destructor|Conversion)Decl|LambdaExpr)$/;

export const isFunctionBody = ({ kind, parent }: Node) =>
  kind === "CompoundStmt" && FUNCTION.test(parent?.kind ?? "");

const WRAPPER =
  /^(ImplicitCast|Paren|MaterializeTemporary|CXXBindTemporary)Expr$|^ExprWithCleanups$/;

export const isWrapper = ({ kind = "" }: Node) => WRAPPER.test(kind);

/** `node` without the parentheses and implicit conversions round it. */
export function bare(node: Node): Node {
  const [child] = node.children;
  return child && isWrapper(node) ? bare(child) : node;
}

export const isCall = ({ kind = "" }: Node) => kind.endsWith("CallExpr");

/** The name of the function, method or operator that `call` calls, or "". */
export function calleeOf(call: Node): string {
  const callee = isCall(call) && call.children[0] ? bare(call.children[0]) : null;
  return callee?.referencedDecl?.name ?? callee?.name ?? callee?.member ?? "";
}

const NUMBER =
  /^((un)?signed )?(_Bool|bool|char|short|int|long|long long|__int128|float|(long )?double)$/;

export const isNumber = (type: string) => NUMBER.test(type);
