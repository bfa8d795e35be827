// A question's answer in what the Embed dialog gives, before any script has run.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { expect } from "@playwright/test";
import markdownIt from "markdown-it";
import plugin from "../../dist/markdown-it.js";
import remark from "../../dist/remark.js";
import { boardTag } from "../../www/publish/snippets.ts";
import { unsealed } from "../../www/shared/sealed.ts";

const SEALED = readFileSync("crate/tests/fixtures/lesson-sealed.md", "utf8");
const TEXT = `4 2
1 3 2 3
//: exercise Blue to move. Take a piece.
//: hint 看第三行
3 4 3 3 // Two against one.
`;
const PLAIN = `\`\`\`capture\n${TEXT}\`\`\`\n`;

test("the page opens a seal that the core has made, and leaves a damaged one", () => {
  expect(unsealed(SEALED)).toBe(PLAIN);
  for (const damaged of ["MSAzIDIg", "A", "/wo=", "MSAz IDIgMwo="].map(
    (it) => `//: sealed ${it}\n`,
  ))
    expect(unsealed(damaged)).toBe(damaged);
});

test("both plugins make the same board of a sealed block as of a plain one", () => {
  const byMarkdownIt = (block) => markdownIt().use(plugin).render(block);
  function byRemark(block) {
    const value = block.split("\n").slice(1, -2).join("\n");
    const tree = { type: "root", children: [{ type: "code", lang: "capture", value }] };
    remark()(tree);
    return tree;
  }
  for (const render of [byMarkdownIt, byRemark]) expect(render(SEALED)).toEqual(render(PLAIN));
});

test("a question's tag has no content, even with no picture", () => {
  const state = { puzzle: "capture", step: 0, options: {}, text: TEXT };
  expect(boardTag(state, true)).toMatch(
    /^<capture-board value="4 2&#10;[^"\n]*"><\/capture-board>$/,
  );
});
