/** What the engine adds to a board on paper: a mistake beside the right outcome, and a question's words. */

import { html, nothing } from "lit/html.js";
import { loadedEngine } from "../board/engine.js";
import type { Figure } from "./figures.js";
import { inlineSheet } from "./printed-sheet.js";
import { sayHere } from "./reader.js";

type Source = Pick<Figure, "puzzle" | "text">;

/** It has started if any board of the lesson has asked for it, and has had a moment to load it. */
const core = () => loadedEngine()?.local.core;

const lang = () => document.documentElement.lang;

/** What `render` makes, or else the engine's reason why it cannot. */
function orRefusal(render: () => unknown): unknown {
  try {
    return render();
  } catch (error) {
    return html`<p>${(error as Error).message}</p>`;
  }
}

/** What a challenge or a counter-example asks. */
export function promptOf({ puzzle, text }: Source): string | undefined {
  return core()?.question_prompt(text, { puzzle, options: {}, lang: lang() });
}

/** The name of the mistake `id`, and what it is. */
export function renderMistake({ puzzle }: Source, id: string) {
  return orRefusal(() => {
    const mistake = core()?.mistake_named(puzzle, id, lang());
    return mistake ? html`<p><b>${mistake.name}</b>${mistake.explanation}</p>` : nothing;
  });
}

/** Both programs at their key steps, or `null` if that cannot be drawn. It tells any secret. */
export function sheetOf({ puzzle, text }: Source): unknown {
  const options = { authoring: "", "hide-verdict": "false", theme: "light" };
  try {
    const sheet = core()?.contrast_sheet(text, { puzzle, options, lang: lang() });
    if (!sheet) return null;
    // Three boards fill the width of a page. Fewer are no larger, and more shrink to fit.
    return html`<p>${sheet.summary}</p>${inlineSheet(sheet.svg, 0.85)}`;
  } catch {
    return null;
  }
}

/** The answer to a counter-example: the smallest one, and what both programs make of it. */
export function smallestOf({ puzzle, text }: Source, id: string) {
  const [input, size] = loadedEngine()?.smallest[puzzle][id.toLowerCase()] ?? [];
  if (!size) return nothing;
  const answer = input && core()?.with_input(text, input);
  return html`<p>${sayHere(size)}</p>
    ${input && puzzle === "capture" ? html`<p class="input">${input.trim().replaceAll("\n", " / ")}</p>` : nothing}
    ${answer ? sheetOf({ puzzle, text: answer }) : nothing}`;
}
