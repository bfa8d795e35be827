/** The files that a lesson goes out as. */

import { strToU8, zipSync } from "fflate";
import { runEngine } from "../../page/engine.js";
import { fileNameOf } from "../../page/files.js";
import { isLocal } from "../../publish/address.js";
import { loadSources } from "../../publish/file.js";
import { noticesComment } from "../../publish/notices.js";
import { toGif } from "../../shared/gif.js";
import type { Task } from "../../shared/job.js";
import { toPng } from "../../shared/raster.js";
import { clean } from "../clean.js";
import { setFormulas } from "../formulas.js";
import { htmlWithinLimits } from "../limits.js";
import { linkTo } from "../link.js";
import { renderPage } from "../page.js";
import { ON_LINE } from "../words.js";
import type { LessonEditor } from "./lesson-editor.js";
import * as words from "./words.js";

/** Put in by `tools/site/lessons.ts`. The script is fit to stand inside `<script>`. */
declare const READER: { script: string; styles: string };

const reader = READER;

/** Should anything slip through `clean`, the offline file still makes no request but for a picture. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; style-src 'unsafe-inline'; font-src data:; img-src data: http: https:; connect-src data:";

/** `unzip` takes the names in a zip from DOS for a code page, although they are marked as UTF-8. */
const FROM_UNIX = { os: 3, attrs: 0o100644 * 2 ** 16 };

const fileName = ({ host, title }: LessonEditor) =>
  host.page.fileName || fileNameOf(title) || "lesson";

/** The Markdown with the line ends of the file that it came from. */
function markdownOf({ source, host }: LessonEditor): string {
  const isCrlf = host.openRecord.visit.state.options["line-ends"] === "crlf";
  return isCrlf ? source.text.replaceAll("\n", "\r\n") : source.text;
}

export function saveMarkdown(editor: LessonEditor): void {
  const file = new Blob([markdownOf(editor)], { type: "text/markdown" });
  editor.host.page.download(`${fileName(editor)}.md`, file);
}

export async function saveOffline(editor: LessonEditor): Promise<void> {
  const { page, baseUrl } = editor.host;
  const { text } = editor.source;
  const lesson = document.createElement("article");
  lesson.append(clean(htmlWithinLimits(text, page.lang)));
  const [sources, isSet] = await Promise.all([loadSources(), setFormulas(lesson), editor.draw()]);
  if (!sources || !isSet) throw new Error(page.say(words.NO_SCRIPTS));
  for (const link of lesson.querySelectorAll<HTMLAnchorElement>("a[target]")) {
    if (link.protocol === location.protocol)
      link.href = new URL(link.getAttribute("href") ?? "", baseUrl).href;
  }
  const needsEngine = editor.reader.figures.some(({ board }) => board.needsEngine);
  const scripts = [...(needsEngine ? [sources.engine] : []), sources.elements, reader.script];
  const formulas = lesson.querySelector(".katex") ? globalThis.gridplayFormulas?.styles : "";
  const names = [
    ...["gridplay.js", "learn/reader.js", "learn/reader.css"],
    ...(needsEngine ? ["gridplay-engine.js"] : []),
    ...(formulas ? ["formulas.js"] : []),
  ];
  const notices = noticesComment(sources.licences, names);
  const file = renderPage({
    lang: page.lang,
    title: editor.title,
    editor: isLocal(baseUrl) ? null : await linkTo(text, `${baseUrl}?view=write`),
    head: `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n<style>${reader.styles}${formulas}</style>`,
    header: "",
    lesson: lesson.innerHTML,
    end: [...scripts.map((script) => `<script>${script}</script>`), notices].join("\n"),
  });
  page.download(`${fileName(editor)}.html`, new Blob([file], { type: "text/html" }));
}

/** The Markdown with a picture in place of each board, zipped with the pictures. Luogu's are PNG. */
export async function savePictures(
  editor: LessonEditor,
  format: "png" | "gif" | "svg" | "luogu",
  task: Task,
) {
  const { page } = editor.host;
  const { signal } = task;
  const name = fileName(editor);
  const markdown = markdownOf(editor);
  const request =
    format === "luogu"
      ? runEngine("lesson_for_luogu", [markdown, name, page.lang], { signal })
      : runEngine("lesson_pictures", [markdown, name, format, page.lang], { signal });
  const lesson = await request.catch((error) => {
    throw error.line ? new Error(page.say(ON_LINE, error.line, error.message)) : error;
  });
  const files = { [`${name}.md`]: strToU8(lesson.markdown) };
  for (const [done, { file, frames }] of lesson.pictures.entries()) {
    const svg = frames[0]?.svg ?? "";
    const makers = {
      svg: () => new Blob([svg]),
      png: () => toPng(svg),
      luogu: () => toPng(svg),
      gif: () => toGif(frames, { signal }),
    };
    files[file] = new Uint8Array(await (await makers[format]()).arrayBuffer());
    signal.throwIfAborted();
    task.report((done + 1) / lesson.pictures.length);
  }
  page.download(`${name}.zip`, new Blob([zipSync(files, FROM_UNIX)], { type: "application/zip" }));
  const [warning] = lesson.warnings;
  if (warning) page.notify(ON_LINE, "problem", warning.line, warning.message);
}
