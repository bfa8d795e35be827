/** What a board and the picture that stands in for it agree on. `markdown/picture.ts` writes one. */

/** The attribute of a board that has a picture among its children. */
export const PICTURED = "data-picture";

/** Finds the picture's image, within its board. */
export const IMAGE = "[slot=picture] img";

export interface BoardImage extends HTMLImageElement {
  /** Where the reader has clicked before the board was live, in shares of the width and the height. */
  clicks?: [x: number, y: number][];
}
