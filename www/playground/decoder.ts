/** `decoder.js`: the core's way from bytes to text. The playground loads it to open a file. */

import instantiate, { decode } from "../../build/files/core.js";
import packed from "../../build/files/packed.js";
import { starter } from "../shared/wasm.js";

declare global {
  var gridplayDecode: ((bytes: Uint8Array, lang: string) => Promise<string>) | undefined;
}

const start = starter(instantiate, packed);

globalThis.gridplayDecode = (bytes, lang) => start().then(() => decode(bytes, lang));
