/** What both of the search's workers do: start the library, and answer the page. */

import instantiate from "../../../../build/hunt/core.js";
import packed from "../../../../build/hunt/packed.js";
import { starter } from "../../../shared/wasm.js";
import { serve } from "../../runner/worker/serve.js";
import type { LabReply, LabRequest } from "../protocol.js";
import { examiner, type Loader } from "./examine.js";

export function serveVariants<Program, Variant>(load: Loader<Program, Variant>): void {
  const [library, answer] = [starter(instantiate, packed)(), examiner(load)];
  serve<LabRequest<Program, Variant>, LabReply>(async (request, send) => {
    await library;
    await answer(request, send);
  });
}
