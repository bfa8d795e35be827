/** The page's side: one worker for all boards, started on first use, and a queue of calls to it. */

import { langOf, say, type Words } from "../../shared/lang.js";
import type { Reply, Request, Run, RunOptions } from "./protocol.js";
import { spawn } from "./spawn.js";
import * as words from "./words.js";

/** A cancelled call gets this long to end by itself, as a new worker has lost the 4×4 table. */
const GRACE_MS = 100;

interface Job extends RunOptions {
  request: Request;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

const queue = new Set<Job>();
let worker: Worker | null = null;
let isStarting = false;
let running: Job | null = null;

function fail(job: Job, code: string, wording: Words): void {
  job.reject(Object.assign(new Error(say(langOf(job.lang ?? ""), wording)), { code }));
}

function discardWorker(): void {
  if (worker) worker.onmessage = worker.onerror = worker.onmessageerror = null;
  worker?.terminate();
  worker = running = null;
  advance();
}

function onDeath(event: Event): void {
  event.preventDefault();
  if (running) fail(running, "worker-died", words.DIED);
  discardWorker();
}

function onReply(event: MessageEvent<Reply>): void {
  const reply = event.data;
  if (reply.kind === "crash") {
    onDeath(event);
  } else if (reply.kind === "progress") {
    if (!running?.signal?.aborted) running?.onProgress?.(reply.done);
  } else {
    if (reply.kind === "answer") running?.resolve(reply.value);
    else running?.reject(Object.assign(new Error(reply.fields.message), reply.fields));
    running = null;
    advance();
  }
}

async function startWorker(): Promise<void> {
  isStarting = true;
  try {
    worker = await spawn();
    worker.onmessage = onReply;
    worker.onerror = worker.onmessageerror = onDeath;
  } catch {
    for (const job of queue) fail(job, "no-worker", words.NO_WORKER);
    queue.clear();
  }
  isStarting = false;
  advance();
}

function advance(): void {
  for (const job of queue) {
    if (running || isStarting) return;
    if (!worker) return void startWorker();
    queue.delete(job);
    try {
      worker.postMessage(job.request);
      running = job;
    } catch (error) {
      job.reject(error);
    }
  }
}

function cancel(job: Job): void {
  job.reject(job.signal?.reason);
  if (!queue.delete(job)) setTimeout(() => running === job && discardWorker(), GRACE_MS);
}

export const run: Run = async (name, args, options = {}) => {
  options.signal?.throwIfAborted();
  const values: unknown[] = args;
  const callback = values.findIndex((value) => typeof value === "function");
  const request = { name, args: values.map((it, at) => (at === callback ? null : it)), callback };
  let onAbort = () => {};
  try {
    return await new Promise((resolve, reject) => {
      const job = { ...options, request, resolve: resolve as Job["resolve"], reject };
      onAbort = () => cancel(job);
      options.signal?.addEventListener("abort", onAbort);
      queue.add(job);
      advance();
    });
  } finally {
    options.signal?.removeEventListener("abort", onAbort);
  }
};
