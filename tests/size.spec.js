import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./support/index.js";

test("the embed's script is at most 72 kB gzipped", () => {
  expect(gzipSync(readFileSync("dist/gridplay.js")).length).toBeLessThanOrEqual(72_000);
});
