/** The outline of a C or C++ program, from Clang's tree. */

import type { Parsed } from "../../runner/protocol.js";
import { includesOf, type Span } from "../../runner/syntax/tokens.js";
import { calleeOf, isCall, isWrapper, type Node, nodesOf } from "../../runner/syntax/tree.js";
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
import { expressionMacrosOf } from "./macro-uses.js";

const GRAMMAR: Omit<Grammar, "abs"> = {
  and: "&&",
  or: "||",
  not: "!",
  end: ";",
  nothing: ";",
  quotient: "/",
  if: ["if (", ") "],
};

const ROLES: Record<string, Role> = {
  CompoundStmt: "block",
  IfStmt: "branch",
  ForStmt: "loop",
  WhileStmt: "loop",
  DoStmt: "loop",
  CXXForRangeStmt: "loop",
  DeclStmt: "declaration",
  BreakStmt: "jump",
  ContinueStmt: "jump",
  ReturnStmt: "simple",
  GotoStmt: "simple",
  UnaryOperator: "unary",
  IntegerLiteral: "number",
  CharacterLiteral: "text",
  StringLiteral: "text",
  ArraySubscriptExpr: "index",
  InitListExpr: "list",
  CXXConstructExpr: "list",
  CXXTemporaryObjectExpr: "list",
  ParenExpr: "group",
};

/** The library's names that are taken for each other, and the types that have both. */
const TWINS: [one: string, other: string, owner: RegExp][] = [
  ["first", "second", /pair<([^,]+), \1>/],
  ["front", "back", /./],
  ["push_front", "push_back", /deque|list/],
  ["pop_front", "pop_back", /deque|list/],
  ["min", "max", /./],
];

const CHANGES_OBJECT = /^(push|pop|emplace|insert|erase|clear|set|reset)/;
/** Clang puts a variable of its own under each name in `auto [x, y]`. */
const isVariable = ({ kind = "", parent }: Node) =>
  /^(Var|ParmVar|Binding)Decl$/.test(kind) && parent?.kind !== "BindingDecl";
const isFunction = ({ kind = "" }: Node) =>
  /^(Function|CXX(Method|Constructor))Decl$|^LambdaExpr$/.test(kind);

/** A type as `Part` has it. Arrays that differ only in their sizes are alike. */
function typeOf({ kind, type, children }: Node): string {
  // A name in `auto [x, y]` has no type of its own.
  const value = children.at(-1);
  if (kind === "BindingDecl" && value) return typeOf(value);
  const plain = type.replace(/ ?&+$/, "").replace(/\[[^\]]*\]/g, "[]");
  if (/^(_Bool|bool|std::__bit_(const_)?reference.*)$/.test(plain)) return "bool";
  return /^((un)?signed )?(short|int|long|long long)$/.test(plain) ? "int" : plain;
}

function operatorRole(operator: string): Role {
  if (operator === "[]") return "index";
  if (operator === "&&" || operator === "||") return "logic";
  if (/^([<>]=?|[=!]=)$/.test(operator)) return "comparison";
  return operator.endsWith("=") ? "assignment" : operator === "," ? "other" : "arithmetic";
}

/** The child of a statement or a `?:` that is its condition. */
function conditionOf({ kind, children }: Node): Node | undefined {
  if (kind === "IfStmt" || kind === "WhileStmt")
    return children.find((it) => it.kind !== "DeclStmt");
  return children[{ ForStmt: 2, DoStmt: 1, ConditionalOperator: 0 }[kind ?? ""] ?? -1];
}

/** Whether `node` stands where a statement does. */
function isStatement(node: Node): boolean {
  const { parent } = node;
  if (!parent || !node.kind) return false;
  const { kind = "", children } = parent;
  if (kind === "CompoundStmt") return true;
  if (kind === "IfStmt")
    return children.indexOf(node) > children.indexOf(conditionOf(parent) as Node);
  if (kind === "DoStmt") return node === children[0];
  return (
    /^(For|While|CXXForRange|Label|Case|Default|Switch)Stmt$/.test(kind) && node === children.at(-1)
  );
}

/** Whether an expression may be written through: it is not read at once, nor bound to a constant. */
function isTarget(node: Node): boolean {
  const { parent, valueCategory } = node;
  if (!parent || valueCategory !== "lvalue" || parent.castKind || node.castKind) return false;
  if (parent.kind === "ParenExpr") return isTarget(parent);
  if (parent.kind === "MemberExpr")
    return CHANGES_OBJECT.test(parent.name ?? "") || isTarget(parent);
  if (!isCall(parent)) return !/Construct|TemporaryObject/.test(parent.kind ?? "");
  const callee = calleeOf(parent);
  return callee === "operator[]" ? isTarget(parent) : !/^(make_|emplace)/.test(callee);
}

class Reader {
  /** The node that each part is made from. */
  readonly nodes = new Map<Part, Node>();
  readonly #text: string;
  readonly #declarations: Node[];
  readonly #variables = new Map<string | undefined, Variable>();
  readonly #memset: string;
  #scope: Variable[] = [];

