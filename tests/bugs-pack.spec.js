// The test pack that the “Find my bug” panel downloads.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gallery, openPanel, pack, press } from "./support/bugs.js";
import { gridplay } from "./support/command.js";
import { holdAnswerTo, releaseAnswers, tapWorkers } from "./support/engine.js";
import { expect, test } from "./support/index.js";
import { clipboard, seedIn } from "./support/playground.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** The files of an archive that stores them as they are, read by its central directory. */
function unzip(bytes) {
  const files = {};
  let at = bytes.readUInt32LE(bytes.length - 6);
  while (bytes.toString("latin1", at, at + 4) === "PK\x01\x02") {
    const [name, extra, comment] = [28, 30, 32].map((field) => bytes.readUInt16LE(at + field));
    const [size, local] = [20, 42].map((field) => bytes.readUInt32LE(at + field));
    const data = local + 30 + bytes.readUInt16LE(local + 26) + bytes.readUInt16LE(local + 28);
    const path = bytes.toString("utf8", at + 46, at + 46 + name);
    files[path] = bytes.toString("utf8", data, data + size);
    at += 46 + name + extra + comment;
  }
  return files;
}

for (const [puzzle, name, file, options] of [
  ["statues", "Statues", "statues-tests-1.zip", "--seed 1"],
  ["statues", "Statues", "statues-baekjoon-7.zip", "--seed 7 --judge baekjoon"],
  ["capture", "Capture game", "capture-tests-4294967295.zip", "--seed 4294967295"],
]) {
  test(`${file} holds the files of gridplay tests`, async ({ page, server }, info) => {
    test.slow();
    await openPanel(page, server.site, name);
    await (await seedIn(pack(page))).fill(options.split(" ")[1]);
    if (options.includes("baekjoon")) await page.getByLabel("Baekjoon's form").check();
    const downloading = page.waitForEvent("download");
    await press(page, "Download the test pack");
    const download = await downloading;
    expect(download.suggestedFilename()).toBe(file);
    await press(page, "Copy the command");
    await expect
      .poll(() => clipboard(page))
      .toBe(`gridplay stress ${puzzle} ${options} -- ./solution`);

    const folder = info.outputPath("pack");
    expect(gridplay("tests", puzzle, ...options.split(" "), "--out", folder).status).toBe(0);
    const written = readdirSync(folder, { recursive: true })
      .filter((path) => path !== "jumps")
      .map((path) => [path.replace("\\", "/"), readFileSync(join(folder, path), "utf8")]);
    expect(written.length).toBeGreaterThan(40);
    expect(unzip(readFileSync(await download.path()))).toEqual(Object.fromEntries(written));
  });
}

test("refuses a bad seed, and a cancelled pack can be tried again", async ({ page, server }) => {
  await tapWorkers(page);
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await openPanel(page, server.site, "Capture game");
  for (const seed of ["", "-1", "1.5", "4294967296"]) {
    await (await seedIn(pack(page))).fill(seed);
    await expect(pack(page)).toContainText("a whole number from 0 to 4294967295");
    await expect(page.getByRole("button", { name: "Download the test pack" })).toBeDisabled();
  }
  await (await seedIn(pack(page))).fill("１２");
  await expect(gallery(page)).toContainText("By the rules");

  await holdAnswerTo(page, () => press(page, "Download the test pack"));
  await expect(pack(page).getByRole("progressbar")).toBeVisible();
  await press(pack(page), "Cancel");
  await releaseAnswers(page);
  await expect(pack(page)).toContainText("Cancelled.");
  await page.keyboard.press("Enter");
  await expect(pack(page)).toContainText("capture-tests-12.zip is ready.");
  await expect.poll(() => downloads).toEqual(["capture-tests-12.zip"]);
});
