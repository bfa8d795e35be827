/** What the author has chosen in the dialog. */

import type { PictureRequest } from "../../../build/engine/core.js";
import type { BoardState, Options } from "../../shared/link.js";

export const FORMS = ["tag", "iframe", "link", "picture", "file"] as const;

export type Form = (typeof FORMS)[number];

export interface Settings {
  form: Form;
  options: Options;
  step: number;
  /** The playground's address, as typed. */
  address: string;
  /** Whether the element links to the playground. */
  linksBack: boolean;
  /** Whether the iframe comes with the script that applies its height. */
  resizes: boolean;
  /** The heading of a picture or a file. */
  title: string;
  kind: PictureRequest["kind"];
  notes: boolean;
  /** The steps of a sheet or an animation; `null` is the end. */
  first: number;
  last: number | null;
  stepMs: number;
}

/** Starts from what is on screen. The author was editing, but a reader is there to watch. */
export function initialSettings({ options, step }: BoardState, address: string): Settings {
  const isGame = options.mode === "play" || "opponent" in options || "challenge" in options;
  return {
    form: "tag",
    options: { ...options, mode: isGame ? "play" : undefined },
    step,
    address,
    linksBack: true,
    resizes: true,
    title: "",
    kind: "step",
    notes: true,
    first: 0,
    last: null,
    stepMs: 1200,
  };
}

/** The options that the chosen form can carry. */
export function carriedOptions({ form, options }: Settings): Options {
  const { overlays, "allow-jumps": jumps, solution, theme, lang } = options;
  const carried =
    form === "picture" ? { overlays, "allow-jumps": jumps, solution, theme, lang } : options;
  return Object.fromEntries(Object.entries(carried).filter(([, value]) => value !== undefined));
}
