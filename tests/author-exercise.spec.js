// An exercise from first move to reader: written by pointing, embedded, and solved.

import { test as embedding, fragmentOf } from "./support/embedding.js";
import {
  BOARDS,
  boardsReady,
  centreOf,
  clickCell,
  dragThrough,
  expect,
  property,
  violations,
} from "./support/index.js";
import { clipboard, visit } from "./support/playground.js";
import { press, reach } from "./support/press.js";
import { swipe } from "./support/touch.js";

const test = embedding.extend({
  /** Opens the playground on a link to `state`. */
  open: async ({ page, server, context }, use) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await use((state) => visit(page, `${server.site}#${fragmentOf(state)}`));
  },
  /** Puts the Embed dialog's element into a post, and gives the board there. */
  publish: async ({ page, post }, use) => {
    await use(async () => {
      await press(page, "Embed");
      const dialog = page.getByRole("dialog");
      await dialog.getByRole("button", { name: "Tag", exact: true }).click();
      const code = dialog.locator("footer textarea");
      await expect(code).toHaveValue(/-board/);
      await post(await code.inputValue());
      await page.waitForFunction(() => customElements.get("statues-board"));
      await boardsReady(page);
      return page.locator(BOARDS);
    });
  },
});

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const role = (page) => page.locator(".role b");
const feedback = (board) => board.locator("[part=feedback]");

/** Red wins in two, by (2,2) to (1,2). */
const ENDING = ".hl.\n.hlh\n.l..\nhh.h\n";
/** Maria must go right at once, and then to column 3. */
const WALL = "...A\nSS..\n....\nM...\n";

