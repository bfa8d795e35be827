/** Where a puzzle comes from: the rules, the examples, and the engine's games and puzzles. */

import { html } from "lit";
import { LICENCES } from "../../page/words.js";
import { LICENCES_FILE } from "../../shared/site.js";
import { OFFERS } from "../computer/index.js";
import { EXAMPLES, type Example, textOf } from "../examples.js";
import type { Playground } from "../playground.js";
import * as words from "../words.js";

export function renderPuzzles(page: Playground) {
  const { puzzle, board } = page;
  const { name, problem, rules } = words.PUZZLES[puzzle];
  const renderExample = (example: Example) => {
    const text = textOf(example, page.lang);
    const open = () => {
      page.openText(puzzle, text, true);
      page.turnToBoard();
    };
    return html`<button aria-pressed=${text === board.value} @click=${open}>
      ${page.say(example.name, example.sample ?? 0)}
    </button>`;
  };
  return html`
    <section class="about">
      <h2>${page.say(name)} <small>${page.say(problem)}</small></h2>
      <details ?open=${puzzle === "statues"}>
        <summary>${page.say(words.RULES)}</summary>
        ${rules.map((rule) => html`<p>${page.say(rule)}</p>`)}
      </details>
      <a href="learn/${puzzle}-${page.lang}.html">${page.say(words.TUTORIAL)}</a>
    </section>
    <section>
      <h3>${page.say(words.EXAMPLES)}</h3>
      <div class="row examples">
        ${EXAMPLES[puzzle].map(renderExample)}
      </div>
    </section>
    ${OFFERS[puzzle].puzzles(page)}
    <a class="quiet" href=${LICENCES_FILE} target="_blank">${page.say(LICENCES)}</a>`;
}
