/** The changes that add the missing half of a condition, or a missing term of a sum or a mask. */

import { joined, type Piece, type Proposal, propose, type Weighed } from "./change.js";
import { type Checks, isInMacro, isTest } from "./checks.js";
import { type Copies, isShort, renamed } from "./copies.js";
import {
  around,
  fitsIn,
  groupBy,
  isCount,
  isInLoop,
  isScalar,
  type Outline,
  operatorOf,
  type Part,
  partsOf,
  textOf,
  variablesIn,
} from "./outline.js";

/** A test with at least this many parts is seldom like another by chance. */
const TELLING_SIZE = 4;

const OTHER_END: Record<string, string[]> = {
  "<": [">", ">="],
  "<=": [">", ">="],
  ">": ["<", "<="],
  ">=": ["<", "<="],
};

const scaled = (some: Weighed[], factor: number) =>
  some.map(([pieces, weight]): Weighed => [pieces, weight * factor]);

export class Halves {
  readonly #outline: Outline;
  readonly #copies: Copies;
  readonly #checks: Checks;
  /** The program's tests, by their text with the variables left out. */
  readonly #shapes: Map<string, Part[]>;
  /** Such as the `~walls` of `cells & ~walls`. */
  readonly #masks: Part[];

  constructor(outline: Outline, copies: Copies, checks: Checks) {
    [this.#outline, this.#copies, this.#checks] = [outline, copies, checks];
    const parts = partsOf(outline.root);
    const tests = parts.filter((it) => isTest(it) && isShort(it) && !isInMacro(it));
    this.#shapes = groupBy(tests, (it) => this.#shapeOf(it));
    this.#masks = parts.filter((it) => it.role === "unary" && textOf(outline, it).startsWith("~"));
  }

  of(part: Part): Proposal[] {
    if (part.role === "arithmetic") return this.#withTerm(part);
    if (isTest(part)) return isInMacro(part) ? this.#withBound(part) : this.#withHalf(part);
    return this.#isPassedOn(part) ? this.#withTestOfItsOwn(part) : [];
  }

  #spell = (pieces: Piece[]) => joined(pieces, (it) => textOf(this.#outline, it));

  #shapeOf(test: Part): string {
    const blanks = new Map(variablesIn(test).map((it) => [it, "_"]));
    return this.#spell(renamed(test, blanks)).replace(/\s/g, "");
  }

  /** The `and` or the `or` that joins `test` to its neighbours, if it has any. */
  #jointAt({ parent }: Part): string | undefined {
    return parent?.role === "logic" ? operatorOf(this.#outline, parent) : undefined;
  }

  /** The run of tests that `test` is in, all with the same joint. */
  #chainOf(test: Part): Part {
    const joint = this.#jointAt(test);
    return (joint && around(test, (it) => this.#jointAt(it) !== joint)) || test;
  }

  /** `test` with each of `others` on one side of it. */
  #joined(test: Part, others: Weighed[], side: "before" | "after", only?: string): Proposal[] {
    const { and, or } = this.#outline.grammar;
    const usual = this.#jointAt(test);
    // A loop that counts seldom has more to its condition.
    const isCounting = test.parent?.role === "loop" && test.parent.parts.length > 2;
    return scaled(others, isCounting ? 0.4 : 1).flatMap(([other, weight]) =>
      (only ? [only] : [and, or]).map((joint) => {
        const both =
          side === "before" ? [...other, ` ${joint} `, test] : [test, ` ${joint} `, ...other];
        const pieces = joint === or && usual === and ? ["(", ...both, ")"] : both;
        return propose(test, "condition", usual && joint !== usual ? weight / 4 : weight, pieces);
      }),
    );
  }

