/** The part of the dialog that hands out the scripts, with the steps for a kind of site. */

import "./kit.page.css";
import { html, nothing } from "lit";
import { type KitForm, stepsOf } from "../../publish/kit.js";
import { SET_UPS, type Site } from "../../publish/set-ups.js";
import type { Words } from "../../shared/lang.js";
import type { EmbedDialog } from "./dialog.js";

const GET: Words = ["Get the scripts for your site", "获取网站所需的脚本"];
const KIND: Words = ["Kind of site", "网站类型"];
const OTHER: Words = ["Any other site", "其他网站"];
const DOWNLOAD: Words = ["Download the scripts", "下载脚本"];

export function renderKit(dialog: EmbedDialog, form: KitForm) {
  const { page, settings } = dialog;
  const choose = ({ target }: Event) =>
    dialog.change({ site: (target as HTMLSelectElement).value as Site });
  const options = Object.keys(SET_UPS).map(
    (site) =>
      html`<option value=${site} .selected=${site === settings.site}>${site === OTHER[0] ? page.say(OTHER) : site}</option>`,
  );
  const steps = stepsOf(settings.site, form, page.lang).map(
    ({ text, code }) => html`<li>${text}${code ? html`<pre>${code}</pre>` : nothing}</li>`,
  );
  return html`
    <details class="kit">
      <summary>${page.say(GET)}</summary>
      <label class="field"><span>${page.say(KIND)}</span><select @change=${choose}>${options}</select></label>
      <button @click=${() => dialog.downloadKit(form)}>${page.say(DOWNLOAD)}</button>
      <ol>${steps}</ol>
    </details>`;
}
