// The “Find my bug” panel, as its tests drive it.

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const card = (page, name) => page.getByRole("region", { name });
export const check = (page) => card(page, "Check my output");
export const gallery = (page) => card(page, "Common mistakes");
export const pack = (page) => card(page, "Test my program");
export const myOutput = (page) => page.getByRole("textbox", { name: "My output" });
export const mainBoard = (page) =>
  page.locator(".stage > :is(statues-board, capture-board):visible");
export const typePuzzle = (page, text) =>
  page.getByRole("textbox", { name: "Puzzle text" }).fill(text);

export async function openPanel(page, address, puzzle = "Statues") {
  await page.goto(address);
  await press(page, puzzle);
  await press(page, "Find my bug");
}

/** Lets a test hold the worker's answers back, as a slow machine would. */
export async function slowWorker(page) {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (window.held && message.name) window.held.push(() => post.call(this, message));
      else post.call(this, message);
    };
  });
  return {
    hold: () => page.evaluate(() => Object.assign(window, { held: [] }) && null),
    release: () =>
      page.evaluate(() => {
        const { held } = window;
        window.held = null;
        for (const send of held) send();
      }),
  };
}
