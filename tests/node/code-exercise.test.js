// A lesson's code exercise, below the browser: which blocks are one, and the reader's saved program.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { expect } from "@playwright/test";
import MarkdownIt from "markdown-it";
import { lesson_insertion } from "../../build/markdown/core.js";
import instantiate, { lesson_for_luogu } from "../../build/pictures/core.js";
import packed from "../../build/pictures/packed.ts";
import { exerciseBlock } from "../../www/lesson/editor/starters.ts";
import { startMarkdown } from "../../www/lesson/markdown.ts";
import { codeExercises, readAssignment, recordsOf } from "../../www/lesson/solve-comment.ts";
import { ExerciseWork } from "../../www/library/exercise-work.ts";
import { fromFile, toFile } from "../../www/library/transfer.ts";
import { starter } from "../../www/shared/wasm.ts";
import { Browser, stateOf } from "../support/simulated.js";

const STARTER = "rows = [input() for _ in range(8)]\n";
const ASSIGNMENT = { puzzle: "statues", language: "python", starter: STARTER };
const [RECORD] = recordsOf([ASSIGNMENT]);
const KIND = "statues-program";

test("only a block that starts with the comment is an exercise", () => {
  const parser = new MarkdownIt().use(codeExercises);
  const figureOf = (markdown) => /<figure[^>]*>/.exec(parser.render(markdown))?.[0];
  expect(figureOf("Top\n\n- ```cpp line-numbers\n  /* gridplay: solve capture */\n  ```")).toBe(
    '<figure data-solve="cpp" data-line="3">',
  );
  expect(figureOf("```cpp\nint n;\n// gridplay: solve capture\n```")).toBeUndefined();
  expect(figureOf("```cpp\n// gridplay: solves capture\n```")).toBeUndefined();
  expect(figureOf("```statues\n# gridplay: solve statues\n```")).toBeUndefined();

  expect(readAssignment("python", `#gridplay:solve statues \n${STARTER}`)).toEqual(ASSIGNMENT);
  expect(readAssignment("c", "/* gridplay: solve capture */")).toEqual({
    puzzle: "capture",
    language: "c",
    starter: "",
  });
  expect(readAssignment("c", "// gridplay: solve chess\n").name).toBe("chess");
  expect(readAssignment("java", "// gridplay: solve statues\n").name).toBe("java");
  expect(readAssignment("cpp", "# gridplay: solve statues\n").name).toBe("//");
});

test("the export for Luogu numbers just the blocks that the page takes", async () => {
  await starter(instantiate, packed)();
  for (const language of ["c", "cpp", "c++", "python", "Python", "java"]) {
    for (const comment of ["// gridplay: solve", "/*gridplay:solve", " # gridplay: solve", "//"]) {
      for (const rest of [" statues", " capture */", " chess", " statues now", ""]) {
        const code = `${comment}${rest}\n`;
        const block = `~~~${language}\n${code}~~~\n`;
        const isNumbered = lesson_for_luogu(block, "a", "en").markdown.includes("Exercise 1");
        expect(isNumbered, block).toBe("puzzle" in readAssignment(language, code));
      }
    }
  }
});

test("each block that the editor adds is the exercise that it was asked for", () => {
  for (const puzzle of ["statues", "capture"]) {
    for (const language of ["c", "cpp", "python"]) {
      const [{ info, content }] = new MarkdownIt().parse(
        exerciseBlock(puzzle, language, "Go."),
        {},
      );
      expect(readAssignment(info, content)).toMatchObject({ puzzle, language });
    }
  }
});

test("it is added at the end of a lesson, and outside a fence that was left open", async () => {
  await startMarkdown();
  const block = exerciseBlock("statues", "python", "Go.");
  const added = (text) => lesson_insertion(text, text.length, block);
  expect(added("# Mine\n")).toMatchObject({ from: 7, insert: `\n${block}` });
  expect(added("```c\nint n;\n")).toMatchObject({ from: 12, insert: `\`\`\`\n\n${block}` });
});

test("an exercise keeps its record when others come, or its spacing changes", () => {
  const respaced = { ...ASSIGNMENT, starter: `\n${STARTER.replace(" = ", "=")}` };
  const records = recordsOf([{ ...ASSIGNMENT, puzzle: "capture" }, respaced, ASSIGNMENT]);
  expect(records[1]).toBe(RECORD);
  expect(new Set(records).size).toBe(3);
});

/** The exercise in a lesson that has just been opened. */
async function openExercise(browser, library) {
  const later = (act, ms) => browser.timers.push({ at: browser.now + ms, act });
  const exercise = { record: RECORD, starter: stateOf(STARTER, KIND), name: () => "Mazes" };
  const work = new ExerciseWork(library ?? (await browser.library()), exercise, later);
  await work.catchUp();
  return work;
}

const textOf = ({ openRecord }) => openRecord.visit.state.text;

test("a stored exercise opens whole, in its lesson", async () => {
  const file = readFileSync(
    new URL("../fixtures/export-v2-exercise.json", import.meta.url),
    "utf8",
  );
  const browser = new Browser();
  const library = await browser.library();
  await library.add(fromFile(file));
  expect(textOf(await openExercise(browser))).toBe(`${STARTER}print("WIN")\n`);
  expect(JSON.parse(toFile(await library.everything()).join(""))).toEqual(JSON.parse(file));
});

test("it has a record once it is edited, which two tabs share and a delete takes away", async () => {
  const browser = new Browser();
  const library = await browser.library();
  const [first, second] = [await openExercise(browser, library), await openExercise(browser)];
  first.flush();
  expect(await library.list()).toEqual([]);

  first.openRecord.edit("first", "much");
  await browser.wait(1000);
  expect(await library.list()).toMatchObject([{ id: RECORD, name: "Mazes" }]);
  // An edit that is not saved yet is not overwritten, and the other tab's is kept.
  second.openRecord.edit(`${STARTER}second`, "none");
  await second.catchUp();
  await browser.wait(1000);
  await first.catchUp();
  expect([textOf(first), textOf(second)]).toEqual([`${STARTER}second`, `${STARTER}second`]);
  expect(browser.tables.texts).toContain("first");

  const undo = await library.remove(RECORD);
  await first.catchUp();
  expect(textOf(first)).toBe(STARTER);
  await undo();
  await first.catchUp();
  expect(textOf(first)).toBe(`${STARTER}second`);

  await browser.clear(false);
  await first.catchUp();
  await browser.settle();
  expect(browser.tables.texts).toEqual([`${STARTER}second`]);
});

test("Find my bug edits that record, and otherwise has the student's own program", async () => {
  const browser = new Browser();
  const window = await browser.openWindow();
  const { tab } = window;
  const screen = window.entry.page.screens[KIND];
  screen.pasteOver("my own");
  await browser.wait(1000);
  const work = await openExercise(browser, tab.library);
  work.adopt();
  await tab.showRecord((await tab.library.find(RECORD)).work);
  screen.pasteOver("pasted");
  await browser.wait(1000);
  await work.catchUp();
  expect(textOf(work)).toBe("pasted");

  const isSolved = async (result) => {
    screen.openRecord.noteResult("pasted", result);
    await browser.wait(1000);
    return browser.local.get(`gridplay.solved.${RECORD}`) !== null;
  };
  expect([await isSolved("unsure"), await isSolved("passed")]).toEqual([false, true]);

  const other = await browser.openWindow();
  expect(other.entry.page.screens[KIND].text).toBe("my own");
  tab.showPuzzle("lesson");
  await browser.wait(1000);
  expect(screen.text).toBe("my own");
});
