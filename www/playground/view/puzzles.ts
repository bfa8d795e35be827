/** Where a puzzle comes from: the rules, the examples, and the engine's games and puzzles. */

import { html } from "lit";
import { OFFERS } from "../computer/index.js";
import { EXAMPLES } from "../examples.js";
import type { Playground } from "../playground.js";
import * as words from "../words.js";

function tutorialOf({ puzzle, lang }: Playground): string {
  return `learn/${puzzle}-${lang}.html`;
}

export function renderPuzzles(page: Playground) {
  const { puzzle, board } = page;
  const { name, problem, rules } = words.PUZZLES[puzzle];
  const open = (text: string) => {
    page.openText(puzzle, text, true);
    page.turnToBoard();
  };
  return html`
    <section class="about">
      <h2>${page.say(name)} <small>${page.say(problem)}</small></h2>
      <details ?open=${puzzle === "statues"}>
        <summary>${page.say(words.RULES)}</summary>
        ${rules.map((rule) => html`<p>${page.say(rule)}</p>`)}
      </details>
      <a href=${tutorialOf(page)}>${page.say(words.TUTORIAL)}</a>
    </section>
    <section>
      <h3>${page.say(words.EXAMPLES)}</h3>
      <div class="row examples">
        ${EXAMPLES[puzzle].map(
          ({ name, sample = 0, text }) => html`
            <button aria-pressed=${text === board.value} @click=${() => open(text)}>
              ${page.say(name, sample)}
            </button>`,
        )}
      </div>
    </section>
    ${OFFERS[puzzle].puzzles(page)}`;
}