  constructor({ source, tree }: Parsed) {
    this.#text = source;
    this.#declarations = nodesOf(tree).filter(({ kind }) => kind?.endsWith("Decl"));
    const hasMemset = includesOf(source).some((it) => /^(cstring|string\.h|bits\/.*)$/.test(it));
    this.#memset = hasMemset ? "memset" : "__builtin_memset";
  }

  /** The program's functions that give a value. */
  get routines(): Routine[] {
    return this.#declarations
      .filter((it) => isFunction(it) && /^(int|bool|_Bool) /.test(it.type))
      .map(({ name = "", children }) => ({
        name,
        parameterCount: children.filter(isVariable).length,
      }));
  }

  #textOf = (span?: Span | null) => (span ? this.#text.slice(span.from, span.to) : "");

  #resetsOf(node: Node, name: string): string[] {
    const [type, value] = [typeOf(node), node.children[0]];
    if (/^(int|bool|char)$/.test(type)) {
      const isPlain = value && !nodesOf(value).some(({ kind }) => kind === "DeclRefExpr");
      const values = [(isPlain && this.#textOf(value.span)) || "0", "0", "1"];
      return [...new Set(values)].map((it) => `${name} = ${it};`);
    }
    if (/^[\w ]+\[\]/.test(type) && !type.includes("string"))
      return [`${this.#memset}(${name}, 0, sizeof ${name});`];
    const [, container = ""] = /^(?:std::)?(\w+)(<.*>)?$/.exec(type) ?? [];
    if (/queue|stack/.test(container)) return [`while (!${name}.empty()) ${name}.pop();`];
    return /vector|string|deque|^(unordered_)?(set|map)$/.test(container)
      ? [`${name}.clear();`]
      : [];
  }

  #declare(node: Node, id = node.id, name = node.name): void {
    const known = this.#variables.get(id);
    // A member is declared anew for each method.
    if (!name || name.startsWith("__") || (known && node.kind !== "FieldDecl")) return;
    const variable = known ?? {
      name,
      type: typeOf(node),
      line: node.line,
      isReadOnly: node.isConst,
      resets: this.#resetsOf(node, name),
      size: /^(std::)?(vector|deque|queue|set|(basic_)?string)\b[^[]*$/.test(typeOf(node))
        ? `(int)${name}.size()`
        : undefined,
    };
    this.#variables.set(id, variable);
    this.#scope = [...this.#scope.filter((it) => it.name !== name), variable];
  }

  #part(node: Node, role: Role, { from, to }: Span, parts: Part[] = [], scope = this.#scope): Part {
    const part: Part = { role, from, to, parent: null, parts, type: typeOf(node), scope };
    this.nodes.set(part, node);
    const isInside = (it: Part) => it.from >= from && it.to <= to;
    return adopt(part, parts.filter(isInside));
  }

