/** Edits a C or C++ program so that it tells where it is, and where its variables are. */

import { isConstant, topOf } from "../../runner/gcc/changes.js";
import { judgeEdits } from "../../runner/gcc/index.js";
import type { Parsed } from "../../runner/protocol.js";
import { applyEdits, type Edit, insertion } from "../../runner/syntax/edits.js";
import { type Token, tokensOf } from "../../runner/syntax/tokens.js";
import { bare, closest, isFunctionBody, type Node, nodesOf } from "../../runner/syntax/tree.js";
import { fieldListers, layoutWriter } from "./layouts.js";
import type { Declaration, Plan, SilentLoop, Site } from "./plan.js";

const KEYWORDS: Record<string, string> = { ForStmt: "for", WhileStmt: "while", DoStmt: "do" };
const isLoop = ({ kind = "" }: Node) => kind in KEYWORDS || kind === "CXXForRangeStmt";
const isLabel = ({ kind = "" }: Node) => /^(Label|Case|Default)Stmt$/.test(kind);

/** The variables that a declaration, or a statement of declarations, brings in. */
function variablesOf(node: Node | undefined): Node[] {
  if (node?.kind === "DeclStmt" || node?.kind === "DecompositionDecl")
    return node.children.flatMap(variablesOf);
  const isVariable = /^(Var|ParmVar|Binding)Decl$/.test(node?.kind ?? "");
  // The compiler's own variables start with two underscores.
  const isNamed = node?.name && !node.name.startsWith("__");
  return isVariable && isNamed && node.storageClass !== "extern" ? [node] : [];
}

class Instrumenter {
  readonly plan: Plan = { sites: [], declarations: [], loops: [], silentLoops: [] };
  readonly edits: Edit[] = [];
  readonly #source: string;
  readonly #isCpp: boolean;
  readonly #layoutOf: (it: string, variable: Node) => string;
  readonly #written: Set<string>;
  readonly #tokens: Token[];
  readonly #macros: Set<string>;
  /** The first statement that starts at each place. */
  readonly #starts = new Map<number, Node>();
  /** The number of each declaration, by Clang's id. */
  readonly #numbers = new Map<string | undefined, number>();
  /** Calls that announce variables. Each goes with the first report that follows its declaration. */
  #waiting: string[] = [];

  constructor({ source, tree, setup }: Parsed, written: string) {
    [this.#source, this.#isCpp] = [source, setup.target.language === "cpp"];
    this.#layoutOf = layoutWriter(tree, this.#isCpp);
    this.#written = new Set(tokensOf(written).map(({ text }) => text));
    this.#tokens = tokensOf(source);
    const defined = this.#tokens.filter((_, at, all) => all[at - 1]?.text === "define");
    this.#macros = new Set(defined.map(({ text }) => text));
  }

  #insert(at: number, text: string): void {
    this.edits.push(insertion(at, text));
  }

