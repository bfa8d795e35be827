// The copied snippets, after each Markdown engine has had its way with them.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import markdownIt from "markdown-it";
import { marked } from "marked";
import { HOSTILE, readBoard, test } from "./support/embedding.js";
import { BOARDS, expect } from "./support/index.js";

// The system's packages are hidden from a `python3` that a version manager puts first.
const PYTHON = ["python3", "/usr/bin/python3"].find(
  (program) => spawnSync(program, ["-c", "import markdown"]).status === 0,
);

function python(...extensions) {
  const args = ["-X", "utf8", "-m", "markdown", ...extensions.flatMap((name) => ["-x", name])];
  return (input) => {
    test.skip(!PYTHON, "python3 cannot import markdown");
    return execFileSync(PYTHON, args, { input, encoding: "utf8" });
  };
}

const ENGINES = {
  "Python-Markdown": python(),
  "Python-Markdown with smarty": python("smarty", "extra", "nl2br", "toc"),
  marked: (text) => marked.parse(text, { breaks: true }),
  "markdown-it": (text) => markdownIt({ html: true }).render(text),
  "markdown-it with typographer": (text) =>
    markdownIt({ html: true, typographer: true, linkify: true, breaks: true }).render(text),
};

const TEXTS = [
  {
    puzzle: "statues",
    text: `\`\`\`\n........\n\n#.......\n \n\n\n${"........\n".repeat(5)}    ........\n\`\`\`\n\n`,
  },
  {
    puzzle: "capture",
    text: [
      "4 3\n\n# *one* _two_ -- ... (c) [a](b) {{ c }} {% d %} \\ \u3000😀",
      `1. 1,3 -> 2,3 // ${HOSTILE}\n\t\n\u00a0`,
      "2. (3,4)\t(3,3) # </capture-board></div>  \n",
      "    3. 1 2 2 2 // ~~~ `code` 红方\u2028https://example.org",
    ].join("\n"),
  },
];

const between = (snippets) => `# A post\n\n${snippets.join("\nSome *words*.\n\n")}\nThe *end*.\n`;

for (const [name, render] of Object.entries(ENGINES)) {
  test(`snippets survive ${name}`, async ({ page, dialog, post }) => {
    const snippets = [];
    let form;
    for (const state of TEXTS) {
      form = await dialog(state);
      snippets.push(await form.code());
    }
    await form.press("Iframe");
    await post(render(between([await form.code(), ...snippets])));

    const boards = [
      ...(await page.locator(BOARDS).all()),
      page.frameLocator("iframe").locator(BOARDS),
    ];
    const read = await Promise.all(boards.map(readBoard));
    expect(read.map(({ value }) => value)).toEqual([0, 1, 1].map((index) => TEXTS[index].text));
    expect(read.map(({ result }) => result.verdict ?? result.movesPlayed)).toEqual(["WIN", 3, 3]);
    await expect(page.locator("body > p > em")).toHaveText(["words", "words", "end"]);
    await expect(page.locator("iframe")).not.toHaveAttribute("height", "560");
    await expect(page).toHaveTitle("Post");
  });
}

test("snippets from version 0.1 still give the same boards", async ({ page, server, post }) => {
  const fixture = readFileSync(new URL("fixtures/embed-v1.html", import.meta.url), "utf8");
  await post(fixture.replaceAll("https://example.org/gridplay/", server.site));
  const game = page.locator("capture-board");
  expect(await readBoard(game)).toMatchObject({
    value: '4 2\n\n1 3 3 3 // a <jump> & "more"\n4 2 3 2\n',
    step: 1,
    mode: "play",
    result: { output: "1\nhhll\nh.l.\n..hl\nhhll\n" },
  });
  await expect(game.locator("[part=caption]")).toHaveText('a <jump> & "more"');
  await expect(game.getByRole("button", { name: "显示结果" })).toBeVisible();
  await expect(game.getByRole("textbox")).toBeVisible();
  await expect(game.getByRole("link")).toHaveAttribute("href", /\/some\/path\/#1\./);

  const { step, result } = await readBoard(page.frameLocator("iframe").locator("statues-board"));
  expect([step, result.output, result.route.length]).toEqual([2, "WIN\n", 10]);
  await expect(page.locator("iframe")).not.toHaveAttribute("height", "560");
});
