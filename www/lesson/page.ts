/** A lesson as a page of its own: a tutorial, or the offline file. `page-script.ts` runs in it. */

import { escapeHtml } from "../publish/snippets.js";
import { type Lang, say } from "../shared/lang.js";
import * as words from "./words.js";

export const LANG_TAGS: Record<Lang, string> = { en: "en", zh: "zh-Hans" };

export interface LessonPage {
  lang: Lang;
  title: string;
  /** The address that opens the lesson in the editor, if it has one. */
  editor: string | null;
  /** These are HTML. `end` follows the lesson. */
  head: string;
  header: string;
  lesson: string;
  end: string;
}

export function renderPage({ lang, title, editor, head, header, lesson, end }: LessonPage): string {
  const edit = `<a href="${escapeHtml(editor ?? "")}">${say(lang, words.OPEN_IN_EDITOR)}</a>`;
  // The script's buttons take the place of these, so the lesson does not move when they come.
  const room = [words.PRINT, words.WITH_ANSWERS, words.WORKSHEET].map(
    (name) => `<button class="bare room">${say(lang, name)}</button>`,
  );
  return `<!doctype html>
<html lang="${LANG_TAGS[lang]}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
${head}
</head>
<body class="lesson-page">
${header}
<main>
<div class="lesson-actions">${editor ? edit : ""}${room.join("")}</div>
<article class="lesson">
${lesson}</article>
</main>
${end}
</body>
</html>
`;
}
