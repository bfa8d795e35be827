/** What an outline of a program with its macros expanded must know of those macros. */

import { type Span, tokensOf } from "../../runner/syntax/tokens.js";
import { type Proposal, propose, type Replacement } from "../changes/change.js";
import { isCount, type Outline, type Part, partsOf, type Routine } from "../changes/outline.js";
import type { Argument, Expansion } from "./macros.js";

const keyOf = ({ from, to }: Span) => `${from} ${to}`;
const holds = (outer: Span, inner: Span) => outer.from <= inner.from && inner.to <= outer.to;

/** Marks the parts that are a macro's whole argument, or the whole use of one that has arguments. */
export function markMacros({ root }: Outline, source: string, expansion: Expansion): void {
  const spans = new Set(expansion.copiesOfArguments.map(keyOf));
  const parts = partsOf(root).filter((it) => !it.isStatement && it.role !== "block");
  for (const part of parts) part.isArgument = spans.has(keyOf(part));
  for (const part of parts) {
    const origins = expansion.originsOf(part);
    const use = origins.get("");
    const isUse = use && origins.size > 1 && /^\w+\s*\(.*\)$/s.test(source.slice(use.from, use.to));
    if (!isUse) continue;
    // The first copy of each argument stands for it.
    const values: [written: Span, value: Part][] = [];
    for (const value of partsOf(part).filter(({ isArgument }) => isArgument)) {
      const origins = [...expansion.originsOf(value).values()];
      const written = origins.find((it) => holds(use, it) && keyOf(it) !== keyOf(use));
      if (written && !values.some(([it]) => holds(it, written))) values.push([written, value]);
    }
    values.sort(([a], [b]) => a.from - b.from);
    const starts = [use.from, ...values.map(([it]) => it.to)];
    const frame = starts.map((from, at) => source.slice(from, values[at]?.[0].from ?? use.to));
    if (values.length > 0) part.macro = { values: values.map(([, it]) => it), frame };
  }
}

/** The macros with parameters whose body is an expression. */
export function expressionMacrosOf(source: string): Routine[] {
  const defined = source.matchAll(/^[ \t]*#[ \t]*define[ \t]+(\w+)\(([\w, \t]+)\)(.*)/gm);
  return [...defined].flatMap(([, name = "", parameters = "", body = ""]) =>
    /[;{]|\b(for|while|if)\b/.test(body)
      ? []
      : { name, parameterCount: parameters.split(",").length },
  );
}

/**
 * The slips of a parameter in a macro's body: it is not the one that was meant, or it lacks its
 * parentheses. Each is given for one use of the macro, and as the edit of that body.
 */
export function parameterSlipsOf(
  { root, text }: Outline,
  source: string,
  { copiesOfArguments }: Expansion,
): [Proposal, Replacement][] {
  const parts = partsOf(root);
  const nameOf = ({ parameter }: Argument) => source.slice(parameter.from, parameter.to);
  return copiesOfArguments.flatMap((copy): [Proposal, Replacement][] => {
    const site = parts.findLast((it) => holds(it, copy));
    if (!site || site.isStatement || site.isTarget) return [];
    const edit = (meant: string) => ({ ...copy.parameter, text: meant });
    // An argument that is no part of its own has been torn apart by the operators round it.
    if (keyOf(site) !== keyOf(copy) && tokensOf(text.slice(copy.from, copy.to)).length > 1)
      return [[propose(site, "parentheses", 1, ["(", copy, ")"], copy), edit(`(${nameOf(copy)})`)]];
    if (!isCount(site)) return [];
    return copiesOfArguments
      .filter((it) => it.use === copy.use && nameOf(it) !== nameOf(copy))
      .filter((it) => parts.some((part) => keyOf(part) === keyOf(it) && isCount(part)))
      .map((it) => [propose(site, "name", 0.35, [it], copy), edit(nameOf(it))]);
  });
}
