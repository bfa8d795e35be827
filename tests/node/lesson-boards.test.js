// The preview and `gridplay render` find the same boards in random Markdown.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { before, test } from "node:test";
import { lesson_blocks, lesson_insertion } from "../../build/markdown/core.js";
import instantiate, { lesson_for_luogu, lesson_pictures } from "../../build/pictures/core.js";
import packed from "../../build/pictures/packed.ts";
import { startMarkdown, toHtml } from "../../www/lesson/markdown.ts";
import { starter } from "../../www/shared/wasm.ts";
import { gridplay } from "../support/command.js";
import { randomLesson, spoiled } from "../support/markdown.js";
import { seeded } from "../support/random.js";

before(() => Promise.all([startMarkdown(), starter(instantiate, packed)()]));

/** Calls `check` with each of so many lessons. Every third has CRLF line ends. */
function forLessons(count, check) {
  for (let seed = 1; seed <= count; seed++) {
    const { below } = seeded(seed);
    const { markdown, boards } = randomLesson(below);
    const withEnds = (text) => (seed % 3 ? text : text.replaceAll("\n", "\r\n"));
    try {
      check({
        markdown: withEnds(markdown),
        boards,
        slips: withEnds(spoiled(markdown, below)),
        below,
      });
    } catch (error) {
      error.message = `Seed ${seed}: ${error.message}`;
      throw error;
    }
  }
}

/** The boards or the pictures in the preview of `markdown`, each with its title and the folds round it. */
function previewed(markdown) {
  const parts =
    /<(\/?)details|<figure data-puzzle[^>]*><pre[^>]*><code>([^<]*)|<img src="a-\d+\.\w+" alt="(\w*)/g;
  const found = [];
  let folds = 0;
  for (const [, slash, text, alt] of toHtml(markdown).matchAll(parts)) {
    if (slash !== undefined) folds += slash ? -1 : 1;
    else found.push({ title: alt ?? /title (\w+)/.exec(text)?.[1], folds });
  }
  return found;
}

const titlesOf = (boards) => boards.map(({ title }) => title);
const picturedIn = (markdown) =>
  [...markdown.matchAll(/!\[(?:(\w+): )?.*\]\(a-\d+\.svg\)/g)].map((it) => it[1]);

test("the command pictures the boards that the preview shows", (context) => {
  const folder = mkdtempSync(`${tmpdir()}/gridplay-`);
  context.after(() => rmSync(folder, { recursive: true }));
  forLessons(30, ({ markdown, boards }) => {
    writeFileSync(`${folder}/a.md`, markdown);
    const run = gridplay(
      "render",
      `${folder}/a.md`,
      "--out",
      `${folder}/out`,
      "--format=svg",
      "--force",
    );
    assert.deepEqual([run.status, run.stderr], [0, ""]);
    assert.deepEqual(picturedIn(readFileSync(`${folder}/out/a.md`, "utf8")), titlesOf(boards));
    assert.deepEqual(previewed(markdown), boards);
  });
});

test("each board is in its folds, and so is the picture that takes its place", () => {
  forLessons(400, ({ markdown, boards }) => {
    assert.deepEqual(previewed(markdown), boards, markdown);
    assert.deepEqual(
      previewed(lesson_pictures(markdown, "a", "svg", "en").markdown),
      boards,
      markdown,
    );
    assert.doesNotMatch(toHtml(markdown).replace(/<pre.*?<\/pre>/gs, ""), /::|\?\?\?|!!!|===/);
  });
});

test("they agree on half-typed Markdown too, or the preview has the board that cannot be drawn", () => {
  let drawn = 0;
  forLessons(1000, ({ slips }) => {
    const figures = [
      ...toHtml(slips).matchAll(/<figure data-puzzle="\w+" data-line="(\d+)">.*?<code>([^<]*)/g),
    ];
    let lesson;
    try {
      lesson = lesson_pictures(slips, "a", "svg", "en");
    } catch ({ line }) {
      const holds = ([, first, text]) =>
        line >= first && line <= Number(first) + text.split("\n").length;
      assert.ok(figures.some(holds), slips);
      return;
    }
    assert.deepEqual(titlesOf(previewed(slips)), picturedIn(lesson.markdown), slips);
    drawn += figures.length;
  });
  assert.ok(drawn > 1000, `Only ${drawn} boards were compared.`);
});

test("for Luogu, all that was folded is in folds of its own kind, each with more colons than it holds", () => {
  forLessons(400, ({ markdown, boards }) => {
    const post = lesson_for_luogu(markdown, "a", "en").markdown;
    const pictures = previewed(post);
    assert.deepEqual(titlesOf(pictures), titlesOf(boards), post);
    assert.ok(
      pictures.every(({ folds }, index) => folds >= boards[index].folds),
      post,
    );
    assert.doesNotMatch(post, /details|summary|=== |\?\?\?|"Mind"|:tip|title"?( =|:)/);
    assert.doesNotMatch(post, markdown.includes("\r") ? /[^\r]\n/ : /\r/);
    const folds = lesson_blocks(post.replaceAll("\r", "")).filter((it) => it.last > it.first);
    for (const { first, last, content } of folds) {
      const inside = folds.filter((it) => it.first > first && it.first < last);
      assert.ok(content.isClosed, post);
      assert.ok(
        inside.every((it) => it.content.heading.colons < content.heading.colons),
        post,
      );
    }
  });
});

test("a board that is added anywhere in any text is a board, and the others stay", () => {
  const block = "```capture\n//: title added\n4 0\n```\n";
  forLessons(400, ({ slips, below }) => {
    const text = slips.replaceAll("\r", "");
    const { from, insert } = lesson_insertion(
      text,
      below(2) ? text.length : below(text.length),
      block,
    );
    const titles = titlesOf(previewed(text.slice(0, from) + insert + text.slice(from)));
    assert.ok(titles.includes("added"), text);
    assert.deepEqual(
      titles.filter((it) => it !== "added"),
      titlesOf(previewed(text)),
      text,
    );
  });
});
