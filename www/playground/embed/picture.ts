/** The dialog's pictures: what the engine is asked to draw, and the files made of it. */

import type { PictureRequest } from "../../../build/pictures/core.js";
import type { Board } from "../../board/types.js";
import { runEngine } from "../../page/engine.js";
import type { Task } from "../../shared/job.js";
import type { BoardState } from "../../shared/link.js";
import { isEngineOverlay } from "../../shared/overlays.js";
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
  { puzzle, text, options }: BoardState,
  settings: Settings,
  preview: Board,
  lang: string,
  signal: AbortSignal,
): Promise<Picture> {
  const theme = options.theme ?? getComputedStyle(document.documentElement).colorScheme;
  const { first, last, stepMs, notes } = settings;
  const { isSecret, line, step, outline } = preview;
  const kind = isSecret ? "step" : settings.kind;
  const title = settings.title.trim() || (outline?.title ?? "");
  // With the preview's own attributes, the core presents the picture just as it does the preview.
  const attributes = Object.fromEntries([...preview.attributes].map((it) => [it.name, it.value]));
  const searchStep = options["trace-step"] && { "trace-step": options["trace-step"] };
  const isSearch = preview.presentation?.showsSearch;
  const request = {
    ...{ puzzle, kind, first: isSearch ? 0 : first, stepMs, title, notes },
    // A board drops its `trace-step` once it is there.
    options: { ...attributes, ...searchStep, theme, line, step: `${step}` },
    last: (isSearch ? null : last) ?? Number.MAX_SAFE_INTEGER,
  };
  const order: Picture["order"] = [text, request, options.lang ?? lang];
  const svg = await runEngine("draw_picture", order, { signal });
  const [series, at] = isSearch
    ? [options.trace || "search", options["trace-step"] ?? 0]
    : [line, step];
  const name = `${puzzle}-${series && `${series}-`}${kind === "step" ? at : kind}`;
  return { name, svg, order, url: URL.createObjectURL(svgFile(svg)) };
}

export const svgFile = (svg: string) => new Blob([svg], { type: "image/svg+xml" });

export async function gifOf({ order }: Picture, { signal, report }: Task): Promise<Blob> {
  const frames = await runEngine("draw_frames", order, { signal });
  return makeGif(frames, { signal, onProgress: (done, total) => report(done / total) });
}

/** Whether the live board would have marks of the engine's, which no picture has. */
export function lacksEngineMarks(preview: Board): boolean {
  return !preview.isSecret && preview.overlayNames.some(isEngineOverlay);
}
