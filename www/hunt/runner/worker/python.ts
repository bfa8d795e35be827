/** `runner/python.js`: hunts in a Python program. */

import type { Files, Script } from "../protocol.js";
import { serveHunts } from "./hunt.js";
import { loadInterpreted } from "./interpreted.js";
import { startPython } from "./start-python.js";

serveHunts<Script & { files: Files }>(async (script, limits) =>
  loadInterpreted(await startPython(script.files), script, limits),
);
