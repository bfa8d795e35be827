// The site with no network, and from one deploy to the next. Only these tests allow a service worker.

import { readdirSync } from "node:fs";
import { buildSecondSite, startHost } from "./support/host.js";
import { BOARDS, test as base, expect, overhang, violations } from "./support/index.js";
import { lessonLink } from "./support/lessons.js";
import { removeFolders } from "./support/package.js";
import { editor, report, runHere } from "./support/program.js";
import { SITE_DIRECTORY, scriptsFolder } from "./support/server.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    await host.close();
  },
});
test.use({ serviceWorkers: "allow" });

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const dialog = (page) => page.getByRole("dialog", { name: "Use offline" });
const row = (page, name) => dialog(page).getByRole("row", { name });
const board = (page) => page.locator(BOARDS).first().getByRole("grid").first();

const untilKept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** The builds that have a cache, each as its site's path and the folder of its scripts. */
async function keptBuilds(page) {
  const names = await page.evaluate(() => caches.keys());
  return names.flatMap(
    (it) => /^gridplay site http:..[^/]+(.*)/.exec(it)?.[1].replace(" ", "") ?? [],
  );
}

/** Loses the network, and what the browser's own cache could hide that with. */
async function goOffline(page, host) {
  host.network = "down";
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

async function openDialog(page) {
  await button(page, "Use offline").click();
  await expect(row(page, "Playground")).toContainText("Kept");
}

test("after one visit, every page and script works with no network", async ({ page, host }) => {
  const site = host.deploy(SITE_DIRECTORY);
  await page.goto(site);
  await board(page).waitFor();
  expect(host.requests.join(), "the first board comes first").not.toContain("service-worker");
  await untilKept(page);
  expect(host.requests.filter((it) => it.endsWith(".bin"))).toEqual([]);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter((it) => it.errorId !== "in-incognito")).toEqual([]);
  await goOffline(page, host);

  const files = readdirSync(SITE_DIRECTORY, { recursive: true }).filter(
    (it) => /\.\w+$/.test(it) && !/^(runner|service-worker)/.test(it),
  );
  expect(files.length).toBeGreaterThan(25);
  const fetchAll = (paths) =>
    Promise.all(
      paths.map((it) =>
        fetch(it).then(
          ({ ok }) => ok || it,
          () => it,
        ),
      ),
    );
  expect((await page.evaluate(fetchAll, files)).filter((it) => it !== true)).toEqual([]);

  await page.goto(`${site}learn/capture-zh.html?from=class`);
  await page.locator(BOARDS).first().scrollIntoViewIfNeeded();
  await expect(board(page)).toBeVisible();
  await page.goto(site + lessonLink("# Sums\n\n$x^2$"));
  await expect(page.locator("article .katex").first()).toBeVisible();
  expect(
    await page.evaluate(async () => (await document.fonts.load("1em KaTeX_Math")).length),
  ).toBe(1);

  await page.goto(`${site}index.html?puzzle=statues&panel=bugs`);
  expect(await report(page, 'print("WIN")')).toMatch(/To run Python.* needs \d+ MB of CPython/);

  host.network = "silent";
  await page.reload();
  await expect(editor(page)).toHaveText('print("WIN")');
});

