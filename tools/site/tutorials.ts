/** Writes the tutorials: `www/tutorials/PUZZLE.LANG.md` becomes `learn/PUZZLE-LANG.html`. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { Marked, type Tokens } from "marked";
import type { Lang } from "../../www/shared/lang.js";
import type { Puzzle } from "../../www/shared/link.js";
import { pageName, renderTutorial } from "../../www/tutorials/template.js";
import { bundle } from "../bundle.js";

const SOURCE = "www/tutorials";
const TARGET = "dist/site/learn";

const read = (name: string) => readFileSync(`${SOURCE}/${name}`, "utf8");

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** Replaces each `{{name}}` in `text`. */
function fill(text: string, values: Record<string, string>): string {
  return text.replace(/\{\{([\w-]+)\}\}/g, (_, name: string) => {
    const value = values[name];
    if (value === undefined) throw new Error(`${SOURCE}: nothing is named {{${name}}}`);
    return value;
  });
}

/** The boards and programs of a tutorial as HTML, by name. `statues.figures.md` has the format. */
function figures(puzzle: Puzzle, lang: Lang): Record<string, string> {
  const tokens = new Marked().lexer(read(`${puzzle}.figures.md`));
  const fences = tokens.filter((token): token is Tokens.Code => token.type === "code");
  const texts: Record<string, string> = {};
  const html: Record<string, string> = {};
  for (const fence of fences) {
    const [kind, name = "", ...rest] = (fence.lang ?? "").split(" ");
    const [, lender, attributes] = /^(?:of="(.*?)" ?)?(.*)/.exec(rest.join(" ")) ?? [];
    const own = fence.text.replace(/\/\/ (.*) \| (.*)/g, lang === "en" ? "// $1" : "// $2");
    const text = lender ? fill(`{{${lender}}}`, texts) : escapeHtml(own);
    texts[name] = text;
    html[name] =
      kind === "cpp"
        ? `<pre id="${name}" tabindex="0"><code>${text.replace(/\/\/ .*/g, "<i>$&</i>")}</code></pre>`
        : `<${kind} id="${name}" ${attributes} playground="../index.html">\n${text}\n</${kind}>`;
  }
  return html;
}

function page(puzzle: Puzzle, lang: Lang): string {
  const prose = new Marked().parse(read(`${puzzle}.${lang}.md`), { async: false });
  const unwrapped = prose.replace(/<p>(\{\{[\w-]+\}\})<\/p>/g, "$1");
  return renderTutorial(puzzle, lang, fill(unwrapped, figures(puzzle, lang)));
}

export async function buildTutorials(): Promise<void> {
  mkdirSync(TARGET, { recursive: true });
  for (const puzzle of ["statues", "capture"] as const) {
    for (const lang of ["en", "zh"] as const) {
      writeFileSync(`${TARGET}/${pageName(puzzle, lang)}`, page(puzzle, lang));
    }
  }
  await bundle(`${SOURCE}/main.ts`, `${TARGET}/tutorial.js`);
}