  /** A check of a bound goes first, since the rest may use the value as an index. */
  #withBound(test: Part): Proposal[] {
    const compared = test.role === "comparison" && !test.macro ? test.parts : [];
    const chain = partsOf(this.#chainOf(test)).filter(({ role }) => role === "comparison");
    const checks = compared
      .filter((it) => isCount(it) && it.role !== "number")
      .flatMap((value) => {
        const isOfValue = ({ parts }: Part) =>
          parts.some((it) => textOf(this.#outline, it) === textOf(this.#outline, value));
        // A value that is checked against one end of its range may lack the check of the other.
        const isOneSided = chain.filter(isOfValue).length === 1 && value === compared[0];
        const otherEnd = (isOneSided && OTHER_END[operatorOf(this.#outline, test)]) || [];
        const weight = value.role === "index" ? 0.01 : 0.07;
        return [
          ...this.#checks.ofBounds(value, test, ["<", "<=", ">", ">=", "=="], weight),
          ...this.#checks.ofBounds(value, test, otherEnd, 2.5 * weight),
        ];
      });
    return this.#joined(test, checks, "before").map((it) => ({ ...it, suitsMacro: true }));
  }

  #withHalf(test: Part): Proposal[] {
    const [model = test] = test.role === "unary" && test.parts[0]?.macro ? test.parts : [];
    const sign = model === test ? [] : [this.#outline.grammar.not];
    const copies = isShort(model) ? this.#copies.of(model) : [];
    const signed = copies.map(([pieces, weight]): Weighed => [[...sign, ...pieces], weight / 2.3]);
    // The other checks do not depend on the test, and are tried once for each chain.
    const chain = this.#chainOf(test);
    const checks = chain.to === test.to ? this.#checks.at(test) : [];
    const readsCell = ([pieces]: Weighed) => this.#spell(pieces).includes("[");
    return [
      ...this.#withBound(test),
      ...this.#joined(test, signed, "after"),
      ...this.#likeItsTwins(test),
      // A check of a cell goes last, after any check that the cell is there.
      ...this.#joined(test, checks.filter(readsCell), "after"),
      ...this.#joined(
        test,
        checks.filter((it) => !readsCell(it)),
        "before",
      ),
    ];
  }

  /** Where the same test stands elsewhere with neighbours, it may need those here too. */
  #likeItsTwins(test: Part): Proposal[] {
    const weight = partsOf(test).length >= TELLING_SIZE ? 0.25 : 0.08;
    const [own, written] = [variablesIn(test), textOf(this.#outline, this.#chainOf(test))];
    return (this.#shapes.get(this.#shapeOf(test)) ?? []).flatMap((twin) => {
      const [chain, joint, theirs] = [this.#chainOf(twin), this.#jointAt(twin), variablesIn(twin)];
      if (!joint || chain === this.#chainOf(test)) return [];
      const names = new Map(theirs.map((it, at) => [it, own[at]?.name ?? it.name]));
      const place = { ...test, scope: [...test.scope, ...theirs] };
      return partsOf(chain)
        .filter((it) => it !== twin && it !== chain && this.#chainOf(it) === chain)
        .filter((it) => it.role !== "logic" && fitsIn(it, place))
        .filter((it) => !written.includes(textOf(this.#outline, it)))
        .flatMap((it) => {
          const side = it.from < twin.from ? "before" : "after";
          return this.#joined(test, [[renamed(it, names), weight]], side, joint);
        });
    });
  }

  /** Whether `part` is a cell or a call whose value is stored or returned, and may be a truth. */
  #isPassedOn(part: Part): boolean {
    const { role, parent } = part;
    if (!parent || !/^(index|call)$/.test(role) || !isScalar(part) || part.type === "char")
      return false;
    if (parent.role === "simple") return textOf(this.#outline, parent).startsWith("return");
    return parent.role === "assignment" && parent.parts.at(-1) === part && isInLoop(part);
  }

  #withTestOfItsOwn(value: Part): Proposal[] {
    const checks = this.#checks.at(value).filter(([, weight]) => weight > 0.05);
    const masks = this.#masks
      .filter((it) => fitsIn(it, value))
      .map((it) => propose(value, "condition", 0.2, [value, " & ", it]));
    return [
      ...masks,
      ...this.#joined(value, checks, "after", this.#outline.grammar.and),
      ...this.#joined(value, scaled(this.#copies.of(value), 1 / 8), "after"),
    ];
  }

  /** Such as `row | row << 1` with `| row >> 1` after it. */
  #withTerm(sum: Part): Proposal[] {
    const [operator, last] = [operatorOf(this.#outline, sum), sum.parts.at(-1)];
    if (!/^[|&+]$/.test(operator) || !last || last.parts.length === 0 || !isShort(last)) return [];
    const share = operator === "+" ? 1 / 16 : 1 / 4;
    return scaled(this.#copies.of(last), share).map(([pieces, weight]) =>
      propose(sum, "condition", weight, [sum, ` ${operator} `, ...pieces]),
    );
  }
}
