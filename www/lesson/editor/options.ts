/** The menu under a board in the editor: how the reader meets it. It sets the text's `//: options`. */

import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { Words } from "../../shared/lang.js";
import { isSet } from "../../shared/link.js";
import type { Figure } from "../figures.js";
import { renderMenu } from "./menu.js";
import type { Studio } from "./studio.js";
import * as words from "./words.js";

export function renderOptions(studio: Studio, figure: Figure, number: number) {
  const { page } = studio.host;
  const { textOptions, outline, isCompact, line, step } = figure.board;
  const has = (name: string) => isSet(name, textOptions[name] ?? null);
  /** Each has its state, and its option's value when on and when off. */
  const switches: [label: Words, name: string, isOn: boolean, on?: string, off?: string][] = [
    [words.PLAYABLE, "mode", textOptions.mode === "play", "play"],
    [
      words.COMPACT,
      "compact",
      isCompact,
      ...(outline?.isDiagram ? ([undefined, "false"] as const) : ([""] as const)),
    ],
    [words.HIDE_VERDICT, "hide-verdict", has("hide-verdict"), ""],
    [words.AUTOPLAY, "autoplay", has("autoplay"), ""],
  ];
  const renderSwitch = ([label, name, isOn, on, off]: (typeof switches)[number]) => {
    const flip = () => studio.setOptions(figure, { [name]: isOn ? off : on });
    return html`<label class="switch">
      <input type="checkbox" role="switch" .checked=${live(isOn)} @change=${flip} />${page.say(label)}
    </label>`;
  };
  const start = () =>
    studio.setOptions(figure, { line: line || undefined, step: step ? `${step}` : undefined });
  return renderMenu(
    page.say(words.OPTIONS),
    [[[page.say(words.START_AT, step), start]]],
    html`<div role="group" aria-label=${page.say(words.OPTIONS_OF, number)}>${switches.map(renderSwitch)}</div>`,
  );
}
