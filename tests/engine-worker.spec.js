// The worker that all boards share: how it starts, is cancelled, and recovers.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/index.js";
import { SITE_DIRECTORY } from "./support/server.js";

const STRICT = "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'";
const post = (site) =>
  `<!doctype html><title>Post</title><script src="${site}gridplay-engine.js"></script>`;

/** The answer to a call, or the fields of its error. */
function call(page, name, ...args) {
  const run = ([name, args]) =>
    customElements
      .get("gridplay-engine")
      .run(name, args)
      .catch((error) => ({ ...error, message: error.message }));
  return page.evaluate(run, [name, args]);
}

test("starts by its address under a strict policy, and only when needed", async ({
  page,
  server,
}) => {
  await page.goto(server.serve(post(server.site), { "content-security-policy": STRICT }));
  expect(page.workers()).toEqual([]);
  expect(await call(page, "longest_win")).toBe(36);
  expect(page.workers().map((it) => it.url())).toEqual([`${server.site}gridplay-engine.js`]);
});

test("starts from file://", async ({ page }, info) => {
  writeFileSync(info.outputPath("post.html"), post(`${pathToFileURL(SITE_DIRECTORY)}/`));
  await page.goto(pathToFileURL(info.outputPath("post.html")).href);
  expect(await call(page, "longest_win")).toBe(36);
});

test("starts from another origin", async ({ page, server }) => {
  await page.goto(server.serve(post(server.site)).replace("127.0.0.1", "localhost"));
  expect(await call(page, "longest_win")).toBe(36);
});

test("names the policy that it needs when no worker may start", async ({ page, server }) => {
  await page.goto(
    server.serve(post(server.site), { "content-security-policy": "worker-src 'none'" }),
  );
  expect((await call(page, "longest_win")).message).toContain("worker-src blob:");
});

test("an error keeps a diagnostic's fields", async ({ page, server }) => {
  await page.goto(server.serve(post(server.site)));
  expect(await call(page, "needs_table", "4\n1 x", false, "en")).toMatchObject({
    line: 2,
    column: 3,
    message: expect.stringContaining("x"),
  });
  expect(await call(page, "needs_table", "4", false, "en")).toBe(true);
});

test("cancelling replaces the worker, and queued calls survive", async ({ page, server }) => {
  await page.goto(server.serve(post(server.site)));
  const outcomes = await page.evaluate(async () => {
    const { run } = customElements.get("gridplay-engine");
    await run("longest_win", []);
    const control = new AbortController();
    const endless = run("analyze_position", ["10", 0, false, 1e9, "en"], {
      signal: control.signal,
    });
    const progress = [];
    const queued = run("prepare_table", [() => {}], { onProgress: (done) => progress.push(done) });
    control.abort();
    return [await endless.catch((error) => error.name), await queued.then(() => progress)];
  });
  expect(outcomes[0]).toBe("AbortError");
  expect(outcomes[1].length).toBeGreaterThan(0);
  expect(outcomes[1]).toEqual(outcomes[1].toSorted((a, b) => a - b));
  await expect.poll(() => page.workers().length).toBe(1);
});
