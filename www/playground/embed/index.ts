/** The Embed dialog. */

import "./embed.page.css";
import { render } from "lit";
import type { Page } from "../../page/page.js";
import type { BoardState } from "../../shared/link.js";
import { EmbedDialog } from "./dialog.js";
import { renderDialog } from "./view.js";

/** It is for the board on screen, unless another is `given`. */
export function openEmbedDialog(page: Page, given?: BoardState): void {
  const element = Object.assign(document.createElement("dialog"), { className: "embed" });
  element.setAttribute("aria-labelledby", "embed-title");
  const close = () => element.close();
  const dialog = new EmbedDialog(page, (it) => render(renderDialog(it, close), element), given);

  const fitFrame = ({ source, data }: MessageEvent) => {
    const frame = element.querySelector("iframe");
    if (frame?.contentWindow === source && data?.type === "gridplay:height") {
      frame.height = data.height;
    }
  };
  addEventListener("message", fitFrame);
  element.addEventListener("close", () => {
    removeEventListener("message", fitFrame);
    dialog.close();
    element.remove();
  });
  document.body.append(element);
  dialog.change({});
  element.showModal();
}
