/** Defines the engine's elements, unless an earlier copy of the script has. */

import { GraphElement } from "./capture/graph.js";
import { EngineElement } from "./engine-element.js";

if (!customElements.get("gridplay-engine")) {
  customElements.define("gridplay-graph", GraphElement);
  customElements.define("gridplay-engine", EngineElement);
}
