/** The dialog's layout: forms on top, settings beside the preview, and the result at the foot. */

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { Words } from "../../shared/lang.js";
import { choices } from "../view/choices.js";
import { isLocal, ownUrl } from "./address.js";
import type { EmbedDialog } from "./dialog.js";
import { renderFields, typed } from "./fields.js";
import { FORMS, type Form } from "./settings.js";
import * as words from "./words.js";

function renderPreview({ page, settings, product, preview }: EmbedDialog) {
  const { trial, picture } = product;
  const name = page.say(words.PREVIEW);
  const isFramed = settings.form === "iframe" && trial;
  // A new frame each time: changing its address would fill the tab's history.
  const frame = isFramed
    ? keyed(trial, html`<iframe title=${name} src=${trial}></iframe>`)
    : nothing;
  // The board stays in the page unseen, as the fields ask it for its steps and overlays.
  preview.hidden = settings.form === "picture" || settings.form === "iframe";
  return html`
    <div class="preview" role="group" aria-label=${name} tabindex="0">
      ${preview}${frame}${picture ? html`<img alt=${name} src=${picture.url} />` : nothing}
    </div>`;
}

function renderAddress(dialog: EmbedDialog) {
  const { page, base, settings } = dialog;
  return html`
    <label class="address">
      <span>${page.say(words.ADDRESS)}</span>
      <input inputmode="url" spellcheck="false" autocapitalize="off" placeholder=${ownUrl()}
        aria-invalid=${!base} .value=${live(settings.address)}
        @input=${(event: Event) => dialog.setAddress(typed(event))} />
    </label>`;
}

function warningOf({ page, settings, base, product, preview }: EmbedDialog): string {
  if (product.problem) return product.problem;
  if (preview.error) return page.say(words.MALFORMED);
  if (!words.FORMS[settings.form].code || !base) return "";
  if (isLocal(base)) return page.say(words.LOCAL);
  return settings.form !== "link" && base.startsWith("http:") ? page.say(words.INSECURE) : "";
}

function renderActions(dialog: EmbedDialog) {
  const { page, settings, product } = dialog;
  const button = (name: Words, act: (event: Event) => unknown, look = "") =>
    html`<button class=${look} aria-disabled=${!!product.problem}
      @click=${(event: Event) => product.problem || act(event)}>${page.say(name)}</button>`;
  if (settings.form === "file") {
    return button(
      words.DOWNLOAD_FILE,
      () => dialog.whenMade(() => dialog.downloadFile()),
      "primary",
    );
  }
  if (settings.form === "picture") {
    const still = html`
      ${button(words.COPY_PICTURE, () => dialog.copyPicture())}
      ${button(words.DOWNLOAD_PNG, () => dialog.whenMade(() => dialog.downloadPicture("png")))}`;
    return html`${settings.kind === "animation" ? nothing : still}
      ${button(words.DOWNLOAD_SVG, () => dialog.whenMade(() => dialog.downloadPicture("svg")), "primary")}`;
  }
  const copy = ({ target }: Event) =>
    dialog.copyCode((target as Element).closest("footer")?.querySelector("textarea") ?? null);
  const trial =
    settings.form === "link" && product.trial
      ? html`<a href=${product.trial} target="_blank">${page.say(words.TRY_LINK)}</a>`
      : nothing;
  return html`${trial}${button(words.COPY, copy, "primary")}`;
}

export function renderDialog(dialog: EmbedDialog, close: () => void) {
  const { page, settings, product } = dialog;
  const forms = FORMS.map((form): [Form, string] => [form, page.say(words.FORMS[form].name)]);
  const { about, code } = words.FORMS[settings.form];
  return html`
    <div class="top">
      <h2 id="embed-title">${page.say(words.EMBED)}</h2>
      ${choices(page.say(words.FORM), forms, settings.form, (form) => dialog.change({ form }))}
      <button class="bare" @click=${close}>${page.say(words.CLOSE)}</button>
      <p class="quiet">${page.say(about)}</p>
    </div>
    <div class="middle" aria-busy=${dialog.isBusy}>
      <div class="fields">${renderFields(dialog)}</div>
      ${renderPreview(dialog)}
    </div>
    <footer>
      ${code ? renderAddress(dialog) : nothing}
      ${
        code
          ? html`<textarea readonly rows="4" aria-label=${page.say(code)} .value=${product.code ?? ""}></textarea>`
          : nothing
      }
      <div class="row">
        <div class="remarks">
          <p class="warning" role="alert">${warningOf(dialog)}</p>
          <p role="status">${dialog.status}</p>
        </div>
        ${renderActions(dialog)}
      </div>
    </footer>`;
}
