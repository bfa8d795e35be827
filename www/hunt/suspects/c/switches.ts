/**
 * One text that holds many changes of a program, each behind a switch, so that one build can try
 * them all: `(panel[3] == 1 ? (i <= n) : panel[3] == 2 ? (i > n) : (i < n))`.
 */

import { isConstant } from "../../runner/gcc/changes.js";
import { judgeEdits } from "../../runner/gcc/index.js";
import { isDiscarded } from "../../runner/gcc/watch.js";
import { problemsIn } from "../../runner/problems.js";
import type { Parsed } from "../../runner/protocol.js";
import { applyEdits, type Edit, insertion, wrapping } from "../../runner/syntax/edits.js";
import type { Span } from "../../runner/syntax/tokens.js";
import { closest, isFunctionBody, isNumber, type Node, nodesOf } from "../../runner/syntax/tree.js";
import { type Change, joined, type Proposal, piecesWith } from "../changes/change.js";
import { around, type Outline, type Part, partsOf, textOf } from "../changes/outline.js";
import { FLIP_ENTRIES, PANEL, type SwitchedVariant } from "../protocol.js";

/** The function that a flip calls with its condition, and with the value that it turns round. */
export const FLIP = "__contest_flip";

/** A longer text is not copied for the sake of one change. */
const MAX_COPY = 800;
/** In `int`s. It keeps the panel clear of an index that is a little out of range. */
const MARGIN = 2048;

/** What a switch chooses between. */
type Kind = "value" | "condition" | "effect" | "statement" | "before" | "after" | "table";

/** A place that has one switch. */
export interface Site extends Span {
  kind: Kind;
  /** The type to give a value, or the name of a table. */
  detail: string;
  /** For a table, where the statement that fills it goes. */
  filledAt?: number | null;
  /** Whether it is in a function's body, where an expression may hold statements. */
  takesStatements?: boolean;
}

/** For the number of each change at a site, its text. */
type Choices = Map<number, string>;

export interface Alternative {
  site: Site;
  text: string;
}

/** `int` may be a macro of the program's. */
const spelled = (type: string) => type.replace(/^int$/, "signed").replace(" int", "");

const isInFunction = (node: Node) => !!closest(node, isFunctionBody);
const isStatic = (variable: Node) => variable.storageClass === "static" || !isInFunction(variable);

export class Switchboard {
  /** A probe notes that its statement has run. */
  readonly probes: Part[];
  readonly #parsed: Parsed;
  readonly #outline: Outline;
  readonly #nodes: Map<Part, Node>;
  readonly #probeOf: Map<Part, number>;
  readonly #sites = new Map<string, Site>();
  readonly #isCpp: boolean;

