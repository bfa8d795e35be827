/** Writes the tutorials: the lesson `www/tutorials/PUZZLE.LANG.md` becomes `learn/PUZZLE-LANG.html`. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { startMarkdown, toHtml } from "../../www/lesson/markdown.js";
import { LANG_TAGS, renderPage } from "../../www/lesson/page.js";
import { boardOf, pictureOf } from "../../www/markdown/fence.js";
import { htmlOf } from "../../www/markdown/markup.js";
import { LICENCES } from "../../www/page/words.js";
import { type Lang, say } from "../../www/shared/lang.js";
import { PUZZLES, type Puzzle } from "../../www/shared/puzzle.js";
import { LICENCES_FILE } from "../../www/shared/site.js";
import * as words from "../../www/tutorials/words.js";
import { bundle } from "../bundle.js";

const SOURCE = "www/tutorials";
const TARGET = "dist/site/learn";

const HEAD = `<link rel="icon" href="../icon.svg">
<link rel="manifest" href="../manifest.json">
<link rel="apple-touch-icon" href="../icon-192.png">
<link rel="stylesheet" href="reader.css">
<link rel="stylesheet" href="tutorial.css">
<script src="tutorial.js"></script>
<script defer src="../gridplay.js"></script>
<script defer src="reader.js"></script>`;

/** The board with its first picture, and what the reader's script would later say of its figure. */
function fillFigure(puzzle: Puzzle, text: string, lang: Lang) {
  const picture = pictureOf(puzzle, text, lang);
  if (typeof picture === "string") throw new Error(`A tutorial has a faulty board. ${picture}`);
  const { isCompact, question } = picture;
  const isNumbered = question && !(question === "verdict" && isCompact);
  return {
    attributes: (isCompact ? ' class="compact"' : "") + (isNumbered ? " data-numbered" : ""),
    board: htmlOf(boardOf(puzzle, text, picture, { hasLink: true, mayListen: true })),
  };
}

function page(puzzle: Puzzle, lang: Lang): string {
  const otherLang = lang === "en" ? "zh" : "en";
  const tag = LANG_TAGS[otherLang];
  const home = `../index.html?puzzle=${puzzle}&amp;lang=${lang}`;
  const playground = say(lang, words.PLAYGROUND);
  const others = PUZZLES.filter((other) => other !== puzzle).map(
    (other) => `<a class="card" href="${other}-${lang}.html">${say(lang, words.TITLES[other])}</a>`,
  );
  const markdown = readFileSync(`${SOURCE}/${puzzle}.${lang}.md`, "utf8");
  const lesson = toHtml(markdown, lang, (...board) => fillFigure(...board, lang));
  return renderPage({
    lang,
    title: `${say(lang, words.TITLES[puzzle])} · gridplay`,
    editor: `../index.html?lesson=${puzzle}-${lang}&lang=${lang}`,
    head: HEAD,
    header: `<header>
<a class="brand" href="${home}"><img src="../icon.svg" alt="">gridplay</a>
<span class="spacer"></span>
<a href="${home}">${playground}</a>
<a href="${puzzle}-${otherLang}.html" hreflang="${tag}" lang="${tag}">${say(otherLang, words.LANGUAGE)}</a>
</header>`,
    // A lesson's links start from the playground, and this page is one folder down.
    lesson: lesson.replaceAll('href="index.html', 'href="../index.html'),
    end: `<footer>${others.join("")}<a class="card" href="${home}">${playground}</a>
<a class="quiet" href="../${LICENCES_FILE}">${say(lang, LICENCES)}</a></footer>`,
  });
}

export async function buildTutorials(): Promise<void> {
  await startMarkdown();
  mkdirSync(TARGET, { recursive: true });
  for (const puzzle of PUZZLES) {
    for (const lang of ["en", "zh"] as const) {
      writeFileSync(`${TARGET}/${puzzle}-${lang}.html`, page(puzzle, lang));
    }
  }
  await bundle(`${SOURCE}/main.ts`, `${TARGET}/tutorial.js`);
}
