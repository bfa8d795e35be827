/** Starts a worker: by the script's address where that is allowed, and else from a blob. */

import glue from "../../../build/engine/core.js" with { type: "text" };
import * as core from "../../../build/engine/core.js";
import packed from "../../../build/engine/packed.js";
import { starter } from "../../shared/wasm.js";
import type { Reply, Request } from "./protocol.js";
import { serve } from "./serve.js";

/** Where this script came from. Under a bundler it is part of another, which is no worker. */
function ownAddress(): string | null {
  const { src } = (document.currentScript ?? {}) as { src?: string };
  const url = src ? new URL(src) : null;
  const isOwn = url?.pathname.endsWith("/gridplay-engine.js");
  return url && isOwn && url.protocol !== "file:" && url.origin === origin ? url.href : null;
}

/**
 * The worker as a classic script. A page on `file://` can neither fetch nor import this script
 * again, so the wasm's glue is carried as text too. The wasm itself follows as a message.
 */
function blobAddress(): string {
  const script = `${glue}`.replace(/^export (\{.*)?/gm, "");
  const names = Object.keys(core).filter((name) => name !== "default");
  const source = `"use strict";${script};(${serve})({${names}})`;
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

const address = ownAddress();
let blob: string | undefined;
let wasm: BufferSource;
const inflate = starter(async (from) => {
  wasm = from.module_or_path;
}, packed);

function startAt(url: string): Promise<Worker> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(url, { name: "gridplay-engine" });
    const fail = (event: Event) => {
      event.preventDefault();
      worker.terminate();
      reject(new Error(`No worker from ${url}`));
    };
    worker.onerror = fail;
    worker.onmessage = (event: MessageEvent<Reply>) =>
      event.data.kind === "answer" ? resolve(worker) : fail(event);
    worker.postMessage({ wasm } satisfies Request);
  });
}

function startFromBlob(): Promise<Worker> {
  blob ??= blobAddress();
  return startAt(blob);
}

/** A worker whose wasm has started. */
export async function spawn(): Promise<Worker> {
  await inflate();
  return address ? startAt(address).catch(startFromBlob) : startFromBlob();
}
