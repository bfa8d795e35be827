/** The playground's way to the GIF encoder. */

import type { toGif } from "../shared/gif.js";
import { langOf, WordedError, type Words } from "../shared/lang.js";
import { loadGlobal } from "../shared/script.js";

const NO_ENCODER: Words = [
  "gif.js did not load. Check the connection, or reload the page.",
  "gif.js 加载失败。请检查网络，或刷新页面。",
];

/** {@link toGif}, which is loaded if need be. */
export const makeGif: typeof toGif = async (frames, options) => {
  const encode = await loadGlobal("gridplayGif", "gif.js");
  if (encode) return encode(frames, options);
  throw new WordedError("no-encoder", NO_ENCODER, langOf(document.documentElement.lang));
};
