/** The slips that only Python allows. */

import { type Proposal, propose } from "../changes/change.js";
import { type Outline, operatorOf, type Part, textOf } from "../changes/outline.js";
import { stepsMissingFrom } from "../changes/tables.js";

/** `site` with the indentation of `like`. */
function indented(site: Part, like: Part, outline: Outline): Proposal[] {
  const { text, root } = outline;
  const indentOf = ({ from }: Part) => text.slice(text.lastIndexOf("\n", from - 1) + 1, from);
  const [old, now] = [indentOf(site), indentOf(like)];
  if ((old + now).trim()) return [];
  const moved = now + textOf(outline, site).replaceAll(`\n${old}`, `\n${now}`);
  return [propose(root, "indent", 0.35, [moved], { from: site.from - old.length, to: site.to })];
}

/** Moves the last statement of `block` out of it, or the next one into it. */
function atEndOf(block: Part, outline: Outline): Proposal[] {
  const { parts, parent } = block;
  const [last, outer] = [parts.at(-1), parent?.parent];
  if (!last || !parent || outer?.role !== "block" || parent.parts.at(-1) !== block) return [];
  const next = outer.parts[outer.parts.indexOf(parent) + 1];
  return [
    ...(parts.length > 1 ? indented(last, parent, outline) : []),
    // An outermost statement is compiled by itself, and cannot move into another.
    ...(next && outer !== outline.root ? indented(next, last, outline) : []),
  ];
}

/** A list's length is not written, so an entry may be missing from it. */
function withEntry(list: Part, outline: Outline): Proposal[] {
  const last = list.parts.at(-1);
  if (!last) return [];
  const [open, close] = [outline.text.charAt(last.from), outline.text.charAt(last.to - 1)];
  const steps = stepsMissingFrom(outline, list).map((it) => open + it.join(", ") + close);
  const isOfOffsets = list.parts.length === 2 && list.parent?.role === "loop";
  // Such as `(r - 1, r + 1)` or `(0, 1)`.
  const [base] = last.role === "arithmetic" ? last.parts : [];
  const middle = base && textOf(outline, base);
  const offsets = middle ? [middle, `${middle} - 1`, `${middle} + 1`] : ["-1", "0", "1"];
  const end = { from: last.to, to: last.to };
  return [...steps, ...(isOfOffsets ? offsets : [])].map((entry) =>
    propose(list, "table", 0.5, [`, ${entry}`], end),
  );
}

/** Two names, or all the rows of a grid, may share one list. */
function unshared(part: Part, outline: Outline): Proposal[] {
  const { role, parent, type } = part;
  const [rows, count] = part.parts;
  const [row, more] = rows?.role === "list" ? rows.parts : [];
  if (role === "arithmetic" && operatorOf(outline, part) === "*" && count && !more)
    return row?.type === "collection"
      ? [propose(part, "shared", 0.9, ["[", row, " for _ in range(", count, ")]"])]
      : [];
  const isStored = /^(assignment|call|list)$/.test(parent?.role ?? "") && !part.isTarget;
  return /^(variable|index)$/.test(role) && isStored && (type === "collection" || role === "index")
    ? [propose(part, "shared", role === "index" ? 0.03 : 0.15, [part, ".copy()"])]
    : [];
}

/** A variable may be set to something old where it was to start afresh. */
function afresh(statement: Part, outline: Outline): Proposal[] {
  const [assignment] = statement.parts;
  const isPlain = assignment?.role === "assignment" && operatorOf(outline, assignment) === "=";
  const resets = (isPlain && assignment.parts[0]?.variable?.resets) || [];
  return resets.map((reset) => propose(statement, "reset", 0.15, [reset]));
}

function ofCall(call: Part, outline: Outline): Proposal[] {
  const [callee, end, more] = call.parts;
  const isFromZero = callee && end && !more && textOf(outline, callee) === "range";
  return isFromZero
    ? ["1, ", "-1, "].map((start) => propose(call, "offByOne", 0.3, [start, end], end))
    : [];
}

export function pythonSlipsOf(part: Part, outline: Outline): Proposal[] {
  const { role, parent, from } = part;
  const mayBeBackwards =
    role === "variable" && !part.isTarget && /^(comparison|call)$/.test(parent?.role ?? "");
  const isElif = role === "branch" && outline.text.startsWith("elif", from);
  return [
    mayBeBackwards ? propose(part, "order", 0.2, [part, "[::-1]"]) : [],
    isElif ? propose(parent ?? part, "condition", 0.3, ["if"], { from, to: from + 4 }) : [],
    role === "block" ? atEndOf(part, outline) : [],
    role === "list" ? withEntry(part, outline) : [],
    role === "simple" ? afresh(part, outline) : [],
    role === "call" ? ofCall(part, outline) : [],
    unshared(part, outline),
  ].flat();
}
