import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { builtFile } from "../support/server.js";

test("the embed's script is at most 103 kB gzipped", () => {
  expect(gzipSync(readFileSync("dist/gridplay.js")).length).toBeLessThanOrEqual(103_000);
});

test("the engine's script is at most 220 kB gzipped", () => {
  expect(gzipSync(readFileSync("dist/gridplay-engine.js")).length).toBeLessThanOrEqual(220_000);
});

// With `gridplay.js`, this is all that the first board waits for. Each 10 kB is 50 ms at 1.6 Mbit/s.
test("the playground's page, styles and first script are at most 66 kB gzipped", () => {
  const files = ["index.html", "playground.css", "playground.js"];
  const sizes = files.map((name) => gzipSync(readFileSync(builtFile(name))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(66_000);
});

test("the playground's two scripts have no module in common", () => {
  const inputs = JSON.parse(readFileSync("build/inputs.json", "utf8"));
  const [first, later] = ["playground", "later"].map((name) => inputs[`dist/site/${name}.js`]);
  expect(later).toContain("node_modules/@codemirror/view/dist/index.js");
  expect(later.filter((path) => first.includes(path))).toEqual([]);
});
