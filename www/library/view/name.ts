/** The name of the record on screen, in a field where it can be changed. */

import "./name.page.css";
import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import type { Kind } from "../kinds.js";
import * as words from "../words.js";
import type { SavedDialog } from "./dialog.js";

/** `title` is what the text calls itself. It stands in until the record is named. */
export function renderName(dialog: SavedDialog, kind: Kind, title?: string | null) {
  const { host, library } = dialog;
  const openRecord = host.tab.openRecords[kind];
  const show = (field?: Element) => {
    if (field instanceof HTMLInputElement && field !== document.activeElement)
      field.value = library.nameOf(openRecord.visit.record);
  };
  const rename = ({ target, isComposing }: InputEvent) =>
    isComposing || dialog.renameOpen(kind, (target as HTMLInputElement).value);
  const leave = ({ key, target, isComposing }: KeyboardEvent) =>
    key === "Enter" && !isComposing && (target as HTMLElement).blur();
  return keyed(
    openRecord.visit.record,
    html`<input class="name" aria-label=${host.say(words.NAME_IN_SAVED_WORK)} maxlength="200"
      enterkeyhint="done" placeholder=${title || host.say(words.UNTITLED)} ${ref(show)}
      @input=${rename} @compositionend=${rename} @keydown=${leave} />`,
  );
}
