/** The page around a tutorial. The build fills it in. */

import { type Lang, say } from "../shared/lang.js";
import type { Puzzle } from "../shared/link.js";
import * as words from "./words.js";

const TAGS: Record<Lang, string> = { en: "en", zh: "zh-Hans" };

export function pageName(puzzle: Puzzle, lang: Lang): string {
  return `${puzzle}-${lang}.html`;
}

/** A whole page, with `content` as its HTML. */
export function renderTutorial(puzzle: Puzzle, lang: Lang, content: string): string {
  const otherPuzzle = puzzle === "statues" ? "capture" : "statues";
  const otherLang = lang === "en" ? "zh" : "en";
  const otherTag = TAGS[otherLang];
  const playground = say(lang, words.PLAYGROUND);
  const home = `../index.html?puzzle=${puzzle}&amp;lang=${lang}`;
  return `<!doctype html>
<html lang="${TAGS[lang]}">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${say(lang, words.TITLES[puzzle])} · gridplay</title>
    <link rel="icon" href="../icon.svg">
    <link rel="stylesheet" href="tutorial.css">
    <script src="tutorial.js"></script>
    <script defer src="../gridplay.js"></script>
  </head>
  <body>
    <header>
      <a class="brand" href="${home}"><img src="../icon.svg" alt="">gridplay</a>
      <span class="spacer"></span>
      <a href="${home}">${playground}</a>
      <a href="${pageName(puzzle, otherLang)}" hreflang="${otherTag}" lang="${otherTag}">${say(otherLang, words.LANGUAGE)}</a>
    </header>
    <main>${content}</main>
    <footer>
      <a class="card" href="${pageName(otherPuzzle, lang)}">${say(lang, words.TITLES[otherPuzzle])}</a>
      <a class="card" href="${home}">${playground}</a>
    </footer>
  </body>
</html>
`;
}
