/** The dialog's layout: forms on top, settings beside the preview, and the result at the foot. */

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { Board } from "../../board/types.js";
import { choices } from "../../page/choices.js";
import { isLocal, isPath, ownUrl, playgroundFor } from "../../publish/address.js";
import { renderStatus } from "../../shared/job-status.js";
import type { Words } from "../../shared/lang.js";
import type { EmbedDialog } from "./dialog.js";
import { renderFields, typed } from "./fields.js";
import { renderKit } from "./kit.js";
import { lacksEngineMarks } from "./picture.js";
import { FORMS, type Form } from "./settings.js";
import * as words from "./words.js";

/** The forms that point at the site. */
const POINTING: Form[] = ["tag", "iframe", "link"];

/** On `file://` a frame is closed to the page around it, and is not followed. */
function followFrame(dialog: EmbedDialog, { target }: Event): void {
  const follow = (event: Event) => dialog.follow(event.target as Board);
  const inner = (target as HTMLIFrameElement).contentDocument;
  const board = inner?.querySelector<Board>("statues-board, capture-board");
  if (board) dialog.follow(board);
  else inner?.addEventListener("boardupdate", follow, { capture: true, once: true });
}

function renderPreview(dialog: EmbedDialog) {
  const { page, settings, preview, frame: trial } = dialog;
  const { picture } = dialog.product;
  const name = page.say(words.PREVIEW);
  const isFramed = settings.form === "iframe" && trial;
  // A new frame each time: changing its address would fill the tab's history.
  const frame = isFramed
    ? keyed(
        trial,
        html`<iframe title=${name} src=${trial} @load=${(event: Event) => followFrame(dialog, event)}></iframe>`,
      )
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
  if (settings.form === "picture" && lacksEngineMarks(preview)) {
    return page.say(words.NO_ENGINE_MARKS);
  }
  if (!POINTING.includes(settings.form) || !base) return "";
  if (settings.form === "tag" && settings.linksBack && !playgroundFor(base, ownUrl())) {
    return page.say(words.NO_LINK_BACK);
  }
  if (isPath(base)) return settings.form === "link" ? page.say(words.ONLY_THERE) : "";
  if (isLocal(base)) return page.say(words.LOCAL);
  return settings.form !== "link" && base.startsWith("http:") ? page.say(words.INSECURE) : "";
}

function renderActions(dialog: EmbedDialog) {
  const { page, settings, product } = dialog;
  const button = (name: Words, act: (event: Event) => unknown, look = "") =>
    html`<button class=${look} aria-disabled=${!!product.problem}
      @click=${(event: Event) => product.problem || act(event)}>${page.say(name)}</button>`;
  if (settings.form === "file") {
    return button(words.DOWNLOAD_FILE, () => dialog.downloadFile(), "primary");
  }
  if (settings.form === "picture") {
    const download = (format: "svg" | "png" | "gif", look = "") =>
      button(words.DOWNLOAD[format], () => dialog.downloadPicture(format), look);
    const others =
      settings.kind === "animation" && !dialog.isSecret
        ? [download("gif")]
        : [button(words.COPY_PICTURE, () => dialog.copyPicture()), download("png")];
    return html`${others}${download("svg", "primary")}`;
  }
  const copy = ({ target }: Event) =>
    dialog.copyCode((target as Element).closest("footer")?.querySelector("textarea") ?? null);
  const trial =
    settings.form === "link" && product.trial
      ? html`<a href=${product.trial} target="_blank">${page.say(words.TRY_LINK)}</a>`
      : nothing;
  return html`${trial}${button(words.COPY, copy, "primary")}`;
}

/** What there is to copy. A block and a tag spell the text out, with any answer that is in it. */
function renderCode(dialog: EmbedDialog, name: Words) {
  const { page, settings, product } = dialog;
  if (dialog.isCovered && (settings.form === "block" || settings.form === "tag")) {
    return html`<button class="uncover" @click=${() => dialog.uncover()}>${page.say(words.UNCOVER)}</button>`;
  }
  return html`<textarea readonly rows=${settings.form === "block" ? 7 : 4} aria-label=${page.say(name)} .value=${product.code ?? ""}></textarea>`;
}

export function renderDialog(dialog: EmbedDialog, close: () => void) {
  const { page, settings } = dialog;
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
      <div class="fields">${settings.form === "block" || settings.form === "tag" ? renderKit(dialog, settings.form) : nothing}${renderFields(dialog)}</div>
      ${renderPreview(dialog)}
    </div>
    <footer>
      ${POINTING.includes(settings.form) ? renderAddress(dialog) : nothing}
      ${code ? renderCode(dialog, code) : nothing}
      <div class="row">
        <div class="remarks">
          <p class="warning" role="alert">${warningOf(dialog)}</p>
          <p role="status">${dialog.status}</p>
          ${renderStatus((text, ...values) => page.say(text, ...values), dialog.filming)}
        </div>
        ${renderActions(dialog)}
      </div>
    </footer>`;
}
