// Texts with too much of one thing, and a port that is taken.

import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { htmlWithinLimits } from "../../www/lesson/limits.ts";
import { startMarkdown } from "../../www/lesson/markdown.ts";

await startMarkdown();

const shown = (markdown) => htmlWithinLimits(markdown, "en");

test("a lesson is shown up to its 50,000th element, and the warning names the next one's line", () => {
  const most = "a\n\n".repeat(50_000);
  expect(shown(most).includes("only this far")).toBe(false);
  const cut = shown(`${most}b\n\nc`);
  expect(cut.slice(-300)).toMatch(
    />a<\/p>\n<p><mark>Line 100001: the lesson is shown only this far/,
  );
});

test("a lesson is shown up to its millionth character, not counting its pictures", () => {
  expect(shown(`# A\n\n${"a ".repeat(500_000)}`)).toMatch(/^<h1.*\n<p><mark>Line 2: /);
  const picture = `![](data:image/png;base64,${"A".repeat(1_100_000)})`;
  expect(shown(`${picture}\n\nEnd`).slice(-30)).toContain(">End<");
});

test("npm start stops and says why if its port is taken", async (context) => {
  const other = createServer().listen(0, "127.0.0.1");
  context.after(() => other.close());
  await once(other, "listening");
  const { port } = other.address();
  const args = ["--import", "tsx", "tools/serve.ts", "--port", `${port}`];
  await expect(
    promisify(execFile)(process.execPath, args, { timeout: 30_000 }),
  ).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(`Port ${port} is in use(.|\n)*--port`),
  });
});
