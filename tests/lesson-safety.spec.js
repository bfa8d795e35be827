// Someone else's lesson runs no script, and asks nothing of another host until the reader says so.

import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { expect } from "./support/index.js";
import { fence, test } from "./support/lessons.js";
import { button } from "./support/saved.js";

const RUN = "window.hasRun=true";
const DOT = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==";

const lessonFor = (
  other,
) => `# Trust <img src=x onerror="${RUN}"> me </title><script>${RUN}</script>

![a picture](${other}/picture) ![inline](${DOT}) <img srcset="${other}/srcset 1x" alt="set">

<script>${RUN}</script><script src="${other}/script"></script>
<link rel=stylesheet href="${other}/link"><style>@import "${other}/import";</style>
<iframe src="${other}/frame"></iframe><object data="${other}/object"></object>
<video poster="${other}/poster" src="${other}/video"></video><input type=image src="${other}/input">
<svg onload="${RUN}"><image href="${other}/svg"/></svg><base href="${other}/base/">
<meta http-equiv=refresh content="0;url=${other}/refresh">
<table background="${other}/background"><tr><td>cell</td></tr></table>
<div class="paper notices" id="gridplayFormulas" style="background:url(${other}/style)">styled</div>
<details open ontoggle="${RUN}"><summary>Why?</summary>Because.</details>
<capture-board playground="${other}/board">4 0</capture-board>

<a href="javascript:${RUN}" ping="${other}/ping">raw</a> [marked](javascript:${RUN}) [away](${other}/away)

$\\includegraphics{${other}/tex} \\href{javascript:${RUN}}{x} \\htmlStyle{background:url(${other}/css)}{y}$

${fence("capture", `//: title <img src=${other}/title>\n4 1\n2 1 2 2 // </code></pre><script>${RUN}</script>\n`)}`;

test("a hostile lesson is inert in the playground, in print and offline", async ({
  page,
  open,
}, info) => {
  const asked = [];
  const host = createServer((request, response) => {
    asked.push([request.url, request.headers.referer]);
    response.writeHead(404).end();
  });
  await new Promise((listening) => host.listen(0, "127.0.0.1", listening));
  const other = `127.0.0.1:${host.address().port}`;

  async function check(article) {
    await expect(article.locator(".katex")).toBeVisible();
    await expect(article.locator("> details")).toHaveText("Why?Because.");
    await expect(article.getByAltText("inline")).toHaveJSProperty("naturalWidth", 1);
    await expect(article.locator("capture-board")).toHaveCount(1);
    await expect(article.locator("a[href]")).toHaveText(["away"]);
    await expect(article.getByText("styled")).toHaveJSProperty("outerHTML", "<div>styled</div>");
    await article.getByText("raw", { exact: true }).click();
    await page.pdf();
    expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
    expect(asked).toEqual([]);
    await expect(page.locator(".held")).toContainText(other);
    await button(page, "Load the pictures").click();
    await expect.poll(() => asked).toEqual([["/picture", undefined]]);
    asked.length = 0;
  }

  try {
    const { article, download, openFile } = await open(lessonFor(`http://${other}`), "Read");
    await check(article);
    // Neither another lesson nor an exported file inherits the reader's consent.
    const { bytes } = await download("Export", "One offline HTML file");
    await openFile(`![next](http://${other}/next)`);
    await expect(article.getByAltText("next")).not.toHaveAttribute("src");
    await expect(button(page, "Load the pictures")).toBeVisible();
    writeFileSync(info.outputPath("lesson.html"), bytes);
    await page.goto(pathToFileURL(info.outputPath("lesson.html")).href);
    await check(page.getByRole("article"));
  } finally {
    host.closeAllConnections();
    host.close();
  }
});
