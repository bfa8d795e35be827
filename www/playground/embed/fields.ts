/** The dialog's settings, as form fields. Each form shows only those that it can carry. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { renderMistakeSelect } from "../../page/mistake-select.js";
import { MISTAKE } from "../../page/words.js";
import type { Words } from "../../shared/lang.js";
import type { Options } from "../../shared/link.js";
import { isEngineOverlay } from "../../shared/overlays.js";
import { ALLOW_JUMPS, OVERLAYS } from "../words.js";
import type { EmbedDialog } from "./dialog.js";
import type { Settings } from "./settings.js";
import * as words from "./words.js";

export const typed = (event: Event) => (event.target as HTMLInputElement).value;

/** Makes the fields of one rendering. */
class Fields {
  readonly #dialog: EmbedDialog;

  constructor(dialog: EmbedDialog) {
    this.#dialog = dialog;
  }

  #labelled(name: Words, control: unknown) {
    return html`<label class="field"><span>${this.#dialog.page.say(name)}</span>${control}</label>`;
  }

  select(name: Words, choices: Record<string, Words>, chosen: string, set: (it: string) => void) {
    const options = Object.entries(choices).map(
      ([value, label]) =>
        html`<option value=${value} .selected=${live(value === chosen)}>${this.#dialog.page.say(label)}</option>`,
    );
    const select = html`<select @change=${(event: Event) => set(typed(event))}>${options}</select>`;
    return this.#labelled(name, select);
  }

  /** A choice for an option of the board, where `""` leaves the option out. */
  option(name: Words, key: keyof Options, choices: Record<string, Words>) {
    const dialog = this.#dialog;
    const set = (value: string) => dialog.setOptions({ [key]: value || undefined });
    return this.select(name, choices, dialog.settings.options[key] ?? "", set);
  }

  step(name: Words, key: "step" | "first" | "last") {
    const dialog = this.#dialog;
    const end = dialog.preview.layer.lastStep ?? dialog.preview.overview?.lastStep;
    const set = (event: Event) => {
      const step = Math.max(0, Math.min(Math.trunc(Number(typed(event))), end ?? 0));
      dialog.change({ [key]: typed(event) === "" && key === "last" ? null : step });
    };
    const value = `${dialog.settings[key] ?? ""}`;
    return this.#labelled(
      name,
      html`<input type="number" min="0" max=${end ?? nothing} placeholder=${end ?? nothing}
        .value=${dialog.isBusy ? live(value) : value} @change=${set} />`,
    );
  }

  line() {
    const { preview, settings } = this.#dialog;
    if (!preview.outline?.hasSideLines) return nothing;
    const names = [
      settings.options.line,
      ...(preview.moves()?.rows ?? []).map(({ place }) => place.line),
    ];
    const lines = names.flatMap((name): [string, Words][] => (name ? [[name, [name, name]]] : []));
    return this.option(words.LINE, "line", {
      "": words.MAIN_LINE,
      ...Object.fromEntries(lines.sort()),
    });
  }

  mistake() {
    const dialog = this.#dialog;
    if (dialog.question === "counter-example") return nothing;
    return renderMistakeSelect(dialog.page, {
      name: MISTAKE,
      puzzle: dialog.state.puzzle,
      chosen: dialog.settings.options.mistake,
      choose: (mistake) => dialog.setOptions({ mistake }),
    });
  }

  title() {
    const dialog = this.#dialog;
    const set = (event: Event) => dialog.change({ title: typed(event) });
    const input = html`<input maxlength="200" placeholder=${dialog.preview.outline?.title || nothing}
      .value=${live(dialog.settings.title)} @input=${set} />`;
    return this.#labelled(words.TITLE, input);
  }

  check(name: Words, isOn: boolean, toggle: () => void) {
    return html`<label><input type="checkbox" .checked=${live(isOn)} @change=${toggle} />${this.#dialog.page.say(name)}</label>`;
  }

  flag(name: Words, key: keyof Options) {
    const isOn = this.#dialog.settings.options[key] !== undefined;
    return this.check(name, isOn, () => this.#dialog.setOptions({ [key]: isOn ? undefined : "" }));
  }

  setting(
    name: Words,
    key: "linksBack" | "pictured" | "seals" | "resizes" | "notes" | "answers" | "search",
  ) {
    const isOn = this.#dialog.settings[key];
    return this.check(name, isOn, () => this.#dialog.change({ [key]: !isOn }));
  }

  overlays() {
    const dialog = this.#dialog;
    const shown: readonly string[] = dialog.preview.overlayNames;
    const isHidden = dialog.isSecret;
    const hasNone = isHidden || dialog.preview.presentation?.showsSearch;
    if (hasNone && dialog.settings.form === "picture") return nothing;
    const offered = Object.entries(OVERLAYS[dialog.state.puzzle]).filter(
      ([name]) => dialog.settings.form !== "picture" || !isEngineOverlay(name),
    );
    const checks = offered.map(([name, label]) => {
      const isOn = shown.includes(name);
      const next = isOn ? shown.filter((other) => other !== name) : [...shown, name];
      return this.check(label, isOn, () => dialog.setOptions({ overlays: next.join(" ") }));
    });
    const legend = dialog.page.say(isHidden ? words.SHOW_LATER : words.SHOW);
    return html`<fieldset><legend>${legend}</legend>${checks}</fieldset>`;
  }
}

function pictureFields(dialog: EmbedDialog, fields: Fields) {
  const { kind, stepMs } = dialog.settings;
  const setKind = (value: string) => dialog.change({ kind: value as Settings["kind"] });
  const setPace = (value: string) => dialog.change({ stepMs: Number(value) });
  if (dialog.asks) return nothing;
  if (dialog.isSecret) return html`${fields.line()}${fields.step(words.STEP, "step")}`;
  const steps =
    kind === "step"
      ? fields.step(words.STEP, "step")
      : html`${fields.step(words.FIRST, "first")}${fields.step(words.LAST, "last")}`;
  // A search is pictured at the step on screen, or by its key steps.
  return html`
    ${fields.select(words.KIND, words.KINDS, kind, setKind)}
    ${dialog.preview.presentation?.showsSearch ? nothing : [fields.line(), steps]}
    ${kind === "animation" ? fields.select(words.PACE, words.PACES, `${stepMs}`, setPace) : nothing}`;
}

export function renderFields(dialog: EmbedDialog) {
  const fields = new Fields(dialog);
  const { form } = dialog.settings;
  const isPicture = form === "picture";
  const isBoard = !isPicture && form !== "link";
  const modes = form === "link" ? words.LINK_MODES : words.MODES;
  const { options, search } = dialog.settings;
  const hasSearch = search
    ? !!dialog.preview.presentation?.showsSearch
    : options.trace !== undefined;
  const when = (condition: boolean, content: unknown) => (condition ? content : nothing);
  return html`
    ${
      isPicture
        ? pictureFields(dialog, fields)
        : when(!dialog.asks, [
            fields.option(words.MODE, "mode", modes),
            fields.line(),
            fields.step(words.START, "step"),
          ])
    }
    ${fields.mistake()}
    ${when(isPicture || form === "file", fields.title())}
    ${when(form !== "link", fields.option(words.THEME, "theme", { "": words.followed(form, "theme"), ...words.THEMES }))}
    ${when(form !== "link", fields.option(words.LANGUAGE, "lang", { "": words.followed(form, "lang"), ...words.LANGUAGES }))}
    <div class="checks">
      ${when(isPicture && hasSearch, fields.setting(words.SEARCH, "search"))}
      ${when(isPicture, fields.setting(words.NOTES, "notes"))}
      ${when(isPicture && (dialog.isSecret || dialog.settings.answers), fields.setting(words.ANSWERS, "answers"))}
      ${when(isBoard && !dialog.preview.outline?.isDiagram, fields.flag(words.COMPACT, "compact"))}
      ${when(isBoard && !dialog.asks, fields.flag(words.AUTOPLAY, "autoplay"))}
      ${when(!dialog.asks && !(isPicture && dialog.settings.answers), fields.flag(words.HIDE_VERDICT, "hide-verdict"))}
      ${when(isBoard && !dialog.asks, fields.flag(words.SIDE_LINES, "side-lines"))}
      ${when(isBoard && dialog.question !== "counter-example", fields.flag(words.TEXT_PANE, "text-pane"))}
      ${when(dialog.state.puzzle === "capture", fields.flag(ALLOW_JUMPS, "allow-jumps"))}
      ${when(form === "block" && dialog.isSecret && dialog.question !== "counter-example", fields.setting(words.SEAL, "seals"))}
      ${when(form === "tag", fields.setting(words.LINK_BACK, "linksBack"))}
      ${when(form === "tag", fields.setting(words.PICTURED, "pictured"))}
      ${when(form === "iframe", fields.setting(words.RESIZE, "resizes"))}
    </div>
    ${fields.overlays()}`;
}
