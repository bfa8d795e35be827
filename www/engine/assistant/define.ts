/** Hands the engine to the page as `<gridplay-engine>`, unless an earlier copy of the script has. */

import source from "gridplay:worker/engine";
import packed from "../../../build/engine/packed.js";
import type { Control, Engine } from "../../board/control.js";
import { local } from "../local.js";
import { client } from "../worker/client.js";
import css from "./assistant.shadow.css";
import analysisCss from "./capture/analysis.shadow.css";
import { assist } from "./index.js";
import mistakeCss from "./mistake/mistake.shadow.css";
import { SMALLEST } from "./mistake/smallest.js";

const run = client({ script: "gridplay-engine.js", source, packed });

/** In a board, it holds the assistant's panel. */
class EngineElement extends HTMLElement {
  static readonly run = run;
  static readonly local = local;
  static readonly smallest = SMALLEST;
  static readonly styles = new CSSStyleSheet();
  static readonly assist = (board: Control) => assist(board, run);
}

EngineElement.styles.replaceSync(css + analysisCss + mistakeCss);
if (!customElements.get("gridplay-engine")) {
  customElements.define("gridplay-engine", EngineElement satisfies Engine);
}
