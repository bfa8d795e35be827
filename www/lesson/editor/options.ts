/** The menu under a board in the editor: how the reader meets it. It sets the text's `//: options`. */

import { html, nothing } from "lit";
import { renderSwitch } from "../../page/choices.js";
import { renderMenu } from "../../page/menu.js";
import { renderMistakeSelect } from "../../page/mistake-select.js";
import { MISTAKE } from "../../page/words.js";
import type { Words } from "../../shared/lang.js";
import { isSet } from "../../shared/link.js";
import type { Figure } from "../figures.js";
import type { LessonEditor } from "./lesson-editor.js";
import * as words from "./words.js";

export function renderOptions(editor: LessonEditor, figure: Figure, number: number) {
  const { page } = editor.host;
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
  const rows = switches.map(([label, name, isOn, on, off]) =>
    renderSwitch(page, label, isOn, () => editor.setOptions(figure, { [name]: isOn ? off : on })),
  );
  const mistake = renderMistakeSelect(page, {
    name: MISTAKE,
    puzzle: figure.puzzle,
    chosen: has("mistake") ? textOptions.mistake : null,
    choose: (id) => editor.setOptions(figure, { mistake: id }),
  });
  const namesItsOwn = figure.board.presentation?.question === "counter-example";
  const start = () =>
    editor.setOptions(figure, { line: line || undefined, step: step ? `${step}` : undefined });
  return renderMenu(
    page.say(words.OPTIONS),
    [[[page.say(words.START_AT, step), start]]],
    html`<div role="group" aria-label=${page.say(words.OPTIONS_OF, number)}>${rows}${namesItsOwn ? nothing : mistake}</div>`,
  );
}
