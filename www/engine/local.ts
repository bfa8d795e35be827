/** The engine's wasm on the page's own thread. Long work belongs in the worker. */

import instantiate, * as core from "../../build/engine/core.js";
import packed from "../../build/engine/packed.js";
import type { LocalEngine } from "../board/control.js";
import { starter } from "../shared/wasm.js";

const start = starter(instantiate, packed);
let isStarted = false;

export const local: LocalEngine = {
  get core() {
    return isStarted ? core : null;
  },
  async start() {
    await start();
    isStarted = true;
    return core;
  },
};
