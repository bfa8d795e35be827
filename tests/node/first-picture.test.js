// What the plugins write for a board, and the steps that come with the download of the scripts.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { expect } from "@playwright/test";
import markdownIt from "markdown-it";
import plugin from "../../dist/markdown-it.js";
import { playgroundFor } from "../../www/publish/address.ts";
import { SET_UPS } from "../../www/publish/set-ups.ts";
import { setUpOf } from "../support/sites.js";

const parser = markdownIt().use(plugin);
const MAZE = "..A\n...\nM.S\n";

/** All of a block's HTML that a reader or a feed may show. */
const shown = (puzzle, text, prose = "") =>
  parser.render(`${prose}\n\n\`\`\`${puzzle}\n${text}\`\`\``).replace(/ value="[^"]*"/, "");
const svgIn = (html) => decodeURIComponent(/src="data:image\/svg\+xml,([^"]*)"/.exec(html)[1]);

test("a picture is of the step that opens, and says where the pieces are", () => {
  const html = shown(
    "capture",
    "//: options step=1\n//: title <b>\n4 2\n1 3 2 3 // Up.\n3 4 3 3\n",
  );
  expect(html).toContain('alt="Capture game board, 4×4. Red: (1,1) (2,1) (1,2) (2,3) (1,4) (2,4).');
  expect(html).toMatch(/>&#60;b&#62;<.*>Up\.</);
  expect(html.trim()).not.toMatch(/[\n{}`]/);
});

test("a question's picture is the same whatever its answer is", () => {
  for (const [puzzle, question, ...answers] of [
    [
      "capture",
      "4\n1 3 2 3\n//: exercise Find it.\n",
      "3 4 3 3 // Key.\n",
      "4 2 3 2\n//: hint Up.\n",
    ],
    ["capture", "//: options challenge=2\n4\n", "1 3 2 3 // Key.\n", "1 2 2 2\n3 4 3 3\n"],
    ["capture", "//: options hide-verdict\n4\n", "1 3 2 3\n", "1 3 4 4\n"],
    ["statues", `//: options mode=play\n${MAZE}`, "route\n2 2\n3 1\n", "route\n1 2\n"],
  ]) {
    const [one, other] = answers.map((answer) => shown(puzzle, question + answer));
    expect(one).toContain("<img");
    expect(one).toBe(other);
  }
  expect(shown("capture", "4\n//: exercise Find it.\n1 3 2 3\n")).toContain(">Find it.<");
  expect(shown("capture", "//: options challenge=2\n4\n")).toContain("Win for red");

  const hidden = shown("statues", `//: options hide-verdict\n${MAZE}`);
  expect(shown("statues", MAZE)).toContain("can reach Anna");
  expect(hidden).not.toContain("can reach Anna");
  expect(svgIn(hidden)).toBe(svgIn(shown("statues", `//: options overlays=none\n${MAZE}`)));
  expect(svgIn(hidden)).not.toBe(svgIn(shown("statues", MAZE)));
});

test("a picture has the language and the theme of its options, or else the prose's language", () => {
  expect(shown("statues", MAZE, "这是 Codeforces 上的一道题。")).toContain('alt="雕像棋盘');
  expect(shown("statues", MAZE, "It is called 雕像 in Chinese.")).toContain('alt="Statues');
  const dark = shown("statues", `//: options lang=zh theme=dark\n${MAZE}`);
  expect(dark).toContain('alt="雕像棋盘');
  expect(svgIn(dark)).not.toMatch(/#faf5e9|@media/);
});

test("a faulty block has its text and its error, and the next is drawn", () => {
  const html = parser.render("```capture\n4 1\n1 3 x 3\n```\n\n```capture\n4 0\n```");
  expect(html).toMatch(/<code>4 1&#10;1 3 x 3&#10;<\/code>.*Line 2, column 5: .*\n.*<img/);
});

test("each board of the tutorials has its picture", () => {
  for (const name of ["statues-en", "statues-zh", "capture-en", "capture-zh"]) {
    const page = readFileSync(`dist/site/learn/${name}.html`, "utf8");
    expect(page.match(/slot="picture"/g)).toHaveLength(page.match(/data-puzzle=/g).length);
  }
});

test("the download's set-ups are those of the docs", () => {
  const docs = readFileSync("docs/lessons.md", "utf8");
  const [section] = docs.split("\n## On your own site\n")[1].split("\n## ");
  expect(Object.keys(SET_UPS).sort()).toEqual(section.match(/(?<=^### ).*/gm).sort());
  for (const [site, { folder, install, plugin, additions }] of Object.entries(SET_UPS)) {
    const blocks = setUpOf(site).map(({ file, text }) => ({ file, lines: text.trimEnd() }));
    const commands = folder ? blocks.shift().lines : "";
    expect(/gridplay\* (\S+)/.exec(commands)?.[1]).toBe(folder);
    expect(/npm install (\S+)/.exec(commands)?.[1]).toBe(install);
    expect(/"gridplay\/(\S+)"/.exec(blocks[0].lines)?.[1]).toBe(plugin);
    expect(additions).toEqual(blocks);
  }
});

test("a board never links to the author's own page as the playground", () => {
  const own = "https://example.org/gridplay/";
  for (const base of [
    "./",
    "../",
    "../../",
    "/",
    "./index.html",
    "/blog/",
    "../blog/",
    "/a/index.html",
  ]) {
    expect(playgroundFor(base, own)).toBe(own);
    expect(playgroundFor(base, "http://localhost:8080/")).toBeUndefined();
  }
  for (const base of ["/gridplay/", "./play.html", "https://example.com/"])
    expect(playgroundFor(base, own)).toBe(base);
  expect(playgroundFor("/", "https://example.org/")).toBe("https://example.org/");
  expect(playgroundFor("/gridplay/", "http://localhost/gridplay/index.html")).toBe("/gridplay/");
});
