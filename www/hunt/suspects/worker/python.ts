/** `runner/suspects-python.js`: tries changes to a Python program. */

import { startPython } from "../../runner/worker/start-python.js";
import type { PythonProgram, PythonVariant } from "../protocol.js";
import { loadRecompiled } from "./recompiled.js";
import { serveVariants } from "./serve.js";

/** The text of `variants.py`. The build fills this in. */
declare const VARIANTS_PY: string;

serveVariants<PythonProgram, PythonVariant>(async (program, limits) =>
  loadRecompiled(await startPython(program.files), VARIANTS_PY, program, limits),
);
