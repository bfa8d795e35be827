// Saved work, as its browser tests reach it.

import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { press } from "./press.js";

export const linkTo = (text, header = { puzzle: "statues" }) =>
  `#1.${deflateRawSync(`${JSON.stringify(header)}\n${text}`).toString("base64url")}`;

export const cards = (page) => page.locator(".saved .records li");
export const versions = (page) => page.locator(".saved .versions li");
export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** The current text of each stored record, sorted. It reads the database and disturbs nothing. */
export function savedTexts(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("gridplay"));
    const transaction = database.transaction(["records", "texts"]);
    const records = await result(transaction.objectStore("records").getAll());
    const read = ({ id, current }) =>
      result(transaction.objectStore("texts").get([current.key, id]));
    const texts = await Promise.all(records.map(read));
    database.close();
    return texts.sort();
  });
}

/** The file that Export all gives, as text. */
export async function exportAll(page) {
  const wasOpen = await page.getByRole("dialog").isVisible();
  if (!wasOpen) await press(page, "Saved work");
  const download = page.waitForEvent("download");
  await button(page, "Export all").click();
  const json = readFileSync(await (await download).path(), "utf8");
  if (!wasOpen) await button(page, "Close").click();
  return json;
}

/** Every text that can be had back: those of all records, with their histories. */
export async function recoverable(page) {
  const { records } = JSON.parse(await exportAll(page));
  return records.flatMap((record) => [record, ...record.history]).map(({ text }) => text);
}

/** Imports `content` through the open dialog. */
export async function importFile(page, content, name = "work.json") {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import").click();
  await (await chooser).setFiles({
    name,
    mimeType: "application/json",
    buffer: Buffer.from(content),
  });
}

/** An export that holds a record for each of `texts`, the first being the oldest. */
export function exportOf(texts, kind = "statues") {
  const record = (text, index) => ({ id: `${kind}${index}`, kind, savedAt: 1e12 + index, text });
  return JSON.stringify({ format: "gridplay-saved-work", version: 2, records: texts.map(record) });
}

/** Pastes from the real clipboard, wherever the focus is. */
export async function paste(page, text) {
  await page.evaluate((value) => navigator.clipboard.writeText(value), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export async function pasteOver({ editor }, text) {
  await editor.click();
  await editor.page().keyboard.press("ControlOrMeta+a");
  await paste(editor.page(), text);
}

export async function pasteOnPage(page, text) {
  await page.evaluate(() => document.activeElement.blur());
  await paste(page, text);
}
