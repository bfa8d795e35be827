// “My program” before anything runs: the editor and saved work.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { press } from "./support/bugs.js";
import { expect, overhang, test, violations } from "./support/index.js";
import { editor } from "./support/program.js";
import {
  button,
  cards,
  exportAll,
  importFile,
  pasteOver,
  savedTexts,
  versions,
} from "./support/saved.js";
import { SITE_DIRECTORY } from "./support/server.js";

const select = (page, name) => page.getByRole("combobox", { name });

test("the editor comes with its screen, and highlights @fonts", async ({ page, server }) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url().split("/").at(-1)));
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(server.site);
  await button(page, "Find my bug").waitFor();
  expect(loaded).not.toContain("program.js");
  await press(page, "Find my bug");
  await editor(page).fill("def f(): pass");
  await expect(page.locator(".program .tok-keyword")).toHaveText(["def", "pass"]);
  await expect(select(page, "Language")).toContainText("Python (auto)");
  await expect(page.getByText(/downloads CPython from this site: \d+ MB/)).toBeVisible();
  expect(await violations(page)).toEqual([]);
  expect(await overhang(page)).toBe(0);

  await editor(page).fill("import java.util.*;");
  await expect(page.getByText("This looks like Java")).toContainText(
    "gridplay stress statues -- java Main",
  );
  await expect(button(page, "Test")).toBeDisabled();
  await select(page, "Language").selectOption("C++");
  await expect(button(page, "Test")).toBeEnabled();
  expect(await overhang(page)).toBe(0);
  await editor(page).press("x");
  await expect(select(page, "Language")).toHaveValue("cpp");
  await editor(page).fill("print(1)");
  await expect(select(page, "Language")).toHaveValue("");
  await editor(page).press("Control+z");
  await expect(select(page, "Language")).toHaveValue("cpp");
  expect(loaded.filter((url) => url.startsWith("runner/"))).toEqual([]);
});

test("a dropped file is the program, even with a comment that cannot be read", async ({
  page,
  server,
}) => {
  await page.goto(`${server.site}?panel=bugs`);
  const drop = async (bytes, name = "a.py") => {
    const dataTransfer = await page.evaluateHandle(
      ([content, name]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(content)], name));
        return transfer;
      },
      [bytes, name],
    );
    await editor(page).dispatchEvent("drop", { dataTransfer });
  };
  await drop([...Buffer.from("\ufeffprint(1) # 好", "utf16le")]);
  await expect(editor(page)).toHaveText("print(1) # 好");
  await drop([...Buffer.from("print(2) # "), 0xba, 0xc3]);
  await expect(page.getByRole("alert")).toContainText("a.py");
  await drop([...Buffer.from("..A\nM..\n")], "1.in");
  await expect(page.locator("statues-board").first()).toHaveJSProperty("value", "..A\nM..\n");
  await expect(editor(page)).toContainText("print(2) # \ufffd");
});

test("from file://, it says what is needed", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${SITE_DIRECTORY}/index.html`)}?panel=bugs`);
  await editor(page).fill("print(1)");
  await expect(page.getByText("it needs a web server")).toBeVisible();
  await expect(button(page, "Test")).toBeDisabled();
});

test("each puzzle's program is saved work, and is in no link", async ({ page, server }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${server.site}?panel=bugs`);
  const link = async () => {
    await press(page, "Copy link");
    await expect(page.getByText("Copied")).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const before = await link();
  await editor(page).fill("print(1)");
  await pasteOver({ editor: editor(page) }, "print(2)");
  await select(page, "Judge").selectOption("Baekjoon");
  await page.reload();
  await expect(editor(page)).toHaveText("print(2)");
  await expect(select(page, "Judge")).toHaveValue("baekjoon");
  expect(await link()).toBe(before);
  await press(page, "Capture game");
  await editor(page).fill("print(3)");
  await expect.poll(() => savedTexts(page)).toEqual(["print(1)", "print(2)", "print(3)"]);
  await press(page, "Statues");
  await expect(editor(page)).toHaveText("print(2)");

  await pasteOver({ editor: editor(page) }, "print(1)");
  await page.reload();
  const another = await page.context().newPage();
  await another.goto(`${server.site}?panel=bugs&puzzle=statues`);
  await expect(editor(another)).toHaveText("print(1)");
});

test("stored programs open whole, beside their puzzle", async ({ page, server }) => {
  const stored = readFileSync(new URL("fixtures/export-v2-program.json", import.meta.url), "utf8");
  await page.goto(server.site);
  await press(page, "Saved work");
  await importFile(page, stored);
  await expect(cards(page)).toHaveCount(2);
  const { records } = JSON.parse(await exportAll(page));
  expect(records).toEqual(expect.arrayContaining(JSON.parse(stored).records));
  await press(cards(page).last(), "Open");
  await expect(button(page, "Capture game")).toHaveAttribute("aria-pressed", "true");
  await expect(editor(page)).toHaveText('int main() { puts("0"); }');

  await press(page, "Saved work");
  await press(cards(page).first(), "History");
  await press(versions(page).last(), "Restore");
  await expect(editor(page)).toHaveText("print(0)");
  await expect(button(page, "Statues")).toHaveAttribute("aria-pressed", "true");
});
