/** Merged cells, as Luogu writes them: `<` joins the cell on its left, and `^` the one above. */

import type { MarkdownIt as Parser, Token } from "markdown-it";

/** A cell's three tokens. */
type Cell = [open: Token, text: Token, close: Token];

/** HTML merges only rectangles. Any other cell that has a neighbour to join is emptied, and loses the line between them. */
function merge(rows: Cell[][], merged: Set<Token>): void {
  const isMark = (cell: Cell | undefined, marks: string[]) =>
    cell !== undefined && !merged.has(cell[0]) && marks.includes(cell[1].content);
  for (const [top, row] of rows.entries()) {
    for (const [left, [open, text]] of row.entries()) {
      if (merged.has(open)) continue;
      const side =
        (left > 0 && text.content === "<" && "left") ||
        (top > 0 && text.content === "^" && "above");
      if (side) {
        open.attrSet("data-block", `joins-${side}`);
        text.content = "";
      }
      let [width, height] = [1, 1];
      while (isMark(row[left + width], ["<"])) width++;
      const part = (down: number) => rows[top + down]?.slice(left, left + width) ?? [];
      const goesOn = (cells: Cell[]) =>
        cells.some((it) => isMark(it, ["^"])) &&
        cells.every((it, index) => isMark(it, index > 0 ? ["^", "<"] : ["^"]));
      while (goesOn(part(height))) height++;
      const cells = Array.from({ length: height }, (_, down) => part(down)).flat();
      for (const token of cells.slice(1).flat()) merged.add(token);
      if (width > 1) open.attrSet("colspan", `${width}`);
      if (height > 1) open.attrSet("rowspan", `${height}`);
    }
  }
}

export function mergedCells(parser: Parser): void {
  parser.core.ruler.after("block", "merged_cells", (state) => {
    const merged = new Set<Token>();
    let rows: Cell[][] = [];
    for (const [index, { type }] of state.tokens.entries()) {
      if (type === "tr_open") rows.push([]);
      if (type === "td_open" || type === "th_open")
        rows.at(-1)?.push(state.tokens.slice(index, index + 3) as Cell);
      if (type !== "thead_close" && type !== "tbody_close") continue;
      merge(rows, merged);
      rows = [];
    }
    if (merged.size > 0) state.tokens = state.tokens.filter((token) => !merged.has(token));
  });
}
