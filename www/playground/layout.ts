/** Which way the workbench is laid out, and which panels it then has. The CSS goes by the same name. */

import type { Pane } from "../hunt/context.js";

/** In the order in which they are tried. Any other screen is a `phone`. */
const QUERIES = {
  /** The puzzles in a rail, the board, and a panel beside it. */
  wide: matchMedia("(min-width: 1200px) and (min-height: 520px) and (orientation: landscape)"),
  /** The board, and a panel beside it. */
  split: matchMedia("(min-width: 780px) and (min-height: 520px) and (orientation: landscape)"),
  /** The board, and a panel under it. */
  tall: matchMedia("(min-width: 600px) and (min-height: 860px)"),
};

/** A phone on its side. That goes by the width, as a keyboard can leave an upright one wider than it is tall. */
const SIDEWAYS = matchMedia("(min-width: 560px) and (max-height: 519px)");

export type Layout = keyof typeof QUERIES | "phone";

/** The panes of “Find my bug” that share one place. */
export const PANES_IN_TURN: Record<Layout, Pane[]> = {
  wide: [],
  split: ["board", "report"],
  tall: [],
  phone: ["code", "board", "report"],
};

const PANELS = ["puzzles", "moves", "text", "annotate", "analysis", "bugs"] as const;

export type Panel = (typeof PANELS)[number];

export function currentLayout(): Layout {
  return (Object.entries(QUERIES).find(([, query]) => query.matches)?.[0] as Layout) ?? "phone";
}

export function onLayoutChange(listener: () => void): void {
  for (const query of [...Object.values(QUERIES), SIDEWAYS])
    query.addEventListener("change", listener);
}

export function panelsOf(layout: Layout): Panel[] {
  return PANELS.filter((panel) => panel !== "puzzles" || layout !== "wide");
}

/** The panel called `name`, if the layout has it. Without a rail, the page starts on the rules. */
export function panelIn(layout: Layout, name: string | null): Panel {
  return (
    panelsOf(layout).find((panel) => panel === name) ?? (layout === "wide" ? "text" : "puzzles")
  );
}

/**
 * Whether the board is small, to leave room for `panel` or for the opened list of moves. It stays
 * large to be played on or drawn on, but a board that `isAsking` a question cannot be drawn on.
 */
export function hasSmallBoard(panel: Panel | "list", isAsking: boolean): boolean {
  const isUpright = currentLayout() === "phone" && !SIDEWAYS.matches;
  return isUpright && panel !== "moves" && (panel !== "annotate" || isAsking);
}
