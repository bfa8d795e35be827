/** `npm run bench:lines [-- [SET] [FILTER…]]`: how often Find the line names a planted fault's line. */

import { cpus } from "node:os";
import { errors, type Page } from "@playwright/test";
import { printTable } from "../table.js";
import { buttonOf, editorOf, OUTCOME, startSite, timeClick } from "../tester.js";
import { type Fault, readSet, SETS, type Solution } from "./faults.js";
import { type Attempt, describe, remarksOn, tableOf } from "./scores.js";

const FIND = "Find the line";
const FOUND = "[data-suspects]";

/** Programs that do not compile. A test of one starts the tools, so that the next is not charged for that. */
const STARTERS: Record<string, string> = {
  C: "#include <stdio.h>\n#error",
  "C++": "#include <iostream>\nusing namespace std;\n#error",
  Python: "def main(:\n    print(",
};

async function test(page: Page, source: string) {
  await editorOf(page).fill(source);
  const testTime = await timeClick(page, "Test", OUTCOME);
  const [outcome = "error"] = await page
    .locator(".program [data-outcome]")
    .evaluateAll((reports) => reports.map((it) => it.dataset.outcome));
  return { outcome, testTime };
}

async function findLine(page: Page): Promise<Attempt["found"]> {
  if (!(await buttonOf(page, FIND).isVisible())) return undefined;
  try {
    const time = await timeClick(page, FIND, FOUND);
    const data = await page.locator(FOUND).evaluate((it) => ({ ...it.dataset }));
    const suspects = (data.suspects?.match(/\d+/g) ?? []).map(Number);
    return {
      suspects,
      confidence: data.confidence ?? "",
      isVerified: data.fix === "verified",
      time,
    };
  } catch (error) {
    if (error instanceof errors.TimeoutError) return undefined;
    throw error;
  }
}

/** The page is loaded anew, so that no fault gains by the one before it. */
async function attempt(page: Page, address: string, { language }: Solution, fault: Fault) {
  await page.goto(address);
  await test(page, STARTERS[language] ?? "");
  const tested = await test(page, fault.source);
  return { fault, language, ...tested, found: await findLine(page) };
}

const words = process.argv.slice(2);
const set = words.find((word) => SETS.includes(word)) ?? "held-out";
const filters = words.filter((word) => word !== set);
const isChosen = ({ name }: Fault) =>
  filters.length === 0 || filters.some((it) => name.includes(it));
const solutions = readSet(set).filter(({ faults }) => faults.some(isChosen));
if (solutions.length === 0) {
  throw new Error(
    `No fault in ${set} has "${filters.join('" or "')}" in its name. The sets are ${SETS.join(" and ")}.`,
  );
}

const { site, page, close } = await startSite();
const attempts: Attempt[] = [];
try {
  for (const solution of solutions) {
    const address = `${site}&puzzle=${solution.puzzle}`;
    // This also downloads the tools that its faults need.
    await page.goto(address);
    const { outcome } = await test(page, solution.source);
    if (outcome !== "passed") throw new Error(`${solution.name} is right, but got: ${outcome}.`);
    for (const fault of solution.faults.filter(isChosen)) {
      const made = await attempt(page, address, solution, fault);
      attempts.push(made);
      console.log(describe(made));
    }
  }
} finally {
  await close();
}

console.log();
printTable(tableOf(attempts));
console.log(["", ...remarksOn(attempts)].join("\n"));
console.log(`The ${set} set; ${cpus()[0]?.model}, ${cpus().length} cores`);