test("a compiler is fetched ahead, and the account of it is true", async ({ page, host }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${host.deploy(SITE_DIRECTORY)}?panel=bugs`);
  await editor(page).fill('print("WIN")');
  await expect(page.getByText("kept for next time")).toBeVisible();
  host.intercept = (path, response) => path.endsWith(".bin") && !!response.writeHead(503).end();
  await button(page, "Test").click();
  const failure = page.getByText(/To run Python.* could not be downloaded/);
  await expect(failure).toBeVisible();
  await openDialog(page);
  expect(await violations(page)).toEqual([]);
  expect(await overhang(page)).toBe(0);
  const python = row(page, /^Python/);
  const size = async () => Number(/(\d+) MB/.exec(await python.innerText())[1]);
  const whole = await size();

  host.intercept = (path) => path.includes("/snapshot.");
  await python.getByRole("button").click();
  await expect.poll(() => host.requests.join()).toContain("/snapshot.");
  await expect(dialog(page).getByRole("progressbar")).toBeVisible();
  await button(dialog(page), "Cancel").click();
  expect(await size()).toBeLessThan(whole);

  host.intercept = () => false;
  await page.evaluate(() => {
    window.put = Cache.prototype.put;
    Cache.prototype.put = () => Promise.reject(new DOMException("", "QuotaExceededError"));
  });
  await button(dialog(page), "Try again").click();
  await expect(dialog(page)).toContainText("would not keep");
  await expect(python).not.toContainText("Kept");
  await page.evaluate(() => {
    Cache.prototype.put = window.put;
  });
  await button(dialog(page), "Try again").click();
  await expect(python).toContainText("Kept");
  await expect(row(page, /^C\+\+17/)).toContainText(/Download \d\d MB/);
  await button(dialog(page), "Close").click();
  await expect(page.getByText("kept for next time")).toBeHidden();
  await expect(failure).toBeHidden();
});

test("embeds install no worker, and a site's worker leaves its neighbours alone", async ({
  page,
  host,
}) => {
  const [outer, inner] = ["/class/", "/class/other/"].map((it) => host.deploy(SITE_DIRECTORY, it));
  const post = `<script src="${outer}gridplay.js"></script><capture-board>4 0</capture-board>
    <iframe src="${outer}embed.html"></iframe><iframe src="${outer}"></iframe>`;
  host.intercept = (path, response) =>
    path.endsWith("/post.html") && !!response.setHeader("content-type", "text/html").end(post);
  await page.goto(`${outer}post.html`);
  await page.frameLocator("iframe >> nth=1").locator(BOARDS).first().waitFor();
  await page.waitForTimeout(2000);
  expect(host.requests.join()).not.toContain("service-worker");

  for (const site of [outer, inner]) {
    await page.goto(`${site}?panel=bugs`);
    await openDialog(page);
  }
  const scopes = async () =>
    (await navigator.serviceWorker.getRegistrations()).map((it) => it.scope);
  expect((await page.evaluate(scopes)).sort()).toEqual([outer, inner]);
  expect(await keptBuilds(page)).toEqual(
    ["/class/", "/class/other/"].map((it) => it + scriptsFolder()),
  );
  await goOffline(page, host);
  for (const site of [outer, inner]) {
    await page.goto(site);
    await expect(board(page)).toBeVisible();
  }
  await expect(page.goto(`${outer}post.html`)).rejects.toThrow("net::");
});

test("a page on plain HTTP promises no cache", async ({ playwright, launchOptions, host }) => {
  const args = [
    ...launchOptions.args,
    "--host-resolver-rules=MAP school.test 127.0.0.1",
    "--no-proxy-server",
  ];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  try {
    const page = await browser.newPage();
    await page.goto(
      `${host.deploy(SITE_DIRECTORY).replace("127.0.0.1", "school.test")}?panel=bugs`,
    );
    await editor(page).fill('print("WIN")');
    await expect(page.getByText(/downloads CPython/)).toContainText("cannot keep it");
    await expect(button(page, "Use offline")).toHaveCount(0);
    expect(await runHere(page, 'print("WIN")')).toContain("WIN");
  } finally {
    await browser.close();
  }
});

test.describe("a new deploy", () => {
  test.describe.configure({ mode: "default" });
  let second;
  test.beforeAll(() => {
    second = buildSecondSite();
  });
  test.afterAll(removeFolders);

  /** The scripts of the second build that have run in `page`. */
  const newScripts = (page) => page.evaluate(() => globalThis.secondBuild ?? []);

  async function openLessons(page) {
    await button(page, "Lessons").click();
    await page.waitForFunction(() => globalThis.gridplayLessonEditor);
  }

  test("is taken up whole, and an old tab goes on with its own", async ({
    page,
    context,
    host,
  }) => {
    const site = host.deploy(SITE_DIRECTORY);
    await page.goto(`${site}?panel=bugs`);
    await openDialog(page);
    await row(page, /^Python/)
      .getByRole("button")
      .click();
    await expect(row(page, /^Python/)).toContainText("Kept");
    await button(dialog(page), "Close").click();
    await editor(page).fill('print("WIN")');
    await page.evaluate(() => Object.assign(window, { isFirstLoad: true }));

    host.deploy(second);
    host.requests.length = 0;
    const tab = await context.newPage();
    await tab.goto(`${site}?panel=bugs`);
    await openDialog(tab);
    expect(await newScripts(tab)).toEqual(["playground"]);
    expect(host.requests.filter((it) => it.endsWith(".bin"))).toEqual([
      "/class/runner/python/lock.json.000000000002.bin",
    ]);
    await expect(row(tab, /^Python/)).toContainText("Kept");
    await tab.close();

    await goOffline(page, host);
    await expect(editor(page)).toHaveText('print("WIN")');
    expect(await runHere(page, 'print("WIN")')).toContain("WIN");
    await expect(page.locator(".result .problem")).toHaveCount(0);
    await openLessons(page);
    expect(await newScripts(page)).toEqual([]);
    expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);

    await page.reload();
    await openLessons(page);
    expect(await newScripts(page)).toEqual(["playground", "lesson"]);
    await expect.poll(() => keptBuilds(page)).toEqual([`/class/${scriptsFolder(second)}`]);
    const locks = async (folder) => {
      const kept = await (await caches.open(`gridplay ${folder}`)).keys();
      return kept.map(({ url }) => url).filter((it) => it.includes("lock.json"));
    };
    await expect.poll(() => page.evaluate(locks, `${site}runner/`)).toHaveLength(1);
  });

  test("that comes during an install is not mixed into it", async ({ page, host }) => {
    const site = host.deploy(SITE_DIRECTORY);
    host.intercept = (path) => path.endsWith("/formulas.js") && !host.deploy(second);
    await page.goto(`${site}?panel=bugs`);
    await editor(page).waitFor();
    await expect.poll(() => host.requests.join()).toContain("/formulas.js");
    await page.waitForFunction(async () => !(await navigator.serviceWorker.getRegistration()));
    await button(page, "Lessons").click();
    await expect(page.getByText("lesson.js did not load")).toBeVisible();
    expect(await newScripts(page)).toEqual([]);

    await page.reload();
    await untilKept(page);
    await goOffline(page, host);
    await page.reload();
    await openLessons(page);
    expect(await newScripts(page)).toEqual(["playground", "lesson"]);
  });

  test("that has a wrong file leaves the old one to serve", async ({ page, host }) => {
    const site = host.deploy(SITE_DIRECTORY);
    await page.goto(site);
    await untilKept(page);
    host.deploy(second);
    host.intercept = (path, response) => path.endsWith("/lesson.js") && !!response.end("(()=>{");
    await page.goto(`${site}?panel=bugs`);
    await button(page, "Use offline").click();
    await expect(dialog(page)).toContainText("Another version of the site is kept");
    expect(host.requests).toContain(`/class/${scriptsFolder(second)}lesson.js`);
    await goOffline(page, host);
    await page.reload();
    await openLessons(page);
    expect(await newScripts(page)).toEqual([]);
  });
});
