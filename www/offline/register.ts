/** A page's side of the service worker. Only the playground and the tutorials start one. */

import { canKeepFiles, scriptAddress, siteAddress } from "../shared/site.js";
import { WORKER_FILE, type WorkerState } from "./protocol.js";

/** Time for the first board, and for what the page loads straight after it. */
const QUIET_MS = 1000;

/** Waits for a worker that is being installed to take over, or to fail. */
async function settle({ installing, waiting }: ServiceWorkerRegistration): Promise<void> {
  const worker = installing ?? waiting;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

async function stateOf(registration: ServiceWorkerRegistration): Promise<WorkerState | null> {
  await settle(registration);
  const { active } = registration;
  // Another program may have been served at this address before, with a worker of its own.
  if (active?.scriptURL !== siteAddress(WORKER_FILE)) return null;
  const { port1, port2 } = new MessageChannel();
  return new Promise((answer) => {
    port1.onmessage = ({ data }) => answer(data);
    active.postMessage(scriptAddress("./"), [port2]);
  });
}

/** Has the site kept for use with no network. Gives the worker's state, or `null` if there is no worker. */
export async function keepSite(): Promise<WorkerState | null> {
  // A frame on another's page is an embed.
  if (!canKeepFiles() || self !== top) return null;
  try {
    const registration = await navigator.serviceWorker.register(siteAddress(WORKER_FILE));
    const state = await stateOf(registration);
    if (!state || state.isSameBuild) return state;
    // If the new build cannot be fetched, the one that is kept still serves.
    await registration.update().catch(() => {});
    return await stateOf(registration);
  } catch {
    return null;
  }
}

/** Keeps the site once the page has come to rest, and tries again when the network comes back. */
export function keepSiteSoon(): void {
  setTimeout(keepSite, QUIET_MS);
  addEventListener("online", keepSite);
}
