/** Beside the board: the rules, the examples, and what to show. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Words } from "../../shared/lang.js";
import { EXAMPLES } from "../examples.js";
import type { Panel, Playground } from "../playground.js";
import { scrollToBoard } from "../scroll.js";
import * as words from "../words.js";

export function renderAbout(page: Playground) {
  const { name, problem, rules, engine } = words.PUZZLES[page.puzzle];
  const renderPanelLink = (panel: Panel, label: Words) => {
    const show = (event: Event) => {
      event.preventDefault();
      page.revealPanel(panel);
    };
    return html`<a href="?puzzle=${page.puzzle}&panel=${panel}" @click=${show}>${page.say(label)}</a>`;
  };
  return html`
    <section class="about">
      <h1>${page.say(name)} <small>${page.say(problem)}</small></h1>
      <ul>
        ${rules.map((rule) => html`<li>${page.say(rule)}</li>`)}
      </ul>
      <a href="learn/${page.puzzle}-${page.lang}.html">${page.say(words.TUTORIAL)}</a>
      ${renderPanelLink("engine", engine)} ${renderPanelLink("bugs", words.FIND_MY_BUG)}
    </section>`;
}

function renderSwitch(page: Playground, name: Words, isOn: boolean, toggle: () => void) {
  return html`
    <label class="switch">
      <input type="checkbox" role="switch" .checked=${live(isOn)} @change=${toggle} />
      ${page.say(name)}
    </label>`;
}

export function renderOptions(page: Playground) {
  const { puzzle, board } = page;
  const shown: readonly string[] = board.overlayNames;
  const renderOverlay = ([name, label]: [string, Words]) =>
    renderSwitch(page, label, shown.includes(name), () => {
      const others = shown.filter((other) => other !== name);
      page.setOptions({ overlays: (shown.includes(name) ? others : [...shown, name]).join(" ") });
    });
  const openExample = (text: string) => {
    page.openText(puzzle, text, true);
    scrollToBoard(page);
  };
  const allowsJumps = board.hasAttribute("allow-jumps");
  const toggleJumps = () => page.setOptions({ "allow-jumps": allowsJumps ? undefined : "" });

  return html`
    <section class="options">
      <div>
        <h2>${page.say(words.EXAMPLES)}</h2>
        <div class="row examples">
          ${EXAMPLES[puzzle].map(
            ({ name, sample = 0, text }) => html`
              <button aria-pressed=${text === board.value} @click=${() => openExample(text)}>
                ${page.say(name, sample)}
              </button>`,
          )}
        </div>
      </div>
      <div>
        <h2>${page.say(words.SHOW)}</h2>
        ${Object.entries(words.OVERLAYS[puzzle]).map(renderOverlay)}
      </div>
      ${
        puzzle === "capture"
          ? html`<div>
              <h2>${page.say(words.RULE)}</h2>
              ${renderSwitch(page, words.ALLOW_JUMPS, allowsJumps, toggleJumps)}
            </div>`
          : nothing
      }
    </section>`;
}
