// Chromium, Firefox and WebKit behind one small interface. Playwright drives only its own builds of
// the last two, so Puppeteer drives the system's Firefox, and WebDriver the system's WebKit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { Builder, Key } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFirefox, findWebKit } from "../../tools/browsers.js";

/**
 * One tab with empty storage. All input is the browser's own, and none is a scripted event.
 * @typedef {object} Driver
 * @property {(address: string) => Promise<unknown>} goto
 * @property {() => Promise<unknown>} reload
 * @property {(code: Function | string, ...args: unknown[]) => Promise<any>} evaluate
 * @property {(from: number[], ...through: number[][]) => Promise<void>} stroke
 *   Presses the mouse at a point `[x, y]`, moves it through any others, and lets go.
 * @property {(text: string) => Promise<void>} type
 * @property {(...keys: string[]) => Promise<void>} chord Holds keys, named as in `event.key`.
 * @property {() => Promise<string[]>} close Gives the errors that no script caught.
 */

const WINDOW = { width: 1366, height: 768 };

const callOf = (code, args) => `(${code})(...${JSON.stringify(args)})`;

/** Playwright's pages and Puppeteer's are alike in all that is used here. */
function drivePage(page, context) {
  const { mouse, keyboard } = page;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (code, ...args) => page.evaluate(callOf(code, args)),
    async stroke(from, ...through) {
      await mouse.move(...from);
      await mouse.down();
      for (const point of through) await mouse.move(...point, { steps: 4 });
      await mouse.up();
    },
    type: (text) => keyboard.type(text),
    async chord(...keys) {
      for (const key of keys) await keyboard.down(key);
      for (const key of keys.toReversed()) await keyboard.up(key);
    },
    close: () => context.close().then(() => faults),
  };
}

/** WebDriver reports no errors, so the page collects them, from its `load` on. */
function driveSession(session) {
  const faults = [];
  const evaluate = (code, ...args) => session.executeScript(`return ${callOf(code, args)}`);
  const collect = async () =>
    faults.push(...(await evaluate(() => window.faults?.splice(0) ?? [])));
  const navigate = async (go) => {
    await collect();
    await go();
    await evaluate(() => {
      window.faults = [];
      addEventListener("error", ({ message }) => window.faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.faults.push(`${reason}`));
    });
  };
  const at = ([x, y], duration) => ({ x: Math.round(x), y: Math.round(y), duration });
  const codeOf = (key) =>
    key.length === 1 ? key : Key[key.replace(/\B[A-Z]/g, "_$&").toUpperCase()];
  return {
    goto: (address) => navigate(() => session.get(address)),
    reload: () => navigate(() => session.navigate().refresh()),
    evaluate,
    stroke(from, ...through) {
      const actions = session.actions().move(at(from, 0)).press();
      for (const point of through) actions.move(at(point, 50));
      return actions.release().perform();
    },
    type: (text) => session.actions().sendKeys(text.replaceAll("\n", Key.RETURN)).perform(),
    chord(...keys) {
      const actions = session.actions();
      for (const key of keys) actions.keyDown(codeOf(key));
      for (const key of keys.toReversed()) actions.keyUp(codeOf(key));
      return actions.perform();
    },
    async close() {
      await collect().finally(() => session.quit());
      return faults;
    },
  };
}

async function startChromium(playwright, launchOptions) {
  const browser = await playwright.chromium.launch(launchOptions);
  return {
    async open() {
      const context = await browser.newContext({ viewport: WINDOW });
      return drivePage(await context.newPage(), context);
    },
    stop: () => browser.close(),
  };
}

async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    defaultViewport: WINDOW,
  });
  return {
    async open() {
      const context = await browser.createBrowserContext();
      return drivePage(await context.newPage(), context);
    },
    stop: () => browser.close(),
  };
}

/** WebKitGTK cannot run headless, so it gets a screen of its own, and with it a clipboard. */
async function startWebKit() {
  const { driver, screen } = findWebKit();
  const xvfb = spawn(screen, ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-noreset"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(xvfb.stdout, "data");
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(driver, {
    hostname: "127.0.0.1",
    port,
    args: [`--port=${port}`, "--host=127.0.0.1"],
    env: { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11", LC_ALL: "C.UTF-8" },
  });
  return {
    async open() {
      const session = await new Builder()
        .disableEnvironmentOverrides()
        .usingServer(await service.start())
        .withCapabilities({ browserName: "MiniBrowser" })
        .build();
      await session.manage().window().setRect(WINDOW);
      return driveSession(session);
    },
    stop: () => service.kill().finally(() => xvfb.kill()),
  };
}

/** `start` gives `open`, which gives a {@link Driver}, and `stop`. */
export const BROWSERS = {
  Chromium: { start: startChromium, isPresent: true },
  Firefox: {
    start: startFirefox,
    isPresent: !!findFirefox(),
    remedy: "Install Firefox, or set FIREFOX to its path",
  },
  WebKit: {
    start: startWebKit,
    isPresent: !!findWebKit(),
    remedy: "Install WebKitWebDriver and Xvfb (on Debian, webkit2gtk-driver and xvfb)",
  },
};
