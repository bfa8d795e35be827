/** What both workers that record do. */

import { serve } from "../../runner/worker/serve.js";
import type { Recording } from "../recording.js";
import { isWorthTelling, type RecordReply, type RecordRequest } from "./protocol.js";
import { Recorder } from "./recorder.js";

export function serveRecordings<Program>(
  record: (request: RecordRequest<Program>, recorder: Recorder) => Promise<Recording>,
): void {
  serve<RecordRequest<Program>, RecordReply>(async (request, send) => {
    const onStep = (step: number) => isWorthTelling(step) && send({ step });
    send({ recording: await record(request, new Recorder({ stuckAt: request.stuckAt, onStep })) });
  });
}
