/** A mode's controls with its help line, and the text pane. */

import { html, nothing } from "lit/html.js";
import type { Controller } from "../controller.js";
import type { Tool } from "../description.js";
import * as words from "../words.js";

function renderTool(board: Controller, tool: Tool) {
  const { say } = board;
  const name = say(tool.name);
  if (tool.kind === "button") {
    // A button that is disabled outright would drop the keyboard's focus, and could not say why.
    return html`<button part=tool aria-pressed=${tool.pressed ?? nothing} aria-disabled=${tool.disabled || nothing}
      @click=${() => tool.run()}>${name}</button>`;
  }
  if (tool.kind === "number") {
    const change = (event: Event) => {
      const input = event.target as HTMLInputElement;
      const typed = input.valueAsNumber;
      const value = Math.max(
        tool.min,
        Math.min(Math.round(input.value ? typed : tool.value), tool.max),
      );
      input.valueAsNumber = value;
      tool.set(value);
      if (value !== typed) board.refuse(() => say(words.RANGE, tool.min, tool.max));
    };
    return html`<label>${name}<input part=tool type=number min=${tool.min} max=${tool.max} .value=${`${tool.value}`} @change=${change}></label>`;
  }
  const change = (event: Event) => tool.set(Number((event.target as HTMLSelectElement).value));
  const renderSize = (size: number) =>
    html`<option value=${size} .selected=${size === tool.value}>${size}\u00d7${size}</option>`;
  return html`<select part=tool aria-label=${name} title=${name} @change=${change}>${tool.usual.map(renderSize)}
    <optgroup label=${say(words.RARE_SIZES)}>${tool.rare.map(renderSize)}</optgroup></select>`;
}

/** With `isBare`, there is only Reset, and a reason when a click is refused. */
export function renderTools(board: Controller, isBare = false) {
  const { help, resetTool } = board;
  const tools = isBare ? [] : board.tools;
  if (tools.length === 0 && !resetTool && !help.isRefusal) return nothing;
  const line = help.isRefusal ? "help refusal" : "help";
  return html`
    <div class=tools part=tools>
      <div class=buttons part=buttons>
        <fieldset ?disabled=${board.isStuck}>${tools.map((tool) => renderTool(board, tool))}</fieldset>
        ${resetTool && renderTool(board, resetTool)}
      </div>
      <p class=${line} part=${line}
        aria-live=${help.isRefusal ? "polite" : "off"}>${help.text}</p>
    </div>`;
}

export function renderTextPane(board: Controller) {
  const input = (event: Event) => {
    const area = event.target as HTMLTextAreaElement;
    const caret = board.type(area.value, area.selectionEnd, !!(event as InputEvent).isComposing);
    if (area.value === board.text) return;
    area.value = board.text;
    area.setSelectionRange(caret, caret);
  };
  return html`<textarea part=text rows=9 spellcheck=false autocapitalize=off aria-label=${board.say(words.TEXT)}
    .value=${board.text} @input=${input} @compositionend=${input}></textarea>`;
}
