/** Where a puzzle comes from: the rules, the examples, a file, and the engine's games and puzzles. */

import { html } from "lit";
import { chooseFile } from "../../page/files.js";
import type { Words } from "../../shared/lang.js";
import { setSetting, setting } from "../../shared/preferences.js";
import { EXAMPLES, type Example, textOf } from "../examples.js";
import { openFiles } from "../files.js";
import type { Playground } from "../playground.js";
import * as words from "../words.js";
import { renderRules } from "./rules.js";

/** The other examples are folded away. */
const EXAMPLES_IN_VIEW = 3;

/** A fold stays as it was left. */
function renderFold(
  page: Playground,
  name: "examples" | "practice",
  label: Words,
  content: unknown,
) {
  const remember = ({ target }: Event) =>
    setSetting(name, (target as HTMLDetailsElement).open ? "open" : "");
  return html`
    <details class="fold" .open=${setting(name) === "open"} @toggle=${remember}>
      <summary>${page.say(label)}</summary>
      <div>${content}</div>
    </details>`;
}

export function renderPuzzles(page: Playground) {
  const { puzzle, board } = page;
  const { name, problem, practice } = words.PUZZLES[puzzle];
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
  const examples = EXAMPLES[puzzle].map(renderExample);
  const offers = page.later.render(({ OFFERS }) => OFFERS[puzzle].puzzles(page));
  const openFile = () => chooseFile((file) => openFiles(page, [file]));
  const more = html`
    <div class="row examples">${examples.slice(EXAMPLES_IN_VIEW)}</div>
    <button @click=${openFile}>${page.say(words.OPEN_FILE)}</button>`;
  return html`
    <section class="about">
      <h2>${page.say(name)} <small>${page.say(problem)}</small></h2>
      ${renderRules(page)}
      <a href="learn/${puzzle}-${page.lang}.html">${page.say(words.TUTORIAL)}</a>
    </section>
    <section class="first-examples">
      <h3>${page.say(words.EXAMPLES)}</h3>
      <div class="row examples">${examples.slice(0, EXAMPLES_IN_VIEW)}</div>
    </section>
    <div>
      ${renderFold(page, "examples", words.MORE_EXAMPLES, more)}
      ${renderFold(page, "practice", practice, offers)}
    </div>`;
}