  constructor(parsed: Parsed, outline: Outline & { nodes: Map<Part, Node> }) {
    [this.#parsed, this.#outline, this.#nodes] = [parsed, outline, outline.nodes];
    this.#isCpp = parsed.setup.target.language === "cpp";
    this.probes = partsOf(outline.root).filter((part) => {
      const isPlain =
        /^(simple|jump|branch|loop)$/.test(part.role) ||
        (part.role === "declaration" && part.parent?.role === "block");
      return part.isStatement && isPlain && !isConstant(this.#nodeOf(part));
    });
    this.#probeOf = new Map(this.probes.map((part, at) => [part, at]));
  }

  #nodeOf = (part: Part) => this.#nodes.get(part) ?? this.#parsed.tree;

  /** The probe that is met before `proposal` can have an effect, if one is. */
  probesOf({ site }: Proposal): number[] {
    const statement = around(site, (it) => this.#probeOf.has(it));
    return statement ? [this.#probeOf.get(statement) as number] : [];
  }

  #site(kind: Kind, { from, to }: Span, detail = "", filledAt?: number | null): Site {
    const key = `${kind} ${from} ${to}`;
    const site = this.#sites.get(key) ?? { kind, from, to, detail, filledAt };
    this.#sites.set(key, site);
    return site;
  }

  #textWith(span: Span, proposal: Pick<Proposal, "from" | "to" | "pieces">): string {
    return joined(piecesWith(span, proposal), (it) => textOf(this.#outline, it));
  }

  /** The switches that make `proposal`. There are none where the compiler needs a constant. */
  alternativesFor(proposal: Proposal): Alternative[] {
    const { site, beside, pieces } = proposal;
    const node = this.#nodeOf(site);
    if (beside) {
      const text = joined(pieces, (it) => textOf(this.#outline, it));
      return this.#probeOf.has(site) ? [{ site: this.#site(beside, site), text }] : [];
    }
    const variable = closest(node, (it) => it.kind === "VarDecl" || isFunctionBody(it));
    const value = variable?.kind === "VarDecl" ? variable.children.at(-1) : undefined;
    if (!variable || !value?.span) return this.#wholeOrByEntry(proposal);
    const isLiteral = !nodesOf(value).some(({ kind }) => kind === "DeclRefExpr");
    if (variable.isConst && isNumber(variable.type) && (isLiteral || isStatic(variable)))
      return this.#atUses(variable, `(${this.#textWith(value.span, proposal)})`);
    if (!isStatic(variable) || (this.#isCpp && !variable.constexpr))
      return this.#wholeOrByEntry(proposal);
    // The compiler lays this table out itself, so the run writes another over it.
    const isOnlyZeros =
      variable.type.endsWith("]") && !/[,"]/.test(textOf(this.#outline, value.span));
    if (isOnlyZeros || value.span.to - value.span.from > MAX_COPY) return [];
    const table = this.#site(
      "table",
      value.span,
      variable.name,
      isInFunction(variable) ? variable.parent?.end : null,
    );
    return [{ site: table, text: this.#textWith(value.span, proposal) }];
  }

  /** About how many branches the switches for `proposal` add to the program. */
  branchesOf(proposal: Proposal): number {
    const branchesIn = (text: string) => 1 + 2 * (text.match(/&&|\|\||\?|\bif\b/g)?.length ?? 0);
    return this.alternativesFor(proposal).reduce((sum, { text }) => sum + branchesIn(text), 0);
  }

  #wholeOrByEntry(proposal: Proposal): Alternative[] {
    const whole = this.#inPlace(proposal);
    if (whole.length > 0) return whole;
    return (proposal.entries ?? []).flatMap(([site, pieces]) =>
      this.#inPlace({ from: site.from, to: site.to, site, pieces }),
    );
  }

  /** A named constant may be an array's size, so its new value goes wherever the code reads it. */
  #atUses(variable: Node, value: string): Alternative[] {
    const isUse = (part: Part) =>
      part.role === "variable" && this.#nodeOf(part).referencedDecl?.id === variable.id;
    return partsOf(this.#outline.root)
      .filter((part) => isUse(part) && isInFunction(this.#nodeOf(part)))
      .flatMap((site) => this.#inPlace({ from: site.from, to: site.to, site, pieces: [value] }));
  }

  /** How `part` can be switched as it stands, if it can. */
  #siteAt(part: Part, isRename: boolean): Site | undefined {
    const node = this.#nodeOf(part);
    if (part.isStatement)
      return /^(simple|jump|branch)$/.test(part.role) ? this.#site("statement", part) : undefined;
    if (/^(word|list|declaration|block)$/.test(part.role)) return undefined;
    if (part.isCondition) return this.#site("condition", part);
    if (isDiscarded(node)) return this.#site("effect", part);
    const isRead = node.valueCategory === "prvalue" || node.parent?.castKind === "LValueToRValue";
    if (isRead && isNumber(node.type)) return this.#site("value", part, spelled(node.type));
    // In C++, a choice between two variables of just the same type is itself a variable.
    if (isRename && this.#isCpp && !/^int$|\[/.test(part.type)) return this.#site("value", part);
    const isPointer = part.role === "text" && node.parent?.castKind === "ArrayToPointerDecay";
    return isPointer ? this.#site("value", part, "const char *") : undefined;
  }

  #inPlace(proposal: Pick<Proposal, "from" | "to" | "pieces" | "site">): Alternative[] {
    // No other number can stand for a null pointer.
    if (this.#nodeOf(proposal.site).parent?.castKind === "NullToPointer") return [];
    const [piece] = proposal.pieces;
    const isRename =
      proposal.site.role === "variable" &&
      proposal.pieces.length === 1 &&
      /^[a-z_]/i.test(`${piece}`);
    for (let part: Part | null = proposal.site; part; part = part.parent) {
      const node = this.#nodeOf(part);
      if (isConstant(node) || node.parent?.kind === "UnaryExprOrTypeTraitExpr") continue;
      const site = this.#siteAt(part, isRename && part === proposal.site);
      if (!site && part.isStatement) return [];
      if (!site) continue;
      site.takesStatements = isInFunction(node);
      const text = this.#textWith(site, proposal);
      // A copy of a loop would count no steps, and so could hang for good.
      const hasLoop = /\b(for|while|goto)\b/.test(text);
      return hasLoop || text.length > MAX_COPY ? [] : [{ site, text }];
    }
    return [];
  }

  /**
   * The text with a switch for each of `changes`, which is numbered by its index. `settings` has,
   * for each, what turns it on.
   */
  build(changes: (Change | null)[]) {
    const choices = new Map<Site, Choices>();
    changes.forEach((change, id) => {
      for (const { site, text } of change?.proposals.flatMap((it) => this.alternativesFor(it)) ??
        [])
        choices.set(site, (choices.get(site) ?? new Map()).set(id, text));
    });
    const settings = changes.map((): SwitchedVariant => []);
    const [edits, tables] = [[] as Edit[], [] as string[]];
    const gates = new Map<number, { before?: string; statement?: string }>();
    [...choices].forEach(([site, texts], at) => {
      const entry = this.probes.length + FLIP_ENTRIES.length + at;
      [...texts.keys()].forEach((id, index) => {
        settings[id]?.push([entry, 1 + index]);
      });
      const [position, { kind, from, to, filledAt }] = [`${PANEL}[${entry}]`, site];
      if (kind === "value" || kind === "condition" || kind === "effect") {
        edits.push(wrapping(site, ...expressionSwitch(site, position, texts)));
        return;
      }
      const statement = statementSwitch(site, position, texts);
      if (kind === "after") edits.push(insertion(to, statement));
      else if (kind === "table" && filledAt) edits.push(insertion(filledAt, statement));
      else if (kind === "table") tables.push(statement);
      else gates.set(from, { ...gates.get(from), [kind]: statement });
    });
    this.probes.forEach(({ from, parent }, at) => {
      const { before = "", statement } = gates.get(from) ?? {};
      const note = `${PANEL}[${at}] = 1`;
      const probe = parent?.role === "block" ? `${note};` : `if ((${note}), 0) {} else`;
      edits.push(insertion(from, `${before} ${probe} ${statement ? `${statement}else ` : ""}`));
    });
    const size = this.probes.length + FLIP_ENTRIES.length + choices.size + MARGIN;
    const [turns, flipAt] = FLIP_ENTRIES.map((_, at) => `${PANEL}[${this.probes.length + at}]`);
    const flip = `static int ${FLIP}(int value, int from) { return value == from && ++${turns} == ${flipAt} ? !value : value; }`;
    // Of two edits of one span, the switch goes inside the one that makes up for GCC.
    const program = applyEdits(this.#outline.text, [...judgeEdits(this.#parsed).edits, ...edits]);
    const start = `__attribute__((constructor(102))) static void __fill_tables(void) { ${tables.join("")} }`;
    const head = `__CONTEST_APART int ${PANEL}[${size}]; ${flip}`;
    return { text: `${head}\n${program}\n${start}\n`, settings };
  }
}

/** Puts each alternative on lines of its own, after a comment with the number of its change. */
function listed(choices: Choices, write: (position: number, text: string) => string): string {
  return `${[...choices].map(([id, text], at) => `\n/*@${id}*/ ${write(1 + at, text)}`).join("")}\n`;
}

/**
 * What goes before and after the expression at `site`. Clang's time grows with the square of the
 * branches in a function, so a `switch`, which has the fewest, is used where one can stand.
 */
function expressionSwitch(site: Site, position: string, choices: Choices): [string, string] {
  const { kind, detail, takesStatements } = site;
  const cast = kind === "condition" ? "!!" : kind === "effect" ? "(void)" : detail && `(${detail})`;
  if (!takesStatements || !cast || choices.size === 1)
    return [
      `(${listed(choices, (at, text) => `${position} == ${at} ? ${cast}(${text}) :`)} ${cast}(`,
      "))",
    ];
  const [declare, set, give] =
    kind === "effect"
      ? ["", "", ""]
      : [`${detail || "signed"} __chosen;`, "__chosen =", "__chosen;"];
  const cases = listed(choices, (at, text) => `case ${at}: ${set} ${cast}(${text}); break;`);
  return [
    `({ ${declare} switch (${position}) { ${cases} default: ${set} ${cast}(`,
    `); } ${give} })`,
  ];
}

/** An `if` that runs the chosen statement, and that an `else` may follow. */
function statementSwitch({ kind, detail }: Site, position: string, choices: Choices): string {
  const filling = (values: string) =>
    `static __typeof__(${detail}) __other = ${values}; __builtin_memcpy((void *)&${detail}, &__other, sizeof __other);`;
  const body = (text: string) => `{ ${kind === "table" ? filling(text) : text} }`;
  // In a `switch`, a `break` would not leave the program's loop.
  const leaves = (text: string) => /\bbreak\b/.test(text);
  const tests = listed(choices, (at, text) =>
    leaves(text) ? `if (${position} == ${at}) ${body(text)}` : "",
  );
  const cases = listed(choices, (at, text) =>
    leaves(text) ? "" : `case ${at}: ${body(text)} break;`,
  );
  return ` if (${position}) { ${tests} switch (${position}) { ${cases} } } `;
}

/** The numbers of the changes that Clang's `log` has errors in. `text` is from `build`. */
export function changesAtFault(text: string, log: string): Set<number> {
  let latest = -1;
  const owners = text.split("\n").map((line) => {
    latest = Number(/^\/\*@(\d+)\*\//.exec(line)?.[1] ?? latest);
    return latest;
  });
  const errors = problemsIn(log).filter(({ severity }) => severity === "error");
  return new Set(errors.map(({ line }) => owners[line - 1] ?? -1).filter((id) => id >= 0));
}
