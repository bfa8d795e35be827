/** Long work on the page's own thread, in slices that leave it free to draw and to hear Cancel. */

const SLICE_MS = 40;

/** A timer would do, but for a tab in the background, where timers wait a second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}

/** Calls `work` on each of `items`. */
export async function paced<Item>(items: Item[], signal: AbortSignal, work: (item: Item) => void) {
  let end = performance.now() + SLICE_MS;
  for (const item of items) {
    work(item);
    if (performance.now() < end) continue;
    await nextTask();
    signal.throwIfAborted();
    end = performance.now() + SLICE_MS;
  }
}
