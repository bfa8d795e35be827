// The report on a program, as the page shows it. Python is used, since it starts soonest.

import { mainBoard, press } from "./support/bugs.js";
import { expect, property, test, violations } from "./support/index.js";
import { report, result, solution } from "./support/program.js";

test("two faults each get their input, and a doubt gets its command", async ({ page, server }) => {
  test.setTimeout(180_000);
  const outcome = result(page).locator("[data-outcome]");
  await page.goto(`${server.site}?panel=bugs`);
  await press(page, "Capture game");
  const source = solution("capture.py", "[(n - 2, 1)] +", "[] +").replace(
    "print(0)\n        exit()",
    "break",
  );
  expect(await report(page, source)).toMatch(/is illegal.*Another fault.*Judged as on Luogu/s);
  await expect(outcome).toHaveAttribute("data-outcome", "wrong-answer");
  const second = result(page).locator(".other-fault");
  await second.getByRole("button", { name: "Show it on the main board" }).click();
  const input = await second.locator(".output pre").first().textContent();
  await expect.poll(property(mainBoard(page), "value")).toContain(input);
  expect(await violations(page)).toEqual([]);

  expect(await report(page, "import numpy\nprint(numpy.int64(0))")).toMatch(
    /cannot be sure what Luogu.*Line 2.*NumPy.*gridplay stress capture --judge luogu -- python3/s,
  );
  await expect(outcome).toHaveAttribute("data-outcome", "unsure");
  await expect(outcome).not.toContainText("crashed");
  expect(await violations(page)).toEqual([]);
});

test("debugging prints keep the diagnosis, and the other puzzle's program is told so", async ({
  page,
  server,
}) => {
  test.setTimeout(180_000);
  await page.goto(`${server.site}?panel=bugs`);
  const source = solution("capture.py", "[(n - 2, 1)] +", "[] +");
  expect(await report(page, source)).toMatch(/^This looks like a program for the capture game/);
  await press(page, "Capture game");
  const printing = `print("start", 0)\nprint("hhll\\nh..l\\nh..l\\nhhll")\n${source}`;
  expect(await report(page, printing)).toMatch(
    /^Wrong answer on move 2.*Cells that differ \(1\).*such as “start 0”.*standard error/s,
  );
});
