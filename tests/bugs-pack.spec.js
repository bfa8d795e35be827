// The test pack that the “Find my bug” panel downloads.

import { readFileSync } from "node:fs";
import { openCard, pack, press } from "./support/bugs.js";
import { gridplay } from "./support/command.js";
import { holdAnswerTo, releaseAnswers, tapWorkers } from "./support/engine.js";
import { expect, test } from "./support/index.js";
import { clipboard, seedIn } from "./support/playground.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

for (const [puzzle, name, file, options] of [
  ["statues", "Statues", "statues-tests-1.zip", "--seed 1"],
  ["statues", "Statues", "statues-baekjoon-7.zip", "--seed 7 --judge baekjoon"],
  ["capture", "Capture game", "capture-strict-4294967295.zip", "--seed 4294967295 --strict"],
]) {
  test(`${file} is the archive of gridplay tests`, async ({ page, server }, info) => {
    test.slow();
    await openCard(page, server.site, "Test pack", name);
    await (await seedIn(pack(page))).fill(options.split(" ")[1]);
    if (options.includes("baekjoon")) await page.getByLabel("Baekjoon's form").check();
    if (options.includes("strict")) await pack(page).getByLabel("Test jumps too").check();
    const downloading = page.waitForEvent("download");
    await press(page, "Download the test pack");
    const download = await downloading;
    expect(download.suggestedFilename()).toBe(file);
    await press(page, "Copy the command");
    await expect
      .poll(() => clipboard(page))
      .toBe(`gridplay stress ${puzzle} ${options} -- ./solution`);

    const zip = info.outputPath("pack.zip");
    expect(gridplay("tests", puzzle, ...options.split(" "), "--zip", "--out", zip).status).toBe(0);
    expect(readFileSync(await download.path()).equals(readFileSync(zip))).toBe(true);
  });
}

test("refuses a bad seed, and a cancelled pack can be tried again", async ({ page, server }) => {
  await tapWorkers(page);
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await openCard(page, server.site, "Test pack", "Capture game");
  for (const seed of ["", "-1", "1.5", "4294967296"]) {
    await (await seedIn(pack(page))).fill(seed);
    await expect(pack(page)).toContainText("a whole number from 0 to 4294967295");
    await expect(page.getByRole("button", { name: "Download the test pack" })).toBeDisabled();
  }
  await (await seedIn(pack(page))).fill("１２");

  await holdAnswerTo(page, () => press(page, "Download the test pack"));
  await expect(pack(page).getByRole("progressbar")).toBeVisible();
  await press(pack(page), "Cancel");
  await releaseAnswers(page);
  await expect(pack(page)).toContainText("Cancelled.");
  await page.keyboard.press("Enter");
  await expect(pack(page)).toContainText("capture-tests-12.zip is ready.");
  await expect.poll(() => downloads).toEqual(["capture-tests-12.zip"]);
});
