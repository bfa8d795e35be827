/** How wide a compact board is. Its first picture must be just as wide. */

/** A figure's longer side is about this long, so that three fit in a row. */
const SIDE_PX = 192;
const SMALLEST_CELL_PX = 12;
/** A diagram's frame is wider, so its coordinates are legible beside smaller cells. */
const [LARGEST_CELL_PX, LARGEST_DIAGRAM_CELL_PX] = [48, 40];

/** The width as CSS, of a board that is `wide` cells across with its frame. */
export function figureWidth(
  { width, height }: { width: number; height: number },
  wide: number,
  isDiagram: boolean,
): string {
  const largest = isDiagram ? LARGEST_DIAGRAM_CELL_PX : LARGEST_CELL_PX;
  const cell = Math.max(SMALLEST_CELL_PX, Math.min(SIDE_PX / Math.max(width, height), largest));
  return `calc(var(--gridplay-cell,${cell}px)*${wide})`;
}
