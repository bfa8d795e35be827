// The screen of “Find my bug”: what is in view together, and the ways in and out.

import { mainBoard, press } from "./support/bugs.js";
import { expect, overhang, property, test, violations } from "./support/index.js";
import { editor, report, result, solution } from "./support/program.js";

const WRONG = solution("capture.py", "[(n - 2, 1)] +", "[] +");

test("code, board and report are in view together, or one tap apart", async ({ page, server }) => {
  test.setTimeout(180_000);
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto(`${server.site}?panel=bugs&puzzle=capture`);
  const told = await report(page, WRONG);
  expect(told).toMatch(/^Wrong answer on move 2: your program's board is not the right one/);
  expect(told).not.toMatch(/seed|case \d|explains all/);
  const boards = result(page).locator(".answers capture-board");
  expect(await property(boards.first(), "value")()).toBe("4\nhhll\nh..l\n.hll\nhh.l");
  expect((await property(boards.last(), "result")()).output).toBe("1\nhhll\nh..l\n..ll\nhh.l\n");

  const [code, board] = [page.locator(".code"), mainBoard(page).locator("[part=board]")];
  for (const part of [code, board, boards.first(), boards.last()])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  const room = await code.locator(".cm-scroller").evaluate((it) => it.clientHeight);
  const line = await code.locator(".cm-line").first().boundingBox();
  expect(room / line.height).toBeGreaterThanOrEqual(25);

  const panes = { Code: editor(page), Board: board, Report: result(page) };
  const inView = async () => {
    const seen = await Promise.all(Object.values(panes).map((it) => it.isVisible()));
    return Object.keys(panes).filter((_, index) => seen[index]);
  };
  await page.setViewportSize({ width: 1024, height: 640 });
  await expect.poll(inView).toEqual(["Code", "Report"]);
  await page.setViewportSize({ width: 360, height: 640 });
  for (const name of Object.keys(panes)) {
    await press(page, name);
    await expect.poll(inView).toEqual([name]);
    expect([await violations(page), await overhang(page)]).toEqual([[], 0]);
  }
  await press(page, "Show it on the main board");
  await expect.poll(inView).toEqual(["Board"]);

  await press(page, "Code");
  await report(page, "x = 1\nif x\n  print(x)");
  await press(page, "Line 2");
  await expect(editor(page)).toBeFocused();
});

test("Back closes it, after a reload too, and a pasted program opens it", async ({
  page,
  server,
}) => {
  await page.goto(server.site);
  await press(page, "Analysis");
  await press(page, "Find my bug");
  await editor(page).waitFor();
  await page.goBack();
  await expect(page.getByRole("button", { name: "Analysis", pressed: true })).toBeVisible();

  await page.evaluate((source) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", source);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, '#include <stdio.h>\nint main() { puts("WIN"); }');
  await expect(editor(page)).toContainText("int main()");
  await page.reload();
  await editor(page).waitFor();
  await page.goBack();
  await expect(page.getByRole("textbox", { name: "Puzzle text" })).toBeVisible();
});
