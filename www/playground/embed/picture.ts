/** The dialog's pictures: what the engine is asked to draw, and the files made of it. */

import type { PictureRequest } from "../../../build/engine/core.js";
import type { Board } from "../../elements/types.js";
import type { Task } from "../../shared/job.js";
import type { BoardState } from "../../shared/link.js";
import { isEngineOverlay } from "../../shared/overlays.js";
import { runEngine } from "../engine.js";
import { makeGif } from "../gif.js";
import type { Settings } from "./settings.js";

export interface Picture {
  /** Of its files, less the extension. */
  name: string;
  svg: string;
  /** Shows `svg`, until it is revoked. */
  url: string;
  order: [text: string, request: PictureRequest, lang: string];
}

/** A picture of `state`, which `preview` shows. `lang` is the playground's. */
export async function drawPicture(
  { puzzle, text, step, options }: BoardState,
  { kind, first, last, stepMs, title, notes }: Settings,
  preview: Board,
  lang: string,
  signal: AbortSignal,
): Promise<Picture> {
  const theme = options.theme ?? getComputedStyle(document.documentElement).colorScheme;
  const isHidden = "hide-verdict" in options;
  const shown = Math.min(step, preview.overview?.lastStep ?? 0);
  const request = {
    ...{ puzzle, kind, stepMs, title, notes },
    allowJumps: "allow-jumps" in options,
    solution: "solution" in options && !isHidden,
    first: kind === "step" ? shown : first,
    last: last ?? Number.MAX_SAFE_INTEGER,
    overlays: isHidden ? "" : preview.shownOverlays,
    dark: theme === "dark",
  };
  const order: Picture["order"] = [text, request, options.lang ?? lang];
  const svg = await runEngine("draw_picture", order, { signal });
  const name = `${puzzle}-${kind === "step" ? shown : kind}`;
  return { name, svg, order, url: URL.createObjectURL(svgFile(svg)) };
}

export const svgFile = (svg: string) => new Blob([svg], { type: "image/svg+xml" });

export async function gifOf({ order }: Picture, { signal, report }: Task): Promise<Blob> {
  const frames = await runEngine("draw_frames", order, { signal });
  return makeGif(frames, { signal, onProgress: (done, total) => report(done / total) });
}

/** Whether the live board would have marks of the engine's, which no picture has. */
export function lacksEngineMarks({ options }: Settings, preview: Board): boolean {
  const hasOverlays = !preview.hideVerdict && preview.overlayNames.some(isEngineOverlay);
  return hasOverlays || options.trace !== undefined;
}