test("by mouse: a solution, a wrong try, a hint and another defence", async ({
  page,
  open,
  publish,
}) => {
  const app = await open({ puzzle: "capture", text: `4 0\n${ENDING}` });
  await dragThrough(app.board, [2, 2], [1, 2]);
  await dragThrough(app.board, [3, 2], [2, 2]);
  await dragThrough(app.board, [1, 2], [1, 1]);
  await app.press("Annotate");
  await app.press("Exercise");
  await app.press("Start");
  await app.press("Ask from here");
  await field(page, "Question").fill("Win in two.");
  await field(page, "Hints").fill("Row 1.");

  await dragThrough(app.board, [2, 4], [3, 4]);
  await expect(role(page)).toHaveText("Wrong try");
  await field(page, "Feedback").fill("Too slow.");
  await dragThrough(app.board, [3, 1], [4, 1]);
  await expect(role(page)).toHaveText("After a wrong try");

  await page.getByRole("button", { name: "(2,2)→(1,2)" }).click();
  await expect(role(page)).toHaveText("Answer");
  await dragThrough(app.board, [3, 1], [4, 1]);
  await expect(role(page)).toHaveText("Another defence");
  await dragThrough(app.board, [4, 4], [4, 3]);
  await expect(role(page)).toHaveText("Answer");
  const text = `4 3\n${ENDING}//: exercise Win in two.\n//: hint Row 1.
2 2 1 2\n//> or 2 4 3 4 // Too slow.\n//> 3 1 4 1\n3 2 2 2\n//> or 3 1 4 1\n//> 4 4 4 3\n1 2 1 1\n`;
  expect(await app.text()).toBe(text);
  expect(await violations(page)).toEqual([]);

  await app.press("Preview");
  await expect(app.verdict).toHaveText("Win in two.");
  await dragThrough(app.board, [2, 4], [3, 4]);
  await expect(feedback(app.board)).toContainText("Too slow.");
  await app.press("Author's view");
  expect([await app.text(), await property(app.board, "line")()]).toEqual([text, "2a"]);

  const board = await publish();
  await board.getByRole("button", { name: "Hint" }).click();
  await expect(board.locator("[part=hint]")).toHaveText("Row 1.");
  await dragThrough(board, [2, 2], [1, 2]);
  await expect.poll(property(board, "step")).toBe(2);
  await dragThrough(board, [1, 2], [1, 1]);
  await expect(feedback(board)).toContainText("There is another defence");
  await expect(board.getByText("(4,4)→(4,3)")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("by touch: a second right answer, and marks @fonts", async ({ page, open, publish }) => {
    const app = await open({ puzzle: "statues", text: WALL });
    const touch = async (name) => (await reach(page, name)).tap();
    const tap = async (board, ...cell) => {
      const { x, y } = await centreOf(board, ...cell);
      await page.touchscreen.tap(x, y);
    };
    await touch("Annotate");
    const box = () => app.board.getByRole("grid").boundingBox();
    const before = await box();
    expect(before.width).toBeGreaterThan(230);

    await touch("Arrow");
    await touch("Gold");
    await swipe(page, await centreOf(app.board, 1, 2), await centreOf(app.board, 1, 3));
    await tap(app.board, 2, 2);
    await tap(app.board, 2, 3);
    await touch("Exercise");
    await expect(page.locator(".role")).toContainText("choose Play first");
    await touch("Ask from here");
    await field(page, "Question").fill("Run.");
    await tap(app.board, 2, 4);
    await tap(app.board, 3, 3);
    await touch("Back");
    await tap(app.board, 3, 4);
    await expect(role(page)).toHaveText("Wrong try");
    await page.getByRole("switch", { name: "Also a right answer" }).tap();
    await expect(role(page)).toHaveText("Another answer");
    expect(await box()).toEqual(before);
    expect(await app.text()).toBe(
      `${WALL}//: arrow 1,2 1,3 gold\n//: arrow 2,2 2,3 gold\n//: exercise Run.
route\n2 4\n3 3\n//> or 3 4\n//: right\n`,
    );

    const board = await publish();
    for (const cell of [
      [2, 4],
      [3, 4],
      [4, 3],
      [4, 2],
      [4, 1],
    ]) {
      await expect.poll(property(board, "actor")).toBe("reader");
      await tap(board, ...cell);
    }
    await expect.poll(property(board, "standing")).toBe("solved");
  });
});

test("by keyboard: a question after the first move, with a ring", async ({
  page,
  open,
  publish,
}) => {
  const app = await open({ puzzle: "capture", text: "4 0\n" });
  const { keyboard } = page;
  const keys = async (list) => {
    for (const key of list.split(" ")) await keyboard.press(key);
  };
  const enter = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
  /** Walks the cursor to each cell in turn, and chooses it. */
  const choose = async (board, ...cells) => {
    await board.getByRole("grid").focus();
    for (const [col, row] of cells) {
      const at = await property(board, "cursor")();
      const walk = (by, less, more) => `${by < 0 ? less : more} `.repeat(Math.abs(by));
      const across = walk(col - at.col, "ArrowLeft", "ArrowRight");
      await keys(`${across}${walk(row - at.row, "ArrowUp", "ArrowDown")}Enter`);
    }
  };
  await choose(app.board, [1, 2], [2, 2], [3, 1], [3, 2]);
  await keys(",");
  await enter("Annotate");
  await enter("Ring");
  await expect(app.board.getByRole("grid")).toBeFocused();
  await choose(app.board, [2, 2]);
  await keys("Escape");
  await expect(page.getByRole("button", { name: "Move pieces" })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await enter("Exercise");
  await enter("Ask from here");
  await expect(field(page, "Question")).toBeFocused();
  await keyboard.type("Take it.");
  await choose(app.board, [4, 2], [3, 2]);
  await field(page, "Feedback").pressSequentially("Only one.");
  expect(await app.text()).toBe(
    "4 2\n1 2 2 2\n//: ring 2,2\n//: exercise Take it.\n3 1 3 2\n//> or 4 2 3 2 // Only one.\n",
  );

  const board = await publish();
  await choose(board, [4, 2], [3, 2]);
  await expect(feedback(board)).toContainText("Only one.");
  await expect.poll(property(board, "standing")).toBe("waiting");
  await choose(board, [3, 1], [3, 2]);
  await expect.poll(property(board, "standing")).toBe("solved");
});

test("a link keeps the answer back, and saved work keeps the author's view", async ({
  page,
  open,
}) => {
  const hints = "//: hint Look again.\n".repeat(5);
  const text = `//: title Trap\n4 2\n1 2 2 2\n//: exercise Take it.\n${hints}3 1 3 2 // The secret.\n`;
  const app = await open({ puzzle: "capture", text, options: { mode: "edit" } });
  const secret = page.getByText(/The secret|3 1 3 2|\(3,1\)→|goes on after/);
  await expect(app.verdict).toHaveText("Take it.");
  expect(await app.step()).toBe(1);
  for (const panel of ["Moves", "Annotate", "Analysis", "Find my bug", "Text"]) {
    await app.press(panel);
    await expect(secret).toHaveCount(0);
  }
  await expect(await reach(page, "Copy input")).toBeDisabled();
  await app.press("Saved work");
  const card = page.getByRole("listitem", { name: "Trap" });
  await expect(card.locator("p.verdict")).toHaveText("Take it.");
  await expect(secret).toHaveCount(0);
  await page.keyboard.press("Escape");

  await app.press("Moves");
  // The list is read while the wrong try is on show, before it is taken back.
  const listed = await app.board.evaluate(async (board) => {
    board.move({ col: 4, row: 2 }, { col: 3, row: 2 });
    await new Promise(requestAnimationFrame);
    const list = board.querySelector("gridplay-moves");
    await list.updateComplete;
    return list.shadowRoot.textContent.match(/\S+→\S+/g);
  });
  expect(listed).toEqual(["(1,2)→(2,2)", "(4,2)→(3,2)"]);
  for (let asked = 0; asked < 6; asked++) await app.press("Hint");
  await expect(app.board.getByText("Look at (3,1).")).toBeInViewport({ ratio: 0.9 });

  await clickCell(app.board, 3, 1);
  await clickCell(app.board, 3, 2);
  await expect(app.editor).toContainText("The secret.");

  await app.press("Author's view");
  await app.press("End");
  await page.reload();
  await expect(app.notes).toContainText("The secret.");
  await app.press("Copy link");
  await expect(app.notices).toContainText("Copied.");
  const link = await clipboard(page);
  await page.goto("about:blank");
  await visit(page, link);
  await expect(app.verdict).toHaveText("Take it.");
  await expect(secret).toHaveCount(0);
});
