/** `runner/watch-python.js`: records a Python program. */

import type { Files, Script } from "../../runner/protocol.js";
import { startPython } from "../../runner/worker/start-python.js";
import { recordInterpreted } from "./python.js";
import { serveRecordings } from "./serve.js";
import tracer from "./tracer.py";

serveRecordings<Script & { files: Files }>(async (request, recorder) =>
  recordInterpreted(await startPython(request.program.files), tracer, request, recorder),
);
