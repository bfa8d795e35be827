// Boards in real React and Vue, written as docs/embedding.md says.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { dragThrough, expect, property, test } from "./support/index.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const GAME = "4 1\n1 3 2 3 // Red takes the middle\n";

/** Each app counts moves in an `<output>`, and offers `set({ text, jumps })`. */
const APPS = {
  React: `
    import { useState } from "react";
    import { createRoot } from "react-dom/client";
    import { Game } from "./tests/fixtures/consumer/react.tsx";
    function App() {
      const [props, set] = useState({ text: GAME, jumps: false });
      const [moves, setMoves] = useState(0);
      window.set = set;
      return <>
        <Game {...props} onMove={() => setMoves(moves + 1)} /><output>{moves}</output>
        <capture-board id="joined">
          4 2
          1 3 2 3 // Red takes the middle
          3 4 3 3
        </capture-board>
      </>;
    }
    createRoot(document.querySelector("main")).render(<App />);`,
  Vue: `
    import "gridplay/elements";
    import { createApp, reactive } from "vue/dist/vue.esm-browser.js";
    const state = reactive({ text: GAME, jumps: false, moves: 0 });
    window.set = (props) => Object.assign(state, props);
    const app = createApp({
      setup: () => state,
      template: \`
        <capture-board mode="play" :default-value="text" :allow-jumps="jumps"
          @change="moves += $event.detail.edits.length > 0" /><output>{{ moves }}</output>
        <capture-board id="joined">
          4 2
          1 3 2 3 // Red takes the middle
          3 4 3 3
        </capture-board>\`,
    });
    app.config.compilerOptions.isCustomElement = (tag) => tag.endsWith("-board");
    app.mount("main");`,
};

async function bundle(contents) {
  const { outputFiles } = await build({
    stdin: { contents, loader: "jsx", resolveDir: ROOT },
    alias: { "gridplay/elements": `${ROOT}dist/elements.js` },
    define: { GAME: JSON.stringify(GAME) },
    ...{ bundle: true, jsx: "automatic", write: false, logLevel: "error" },
  });
  return outputFiles[0].text;
}

for (const [name, app] of Object.entries(APPS)) {
  test(`${name} renders again, and the reader's moves stay`, async ({ page, server }) => {
    const complaints = [];
    page.on("console", (it) => /error|warn/.test(it.type()) && complaints.push(it.text()));
    const script = server.serve(await bundle(app), { "content-type": "text/javascript" });
    const head = '<!doctype html><link rel=icon href="data:,">';
    await page.goto(server.serve(`${head}<main></main><script src="${script}"></script>`));
    const board = page.locator("capture-board").first();
    await board.getByRole("button", { name: "End" }).click();
    await dragThrough(board, [3, 4], [2, 2]);
    await expect(board.locator("[part~=refusal]")).toBeVisible();
    await dragThrough(board, [3, 4], [3, 3]);
    await expect(page.locator("main > output")).toHaveText("1");

    await page.evaluate((text) => window.set({ text, jumps: true }), GAME);
    await expect.poll(property(board, "allowJumps")).toBe(true);
    expect(await property(board, "value")()).toBe(`${GAME.replace("4 1", "4 2")}3 4 3 3\n`);
    await page.evaluate(() => window.set({ text: "6 0", jumps: false }));
    await expect
      .poll(() => board.evaluate((it) => [it.value, it.allowJumps]))
      .toEqual(["6 0", false]);

    await expect(page.locator("#joined")).toContainText("seem to have been joined");
    expect(complaints).toEqual([]);
  });
}
