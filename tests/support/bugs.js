// The “Find my bug” screen, as its tests drive it.

import { press } from "./press.js";

export { press };

export const card = (page, name) => page.getByRole("region", { name });
export const check = (page) => card(page, "Check my output");
export const gallery = (page) => card(page, "Common mistakes");
export const pack = (page) => card(page, "Test pack");
export const myOutput = (page) => page.getByRole("textbox", { name: "My output" });
export const mainBoard = (page) =>
  page.locator(".stage > :is(statues-board, capture-board):visible");

/** Goes to the Text panel to write `text`, and back. */
export async function typePuzzle(page, text) {
  await press(page, "Workbench");
  await press(page, "Text");
  await page.getByRole("textbox", { name: "Puzzle text" }).fill(text);
  await press(page, "Find my bug");
}

export async function openCard(page, address, name, puzzle = "Statues") {
  await page.goto(address);
  await press(page, puzzle);
  if (await page.locator(".bugs").isHidden()) await press(page, "Find my bug");
  await showCard(page, name);
}

export async function showCard(page, name) {
  if (page.viewportSize().width < 600) await press(page, "Report");
  await press(page, name);
}

/** Goes to the workbench to press its button `name`, and back. */
export async function pressOnWorkbench(page, name) {
  for (const it of ["Workbench", name, "Find my bug"]) await press(page, it);
}
