/** Has a program tell the runtime where it is, and when it does what the judge may do otherwise. */

import type { Problem } from "../problems.js";
import { calleeOf, closest, isFunctionBody, isWrapper, type Node } from "../syntax/tree.js";
import { type Changes, isConstant, topOf } from "./changes.js";

const LOOP = /^(For|While|Do|CXXForRange)Stmt$/;
/** The library's functions that throw, or that must not be called on an empty container. */
const MAY_FAIL =
  /^(at|front|back|top|pop(_front|_back)?|substr|erase|insert|replace|test|set|reset|flip|sto(i|u?ll?|d))$/;

const bodyOf = ({ kind, children }: Node) => children.at(kind === "DoStmt" ? 0 : -1);

/** Whether nothing uses the value of `node`. */
export function isDiscarded(node: Node): boolean {
  const { parent } = node;
  if (!parent) return true;
  const at = parent.children.indexOf(node);
  if (isWrapper(parent)) return isDiscarded(parent);
  if (parent.opcode === ",") return at === 0 || isDiscarded(parent);
  if (parent.kind === "ForStmt") return at !== 2;
  if (parent.kind === "IfStmt") return at > 0;
  if (LOOP.test(parent.kind ?? "")) return node === bodyOf(parent);
  return /^(Compound|Label|Case|Default)Stmt$/.test(parent.kind ?? "");
}

/** A step is counted at each turn of a loop, each call and each `goto`, so no hang goes without. */
export function watchSteps(nodes: Node[], source: string, changes: Changes): void {
  for (const node of nodes) {
    const step = `__CONTEST_STEP(${node.line})`;
    const statement = LOOP.test(node.kind ?? "") ? bodyOf(node) : node.kind === "GotoStmt" && node;
    if (statement && !isConstant(node)) changes.insert(statement.start, ` ${step} `);
    if (isFunctionBody(node) && !isConstant(node)) changes.insert(topOf(node, source), `${step};`);
  }
}

/** C++ notes the line of each call that may fail, and how many `try` blocks it is in. */
export function watchFailures(nodes: Node[], source: string, changes: Changes): void {
  for (const node of nodes) {
    const mayFail = node.kind === "CXXThrowExpr" || MAY_FAIL.test(calleeOf(node));
    if (mayFail && closest(node, isFunctionBody) && !isConstant(node))
      changes.wrap(node, `((void)(__contest_line = ${node.line}), `, ")");
    if (node.parent?.kind === "CXXTryStmt" && node.kind === "CompoundStmt")
      changes.insert(topOf(node, source), "__contest_try __contest_trying;");
  }
}

/**
 * Tells of reaching the end of a function that should have returned a value. In C that matters
 * only if the value is used. `warnings` are Clang's, which has found the functions that can.
 */
export function watchReturns(
  nodes: Node[],
  warnings: Problem[],
  isCpp: boolean,
  changes: Changes,
): void {
  const open = warnings.filter(({ message }) => /^non-void .* not return a value/.test(message));
  for (const { lastLine, end, parent, ...body } of nodes.filter(isFunctionBody)) {
    if (!open.some(({ line }) => line === lastLine) || end === null || !parent) continue;
    // Another function may end on the same line.
    const isExempt = /^main_?$/.test(parent.name ?? "") || /^void \(|-> void$/.test(parent.type);
    const isUsed = () => nodes.some((it) => calleeOf(it) === parent.name && !isDiscarded(it));
    if (!isExempt && body.start !== null && (isCpp || isUsed()))
      changes.insert(end - 1, `__contest_no_return(${lastLine});`);
  }
}
