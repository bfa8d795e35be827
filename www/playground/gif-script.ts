/** `gif.js`: the GIF encoder. The playground loads it to make its first GIF. */

import { toGif } from "../shared/gif.js";

declare global {
  var gridplayGif: typeof toGif | undefined;
}

globalThis.gridplayGif = toGif;
