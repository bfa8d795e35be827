/** Defines the engine's elements, unless an earlier copy of the script has. */

import { run } from "../worker/client.js";

if (!customElements.get("gridplay-engine")) {
  customElements.define(
    "gridplay-engine",
    class extends HTMLElement {
      static run = run;
    },
  );
}