  /** If `node` is a method, the members of its class, which it names like variables. */
  #membersFor({ kind, parent, parentDeclContextId, storageClass }: Node): Node[] {
    if (!/^CXX(Method|Constructor)Decl$/.test(kind ?? "") || storageClass === "static") return [];
    const owner = this.#declarations.find(({ id }) => id === parentDeclContextId) ?? parent;
    return owner?.children.filter((it) => it.kind === "FieldDecl") ?? [];
  }

  /** The parts that `node` gives: one, unless it has no text of its own or only holds others. */
  read(node: Node): Part[] {
    const scope = this.#scope;
    for (const member of this.#membersFor(node)) this.#declare(member);
    const parts =
      node.kind?.endsWith("Stmt") || isFunction(node)
        ? this.#construct(node)
        : this.#expression(node);
    if (isVariable(node)) this.#declare(node);
    if (node.kind !== "DeclStmt" && (node.kind?.endsWith("Stmt") || isFunction(node)))
      this.#scope = scope;
    const [part] = parts;
    if (!part || parts.length > 1 || !node.span) return parts;
    if (node.parent && conditionOf(node.parent) === node) markCondition(part);
    if (!isStatement(node)) return parts;
    const isExpression = !node.kind?.endsWith("Stmt");
    const statement = isExpression ? this.#part(node, "simple", part, parts) : part;
    return [Object.assign(statement, { isStatement: true, to: this.#endOf(statement) })];
  }

  /** Clang leaves the semicolon out of a statement. */
  #endOf({ role, to }: Part): number {
    const isClosed = role !== "simple" && /[;}]/.test(this.#text.charAt(to - 1));
    return isClosed ? to : to + (/^\s*;/.exec(this.#text.slice(to, to + 80))?.[0].length ?? 0);
  }

  /** A statement other than an expression, or a function. */
  #construct(node: Node): Part[] {
    const { kind = "", span } = node;
    let { children } = node;
    const scope = this.#scope;
    if (kind === "LambdaExpr") {
      // The tree has a lambda's parameters only where they are used.
      children = children.slice(-1);
      for (const use of nodesOf(node))
        if (use.referencedDecl?.kind === "ParmVarDecl")
          this.#declare(use, use.referencedDecl.id, use.referencedDecl.name);
    }
    if (kind === "CXXForRangeStmt") {
      // The rest of its head is Clang's own.
      const [range, item] = [children[1], children.at(-2)].map((it) => it?.children[0]);
      for (const it of item ? nodesOf(item).filter(isVariable) : []) this.#declare(it);
      children = [...(range?.children ?? []), ...children.slice(-1)];
    }
    const parts = children.flatMap((child) => this.read(child));
    if (!span) return parts;
    const to = Math.max(span.to, ...parts.map((it) => it.to));
    return [
      this.#part(
        node,
        isFunction(node) ? "function" : (ROLES[kind] ?? "other"),
        { ...span, to },
        parts,
        scope,
      ),
    ];
  }

  #expression(node: Node): Part[] {
    const { kind = "", span, children } = node;
    const text = this.#textOf(span);
    if (kind === "CXXDefaultArgExpr" || kind === "ImplicitValueInitExpr") return [];
    const isImplicit =
      children.length === 1 && this.#textOf(children[0]?.span) === text && kind !== "MemberExpr";
    if (
      !span ||
      kind.endsWith("Decl") ||
      (isImplicit && kind !== "ParenExpr") ||
      (isWrapper(node) && kind !== "ParenExpr")
    )
      return children.flatMap((child) => this.read(child));
    const part = this.#leaf(node, span, text) ?? this.#compound(node, span);
    part.isTarget = isTarget(node);
    return [part];
  }

  #leaf(node: Node, span: Span, text: string): Part | undefined {
    const { kind = "", referencedDecl } = node;
    if (text === "true" || text === "false") return this.#part(node, "truth", span);
    if (/^-?\s*\d+[ul]*$/i.test(text)) return this.#part(node, "number", span);
    if (kind !== "DeclRefExpr" && !(kind === "MemberExpr" && text === node.name)) return undefined;
    const variable = this.#variables.get(referencedDecl?.id ?? node.referencedMemberDecl);
    if (variable) return Object.assign(this.#part(node, "variable", span), { variable });
    return Object.assign(this.#part(node, "word", span), { rivals: this.#rivalsOf(node, text) });
  }

  /** The functions, members or enumerators that could stand for the one that `use` names. */
  #rivalsOf(use: Node, name: string): string[] {
    const [owner] = use.children;
    const id = use.referencedMemberDecl ?? use.referencedDecl?.id;
    const own = this.#declarations.find((it) => it.id === id);
    const siblings = own?.parent?.children.filter(
      (it) =>
        it.kind === own.kind &&
        it.type === own.type &&
        it.name !== name &&
        it.name !== "main" &&
        (it.kind !== "FunctionDecl" || it.line <= use.line),
    );
    const twins = TWINS.filter(
      ([one, other, type]) => [one, other].includes(name) && type.test(owner?.type ?? "std"),
    );
    return (
      siblings?.flatMap((it) => it.name ?? []) ??
      twins.map(([one, other]) => (name === one ? other : one))
    );
  }

  #compound(node: Node, span: Span): Part {
    const { kind = "", children, name = "" } = node;
    const overloaded =
      kind === "CXXOperatorCallExpr" ? calleeOf(node).replace("operator", "") : undefined;
    let parts = children.slice(overloaded ? 1 : 0).flatMap((child) => this.read(child));
    const operator =
      kind === "UnaryOperator" || parts.length !== 2 ? undefined : (overloaded ?? node.opcode);
    let role = operator ? operatorRole(operator) : isCall(node) ? "call" : (ROLES[kind] ?? "other");
    if (overloaded === "()" || overloaded === ">>") {
      // `cin >> a >> b` is like one call with two arguments.
      const [stream, ...rest] = parts;
      if (overloaded === ">>" && stream?.role === "call") parts = [...stream.parts, ...rest];
      role = "call";
    }
    if (kind === "MemberExpr" && this.#textOf(span).endsWith(name)) {
      const word = this.#part(node, "word", { from: span.to - name.length, to: span.to });
      parts = [
        ...parts.filter(({ to }) => to < word.from),
        Object.assign(word, { rivals: this.#rivalsOf(node, name) }),
      ];
    }
    if (role === "logic" || node.opcode === "!") parts.forEach(markCondition);
    return this.#part(node, role, span, parts);
  }
}

/** `source` is the user's text, of which `parsed` has the macros expanded. */
export function outlineOf(parsed: Parsed, source: string): Outline & { nodes: Map<Part, Node> } {
  const [reader, text] = [new Reader(parsed), parsed.source];
  const hasAbs = includesOf(text).some((it) => /^(cstdlib|stdlib\.h|bits\/.*)$/.test(it));
  const root: Part = {
    role: "other",
    from: 0,
    to: text.length,
    parent: null,
    parts: [],
    type: "",
    scope: [],
  };
  return {
    text,
    root: adopt(root, reader.read(parsed.tree)),
    grammar: { ...GRAMMAR, abs: hasAbs ? "abs" : "__builtin_abs" },
    uncalled: uncalledIn(source, [...reader.routines, ...expressionMacrosOf(source)]),
    nodes: reader.nodes,
  };
}
