/** What a page's main thread did, from Chromium's own trace. Times are in milliseconds. */

import type { Browser, Page } from "@playwright/test";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  args?: { name?: string; data?: { type?: string } };
}

export interface Task {
  start: number;
  time: number;
  /** What it did: `Commit` ends a frame, and an event is named by its type. */
  work: string[];
}

/** The main thread's tasks while `act` runs, in order. */
export async function tasksDuring(page: Page, act: () => Promise<void>): Promise<Task[]> {
  const browser = page.context().browser() as Browser;
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  await browser.startTracing(page, { categories });
  await act();
  const all: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const main = new Set(all.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const events = all.filter((event) => main.has(threadOf(event)));
  events.sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));

  const tasks: Task[] = [];
  for (const { name, ts, dur = 0, args } of events) {
    if (name === "RunTask") tasks.push({ start: ts / 1000, time: dur / 1000, work: [] });
    else tasks.at(-1)?.work.push(args?.data?.type ?? name);
  }
  return tasks;
}

/** For each character typed, the work from its key going down to the end of the next frame. */
export function keystrokeTimes(tasks: Task[]): number[] {
  const times = [];
  let [time, isTyped] = [0, false];
  for (const task of tasks) {
    time = task.time + (task.work.includes("keydown") ? 0 : time);
    isTyped ||= task.work.includes("input");
    if (isTyped && task.work.includes("Commit")) {
      times.push(time);
      isTyped = false;
    }
  }
  return times;
}
