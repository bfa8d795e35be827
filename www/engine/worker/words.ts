import type { Words } from "../../shared/lang.js";

export const NO_WORKER: Words = [
  "The engine could not start its worker. If this page has a Content Security Policy, add worker-src blob: to it.",
  "引擎的后台线程无法启动。如果本页设有内容安全策略（CSP），请在其中加入 worker-src blob:。",
];
export const DIED: Words = [
  "The engine stopped unexpectedly. Nothing is lost, and it restarts when you try again.",
  "引擎意外停止。内容没有丢失，重试即可重新启动。",
];
