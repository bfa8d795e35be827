/** The scripts of lessons: the editor, the reader of a lesson's own page, code exercises and formulas. */

import { readFileSync, rmSync } from "node:fs";
import { bundle } from "../bundle.js";
import { inlinable } from "./embed.js";

const KATEX = "node_modules/katex/dist";

/** KaTeX's styles with its fonts inside, so that they work from `file://` and in one file. */
function katexStyles(): string {
  return readFileSync(`${KATEX}/katex.min.css`, "utf8").replace(
    /src:url\((fonts\/[\w-]+\.woff2)\)[^}]*/g,
    (_, font) => `src:url(data:font/woff2;base64,${readFileSync(`${KATEX}/${font}`, "base64")})`,
  );
}

export async function buildLessons(): Promise<void> {
  const define = { KATEX_STYLES: JSON.stringify(katexStyles()) };
  await Promise.all([
    bundle("www/lesson/katex.ts", "dist/site/formulas.js", { define }),
    bundle("www/lesson/page-script.ts", "dist/site/learn/reader.js"),
    bundle("www/lesson/exercise/main.ts", "dist/site/exercise.js"),
    bundle("www/lesson/editor/lesson-editor.page.css", "dist/site/lesson.css"),
  ]);
  // Styles travel in the editor's script, which thus loads whole or not at all.
  const reader = {
    script: inlinable("dist/site/learn/reader.js"),
    styles: readFileSync("dist/site/learn/reader.css", "utf8"),
  };
  await bundle("www/lesson/editor/main.ts", "dist/site/lesson.js", {
    define: {
      EDITOR_STYLES: JSON.stringify(readFileSync("dist/site/lesson.css", "utf8")),
      READER: JSON.stringify(reader),
    },
  });
  rmSync("dist/site/lesson.css");
}
