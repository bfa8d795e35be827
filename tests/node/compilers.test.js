import { cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { newFolder, ROOT, removeFolders, run } from "../support/package.js";
import { SITE_DIRECTORY } from "../support/server.js";

after(removeFolders);

// A compiler's address is a hash of its bytes. Clang's own files take minutes to make again.
test("Python's snapshot is the same when it is made later, elsewhere and in another language", () => {
  const copy = newFolder();
  const script = "tools/site/compilers/snapshot.ts";
  for (const path of [script, "www/hunt/runner/python", "package.json", "node_modules/pyodide"])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true, dereference: true });
  for (const name of ["tsx", "ws"])
    symlinkSync(join(ROOT, "node_modules", name), join(copy, "node_modules", name), "junction");
  const env = { ...process.env, LC_ALL: "zh_CN.UTF-8", TZ: "Asia/Shanghai" };
  run(copy, [process.execPath, "--import", "tsx", script, "snapshot"], { env });

  const folder = join(SITE_DIRECTORY, "runner/python");
  const built = readdirSync(folder).find((name) => name.startsWith("snapshot."));
  const bytes = gunzipSync(readFileSync(join(folder, built)));
  expect(bytes.equals(readFileSync(join(copy, "snapshot")))).toBe(true);
});
