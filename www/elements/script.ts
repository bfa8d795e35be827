/** `dist/gridplay.js`: one classic script. The engine's script lies beside it. */

import { loadScript } from "../shared/script.js";
import { define } from "./define.js";

const address = (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI;

define(async () => loadScript(new URL("gridplay-engine.js", address).href));
