/** A trace's listing, with the lines of the step on show marked. */

import { html, nothing } from "lit";
import type { CodeLanguage, Method, StepView } from "../../../../build/engine/core.js";
import type { Control } from "../../../board/control.js";
import { LISTINGS } from "./listings.js";
import * as words from "./words.js";

const NAMES: Record<CodeLanguage, string> = { cpp: "C++", python: "Python" };
/** In a group, so that `split` keeps each keyword, at an odd index. */
const KEYWORD = /\b(bool|const|continue|def|for|if|in|int|return|using|while)\b/;

const colour = (line: string) =>
  line.split(KEYWORD).map((piece, index) => (index % 2 ? html`<b>${piece}</b>` : piece));

export interface Code {
  method: Method;
  language: CodeLanguage;
  /** The step on show, once it has come for this language. */
  view: StepView | undefined;
  /** Whether the board has the corners that the listings are written for. */
  fits: boolean;
  choose(language: CodeLanguage): void;
}

export function renderCode({ say, lang }: Control, { method, language, view, fits, choose }: Code) {
  const renderLanguage = ([id, name]: [string, string]) =>
    html`<button aria-pressed=${id === language} @click=${() => choose(id as CodeLanguage)}>${name}</button>`;
  const renderLine = (line: string, index: number) => {
    const [, count] = view?.lines?.pruning.find(([number]) => number === index + 1) ?? [];
    const isCurrent = view?.lines?.current === index + 1;
    return html`<li aria-current=${isCurrent ? "step" : nothing} data-pruned=${count ? `×${count}` : nothing}><code>${colour(line)}</code></li>`;
  };
  const help = fits ? [words.CODE_KEYS[method], words.PRUNED_KEY] : [words.OTHER_CORNERS];
  return html`
    <div class=code part=code role=group aria-label=${say(words.CODE, say(words.METHODS[method]))}>
      <div class=languages><samp>${view?.values}</samp>${Object.entries(NAMES).map(renderLanguage)}</div>
      <div class=statements>
        <ol translate=no>${LISTINGS[method][language].trimEnd().split("\n").map(renderLine)}</ol>
      </div>
      <p class=help>${help.map((it) => say(it)).join(lang === "zh" ? "" : " ")}</p>
    </div>`;
}
