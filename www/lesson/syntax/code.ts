/** Blocks of code: their colours, and the flags after the language that Luogu and MkDocs read. */

import highlighter from "highlight.js/lib/core";
import cpp from "highlight.js/lib/languages/cpp";
import java from "highlight.js/lib/languages/java";
import python from "highlight.js/lib/languages/python";
import type { MarkdownIt as Parser, Token } from "markdown-it";
import { withoutAnswer } from "../../shared/answer.js";
import { isPuzzle } from "../../shared/puzzle.js";

for (const [name, language] of Object.entries({ cpp, java, python })) {
  highlighter.registerLanguage(name, language);
}
highlighter.registerAliases("c", { languageName: "cpp" });

/** The value of `name=VALUE` or `name="VALUE"` in `info`, which is empty if only the name is there. */
function flag(info: string, name: string): string | undefined {
  const found = new RegExp(`[\\s{](?:${name})(?:="([^"]*)"|=([^\\s}]*)|(?![^\\s}]))`).exec(info);
  return found ? (found[1] ?? found[2] ?? "") : undefined;
}

/** The lines of coloured `html`. A colour that runs over a line's end is closed, and opened again. */
function linesOf(html: string): string[] {
  const open: string[] = [];
  return html.split(/(?<=\n)/).map((line) => {
    const start = open.join("");
    for (const [tag] of line.matchAll(/<[^>]+>/g)) tag === "</span>" ? open.pop() : open.push(tag);
    return start + line + "</span>".repeat(open.length);
  });
}

/** The style sheet draws the numbers, so they are not copied with the code. */
function withLines(html: string, firstNumber: number | null, marked: string): string {
  const ranges = [...marked.slice(0, 200).matchAll(/(\d+)(?:-(\d+))?/g)];
  const lines = linesOf(html).map((line, index) => {
    const isMarked = ranges.some(
      ([, from, to = from]) => Number(from) <= index + 1 && index < Number(to),
    );
    const tag = isMarked ? "mark" : "span";
    return `<${tag} data-row="${firstNumber === null ? "" : firstNumber + index}">${line}</${tag}>`;
  });
  return lines.join("");
}

export function code(parser: Parser): void {
  const { escapeHtml, unescapeAll } = parser.utils;
  parser.renderer.rules.fence = (tokens, index) => {
    const token = tokens[index] as Token;
    const info = unescapeAll(token.info).trim();
    const [language = ""] = info.split(/[\s{]/, 1);
    // A puzzle's fence comes here only from where no board can be, such as a footnote.
    const text = isPuzzle(language) ? withoutAnswer(token.content) : token.content;
    let html = highlighter.getLanguage(language)
      ? highlighter.highlight(text, { language }).value
      : escapeHtml(text);
    const [numbers, marked] = [flag(info, "line-numbers|linenums"), flag(info, "lines|hl_lines")];
    const firstNumber = numbers === undefined ? null : Number(/^\d{1,6}/.exec(numbers)?.[0] ?? 1);
    if (firstNumber !== null || marked) html = withLines(html, firstNumber, marked ?? "");
    const title = flag(info, "title");
    const caption = title ? ` data-title="${escapeHtml(title)}"` : "";
    return `<pre data-line="${(token.map?.[0] ?? 0) + 1}"${caption} tabindex="0"><code>${html}</code></pre>\n`;
  };
}