  /** A name as the user wrote it. One that clashed with the library's has been given a `_`. */
  #nameOf(name = ""): string {
    return this.#written.has(name) ? name : name.replace(/_$/, "");
  }

  #declare(variable: Node, kind: Declaration["kind"], it = variable.name as string): void {
    const { sites, declarations } = this.plan;
    const name = this.#nameOf(variable.name);
    const number = declarations.push({ name, kind, first: sites.length, last: Infinity }) - 1;
    this.#numbers.set(variable.id, number);
    const address = this.#isCpp ? `__builtin_addressof(${it})` : `&${it}`;
    this.#waiting.push(`__watch_variable(${number}, ${address}, ${this.#layoutOf(it, variable)})`);
  }

  #declareLocals(node: Node | undefined): void {
    for (const variable of variablesOf(node)) this.#declare(variable, "local");
  }

  /** What is declared during `visit` goes out of scope after it. */
  #inScope(visit: () => void): void {
    const { sites, declarations } = this.plan;
    const first = declarations.length;
    const outer = new Set(this.#waiting);
    visit();
    for (const it of declarations.slice(first)) it.last = Math.min(it.last, sites.length - 1);
    this.#waiting = this.#waiting.filter((call) => outer.has(call));
  }

  /** Takes the waiting calls. */
  #announce(): string[] {
    return this.#waiting.splice(0);
  }

  /** Adds `site` to the plan, and gives the call that reports it. */
  #at(site: Site): string {
    return `__watch_at(${this.plan.sites.push(site) - 1})`;
  }

  /** Puts `calls` before `statement`. As the body of an `if` or a loop, the two stay one statement. */
  #before(statement: Node, calls: string[]): void {
    const isListed = statement.parent?.kind === "CompoundStmt" || statement.kind === "DeclStmt";
    const text = isListed ? ` ${calls}; ` : ` if (${calls}, 0) {} else `;
    this.#insert(statement.start as number, text);
  }

  /** A report that only has the variables read, for a place after which some may be out of scope. */
  #look(): string {
    return `${[...this.#announce(), this.#at({ line: 0 })]}`;
  }

  #block(block: Node): void {
    for (const child of block.children) this.#statement(child);
    const { end } = block;
    if (end && this.#source[end - 1] === "}") this.#insert(end - 1, ` ${this.#look()}; `);
  }

  /** Whether `statement` is an expression, with no macro that could hold its semicolon. */
  #isPlainExpression({ span, valueCategory }: Node): boolean {
    const isInside = ({ from, to }: Token) => span && from >= span.from && to <= span.to;
    const hasMacro = this.#tokens.some((it) => isInside(it) && this.#macros.has(it.text));
    return !!span && !!valueCategory && !hasMacro;
  }

  /** Whether text can be put before `statement`. A macro such as `elif` may start with its `else`. */
  #isReachable(statement: Node): boolean {
    const { start, parent } = statement;
    if (start === null) return false;
    // Where a macro uses another twice, both uses seem to start with it. Only the first does.
    if (!this.#starts.has(start)) this.#starts.set(start, statement);
    if (this.#starts.get(start) !== statement) return false;
    const isElse = parent?.hasElse && parent.children.at(-1) === statement;
    return !isElse || this.#tokens.findLast(({ to }) => to <= start)?.text === "else";
  }

  #statement(labelled: Node): void {
    let node = labelled;
    while (isLabel(node)) node = node.children.at(-1) as Node;
    const { kind, line, end, parent } = node;
    if (this.#isReachable(node) && kind !== "NullStmt" && kind !== "CompoundStmt")
      this.#before(node, [...this.#announce(), this.#at({ line })]);
    if (kind === "DeclStmt") this.#declareLocals(node);
    else this.#inScope(() => this.#inside(node));
    if (end && parent?.kind !== "CompoundStmt" && this.#isPlainExpression(node))
      this.#insert(end, `, ${this.#look()}`);
  }

  #inside(statement: Node): void {
    const { kind, children, hasElse } = statement;
    if (kind === "CompoundStmt") this.#block(statement);
    else if (isLoop(statement)) this.#loop(statement);
    else if (kind === "CXXTryStmt") this.#statement(children[0] as Node);
    else if (kind === "IfStmt" || kind === "SwitchStmt") {
      const branches = children.slice(hasElse ? -2 : -1);
      for (const part of children) if (!branches.includes(part)) this.#declareLocals(part);
      const waiting = this.#announce();
      for (const branch of branches) {
        this.#waiting = [...waiting];
        this.#inScope(() => this.#statement(branch));
      }
    }
  }

  #loop(loop: Node): void {
    const { kind = "", children, line, lastLine, start } = loop;
    this.plan.loops.push({ line, lastLine });
    const body = children.at(kind === "DoStmt" ? 0 : -1) as Node;
    const header = children.filter((it) => it !== body);
    const [condition, advance] = kind === "ForStmt" ? header.slice(2) : header.slice(-1);
    const keyword = start === null ? "" : /^\w*/.exec(this.#source.slice(start))?.[0];
    const isWritten = keyword === KEYWORDS[kind] && condition?.start != null;
    for (const part of header) this.#declareLocals(part);

    let silent: SilentLoop | undefined;
    const isDeclaredInCondition = header.at(kind === "ForStmt" ? 1 : -2)?.kind === "DeclStmt";
    if (isWritten && kind !== "DoStmt" && !isDeclaredInCondition) {
      if (advance?.start) this.#insert(advance.start, `${this.#at({ line })}, `);
      this.#insert(condition.start as number, `${[...this.#announce(), this.#at({ line })]}, `);
    } else if (this.#isReachable(body)) {
      const declared = header.flatMap(variablesOf).map(({ id }) => id);
      const used = advance ? nodesOf(advance).map((it) => it.referencedDecl?.id) : [];
      const advanced = [...declared, ...used].flatMap((id) => this.#numbers.get(id ?? "") ?? []);
      silent = { first: this.plan.sites.length, last: 0, advanced };
      this.#before(body, [this.#at({ line }), ...this.#announce()]);
    }
    this.#inScope(() => this.#statement(body));
    if (silent) this.plan.silentLoops.push({ ...silent, last: this.plan.sites.length - 1 });
    if (isWritten && kind === "DoStmt")
      this.#insert(condition.start as number, `${this.#at({ line: condition.line })}, `);
  }

  /** The tree leaves out a lambda's parameters, so they are taken from their uses. */
  #parametersOf(body: Node): Node[] {
    const owner = body.parent as Node;
    if (owner.kind !== "LambdaExpr") return owner.children.flatMap(variablesOf);
    const uses = nodesOf(body).filter(
      (it) => it.referencedDecl?.kind === "ParmVarDecl" && closest(it, isFunctionBody) === body,
    );
    const found = new Map(
      uses.map((it) => [
        it.referencedDecl?.id,
        { ...it, id: it.referencedDecl?.id, name: it.referencedDecl?.name },
      ]),
    );
    const own = [...found.values()].filter(({ id }) => !this.#numbers.has(id));
    // Clang's ids are addresses, which rise in the order of the text.
    return own.sort((a, b) => Number(a.id) - Number(b.id));
  }

  addFunction(body: Node): void {
    const [owner, top] = [body.parent as Node, topOf(body, this.#source)];
    if (top === null || isConstant(body)) return;
    const holder = closest(owner, (it) => !!it.name);
    const isNamed = holder === owner || holder?.kind === "VarDecl";
    const name = isNamed ? this.#nameOf(holder?.name) : "lambda";
    this.#inScope(() => {
      const site = this.plan.sites.push({ line: owner.line, name }) - 1;
      const self = nodesOf(body).find(({ kind }) => kind === "CXXThisExpr");
      if (self && owner.kind?.startsWith("CXX"))
        this.#declare({ ...self, name: "this" }, "parameter", "*this");
      for (const parameter of this.#parametersOf(body)) this.#declare(parameter, "parameter");
      this.#insert(top, ` __WATCH_CALL(${site}); ${this.#announce()}; `);
      this.#block(body);
    });
  }

  /** Gives a function that announces the globals. It goes at the end, where all are declared. */
  addGlobals(tree: Node): string {
    const named = new Set<string>();
    const visit = (node: Node, prefix: string) => {
      if (node.kind === "NamespaceDecl")
        for (const child of node.children)
          visit(child, node.name ? `${prefix}${node.name}::` : prefix);
      // A class's static member is defined here, but has its name inside the class.
      for (const variable of node.parentDeclContextId ? [] : variablesOf(node)) {
        const it = prefix + variable.name;
        if (named.size < named.add(it).size) this.#declare(variable, "global", it);
      }
    };
    for (const child of tree.children) visit(child, this.#isCpp ? "::" : "");
    return `\n\n__attribute__((constructor(102))) static void __watch_globals(void) { ${this.#announce()}; }\n`;
  }
}

/** Redirects `malloc`, `calloc` and `realloc` to those of `hooks.h`, which note each block's size. */
function allocations(tree: Node): Edit[] {
  const own = new Set(
    nodesOf(tree)
      .filter(isFunctionBody)
      .map((it) => it.parent?.name),
  );
  return nodesOf(tree).flatMap(({ kind, children: [callee] }) => {
    const { span, referencedDecl } = kind === "CallExpr" && callee ? bare(callee) : ({} as Node);
    const name = referencedDecl?.name ?? "";
    const isAllocation = span && /^(m|c|re)alloc$/.test(name) && !own.has(name);
    return isAllocation ? [{ ...span, text: () => `__watch_${name}` }] : [];
  });
}

/** `written` is the program as the user has it, and `hooks` the text of `hooks.h`. */
export function instrument(parsed: Parsed, written: string, hooks: string) {
  const { source, tree } = parsed;
  const instrumenter = new Instrumenter(parsed, written);
  const ending = instrumenter.addGlobals(tree);
  for (const body of nodesOf(tree).filter(isFunctionBody)) instrumenter.addFunction(body);
  const edits = [
    ...judgeEdits(parsed).edits,
    ...instrumenter.edits,
    ...fieldListers(tree, source),
    ...allocations(tree),
  ];
  const edited = `${hooks}\n#line 1\n${applyEdits(source, edits)}${ending}`;
  return { source: edited, plan: instrumenter.plan };
}
