// Find the line, from a pasted program to a pass. Clang is slow to start, so the tests share one page.

import { mainBoard, press } from "./support/bugs.js";
import { expect, test, violations } from "./support/index.js";
import { editor, report, result, solution } from "./support/program.js";

const SLOW = { timeout: 120_000 };

/** A right solution, and the slip to make in it. */
const SLIPS = {
  "statues.c": ["r > 7 || c < 0", "r >= 7 || c < 0"],
  "capture.c": ["pieces[1] <= n / 2", "pieces[1] < n / 2"],
  "statues-table.cpp": ["{-1, 0, 1, -1, 0, 1,", "{-1, 0, 1, -1, 1, 1,"],
  "capture.cpp": ["is(n - 3, 2)", "is(n - 3, 3)"],
  "statues.py": ["0 <= c < 8", "0 < c < 8"],
  "capture.py": ["(c, r - 1), (c, r + 1)", "(c, r - 1), (c, r - 1)"],
};

let page;
const [faults, requests] = [[], []];
const finding = () => page.locator("[data-suspects]");
const marked = () => page.locator(".suspect-line");
const button = (name) => page.getByRole("button", { name, exact: true });
const text = () => editor(page).evaluate(({ cmTile }) => `${cmTile.view.state.doc}`);

test.describe.configure({ mode: "default", timeout: 300_000 });
test.beforeAll(async ({ browser, server }) => {
  page = await browser.newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (it) => requests.push(it.url()));
  await page.goto(`${server.site}?panel=bugs`);
});
test.afterEach(() => expect(faults).toEqual([]));
test.afterAll(() => page.close());

/** Tests the solution with its slip. Gives its text, and the slip's line. */
async function fail(name) {
  const [right, wrong] = SLIPS[name];
  const source = solution(name, right, wrong);
  await press(page, name.startsWith("statues") ? "Statues" : "Capture game");
  await report(page, source);
  return { source, line: source.slice(0, source.indexOf(wrong)).split("\n").length };
}

async function find() {
  await press(page, "Find the line");
  await finding().waitFor(SLOW);
  return (await finding().getAttribute("data-suspects")).split(" ").filter(Boolean).map(Number);
}

test("the search loads when it is asked for, can be cancelled, and is a hint first", async () => {
  const { source, line } = await fail("statues.c");
  const fetched = () => requests.filter((it) => it.includes("suspects"));
  expect(fetched()).toEqual([]);
  await press(page, "Find the line");
  await expect(page.locator(".line-finder progress")).toBeVisible();
  await press(page, "Cancel");
  await expect(button("Find the line")).toBeVisible();
  await expect.poll(() => page.locator("iframe[sandbox]").count()).toBeLessThan(2);
  expect(fetched()).not.toEqual([]);

  // An edit stops the search too, as that is of the old text.
  await press(page, "Find the line");
  await expect(page.locator(".line-finder progress")).toBeVisible();
  await editor(page).press("Enter");
  await expect(page.locator(".line-finder")).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await expect(button("Find the line")).toBeVisible();

  expect((await find())[0]).toBe(line);
  await expect(finding()).toContainText(`Look at line ${line}.`);
  await expect(finding()).not.toContainText("r > 7");
  await expect(page.locator(".suspect-line.likeliest")).toContainText("r >= 7");
  await press(page, "Show the change");
  await expect(finding().locator("del")).toContainText("r >= 7");
  await expect(finding().locator("ins")).toContainText("r > 7");
  expect(await violations(page)).toEqual([]);

  // Once the program is edited, nothing speaks of its lines, until the edit is undone.
  await press(page, `Line ${line}`);
  await page.keyboard.press("Enter");
  await expect(finding()).toHaveCount(0);
  await expect(marked()).toHaveCount(0);
  await expect(button("Apply the fix")).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await expect(marked().first()).toBeVisible();

  await press(page, "Apply the fix");
  expect(await text()).toBe(solution("statues.c"));
  await expect(marked()).toHaveCount(0);
  await editor(page).press("Control+z");
  expect(await text()).toBe(source);
  // The keys work from the buttons too, and leave the failing input on the board.
  const input = await mainBoard(page).evaluate((it) => it.value);
  await press(page, "Apply the fix");
  await expect(button("Test it again")).toBeFocused();
  await page.keyboard.press("Control+z");
  expect(await text()).toBe(source);
  await expect(button("Apply the fix")).toBeFocused();
  await page.keyboard.press("Control+Shift+z");
  expect(await text()).toBe(solution("statues.c"));
  expect(await mainBoard(page).evaluate((it) => it.value)).toBe(input);
  await press(page, "Take it back");
  expect(await text()).toBe(source);
  await press(page, "Apply the fix");
  await press(page, "Test it again");
  await expect(page.locator("[data-outcome]")).toHaveAttribute("data-outcome", "passed", SLOW);
  await expect(button("Find the line")).toHaveCount(0);
});

for (const name of Object.keys(SLIPS).slice(1)) {
  test(`the line is found in ${name}, and with the fix it passes`, async () => {
    const { line } = await fail(name);
    const suspects = await find();
    expect(suspects[0]).toBe(line);
    await expect(finding()).toHaveAttribute("data-fix", "verified");
    expect(suspects.length).toBeLessThanOrEqual(3);
    await press(page, "Show the change");
    await press(page, "Apply the fix");
    await press(page, "Test");
    await expect(page.locator("[data-outcome]")).toHaveAttribute("data-outcome", "passed", SLOW);
  });
}

test("if nothing points anywhere, it says so and marks no line", async () => {
  await press(page, "Statues");
  await report(page, 'rows = open(0).read()\nprint("LOSE" if rows.count("S") > 20 else "WIN")\n');
  expect(await find()).toEqual([]);
  await expect(result(page)).toContainText("Nothing points to any one line.");
  await expect(marked()).toHaveCount(0);
  await expect(button("Show the change")).toHaveCount(0);
});
