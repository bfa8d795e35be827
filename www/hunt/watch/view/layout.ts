/** The fields in which the guess of how a grid lies on the board is corrected. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Words } from "../../../shared/lang.js";
import { isCollection } from "../replay/entries.js";
import { type Axes, axesOf, type Grid } from "../replay/grid.js";
import type { LayerChoice, Picture } from "../replay/picture.js";
import * as words from "../words.js";
import type { View } from "./view.js";

function renderMenu<Choice>(
  label: string,
  choices: [Choice, string][],
  isChosen: (choice: Choice) => boolean,
  choose: (choice: Choice) => void,
) {
  const change = ({ target }: Event) =>
    choose((choices[(target as HTMLSelectElement).selectedIndex] as [Choice, string])[0]);
  return html`<label><span>${label}</span><select aria-label=${label} @change=${change}>
    ${choices.map(([choice, text]) => html`<option .selected=${live(isChosen(choice))}>${text}</option>`)}
  </select></label>`;
}

function renderAxes(view: View, grid: Grid) {
  const { rank, layout, shape } = grid;
  const nameOf = ({ row, col, layer }: Axes) => {
    const roles = new Map([
      [row, words.ROW],
      [col, words.COLUMN],
      [layer, words.LAYER_INDEX],
    ]);
    const names = Array.from({ length: rank }, (_, at) => view.say(roles.get(at) ?? ["…", "…"]));
    return isCollection(shape) ? `(${names.join(", ")})` : `[${names.join("][")}]`;
  };
  return renderMenu(
    view.say(words.INDICES),
    axesOf(rank).map((axes): [Axes, string] => [axes, nameOf(axes)]),
    ({ row, col, layer }) => row === layout.row && col === layout.col && layer === layout.layer,
    (axes) => view.act(() => view.replay.correct(grid, axes)),
  );
}

function renderLayers(view: View, grid: Grid, { layer, layers }: Picture) {
  const { replay, say } = view;
  const chosen = replay.layerChoice(grid);
  // A chosen layer stays on offer while the grid lacks it.
  const numbers = new Set(typeof chosen === "number" ? [...layers, chosen] : layers);
  const choices: [LayerChoice, string][] = [
    ["changed", say(chosen === "changed" ? words.CHANGED_LAYER : words.FOLLOW_LAYER, layer ?? 0)],
    ["all", say(words.ALL_LAYERS)],
    ...[...numbers].map((it): [number, string] => [it, `${it}`]),
  ];
  const choose = (choice: LayerChoice) => view.act(() => replay.chooseLayer(grid, choice));
  return renderMenu(say(words.LAYER), choices, (it) => it === chosen, choose);
}

export function renderLayout(view: View, grid: Grid, picture: Picture) {
  const renderOrigin = (name: "firstRow" | "firstCol", label: Words) => {
    const input = ({ target }: Event) => {
      const index = (target as HTMLInputElement).valueAsNumber;
      if (Number.isInteger(index)) view.act(() => view.replay.correct(grid, { [name]: index }));
    };
    return html`<label><span>${view.say(label)}</span>
      <input type="number" .value=${`${grid.layout[name]}`} @input=${input}></label>`;
  };
  return html`
    <div class="layout">
      ${renderAxes(view, grid)}
      ${renderOrigin("firstRow", words.FIRST_ROW)} ${renderOrigin("firstCol", words.FIRST_COLUMN)}
      ${grid.layout.layer === null ? nothing : renderLayers(view, grid, picture)}
    </div>`;
}
