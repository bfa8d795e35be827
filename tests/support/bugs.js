// The “Find my bug” panel, as its tests drive it.

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const card = (page, name) => page.getByRole("region", { name });
export const check = (page) => card(page, "Check my output");
export const gallery = (page) => card(page, "Common mistakes");
export const pack = (page) => card(page, "Test my program");
export const myOutput = (page) => page.getByRole("textbox", { name: "My output" });
export const mainBoard = (page) =>
  page.locator(".stage > :is(statues-board, capture-board):visible");

/** Goes to the Text panel to write `text`, and back. */
export async function typePuzzle(page, text) {
  await press(page, "Text");
  await page.getByRole("textbox", { name: "Puzzle text" }).fill(text);
  await press(page, "Find my bug");
}

export async function openPanel(page, address, puzzle = "Statues") {
  await page.goto(address);
  await press(page, puzzle);
  await press(page, "Find my bug");
}
