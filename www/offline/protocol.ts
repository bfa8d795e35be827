/** What the build, the pages and the service worker agree on. */

/** It lies beside `index.html`, and so a browser lets it serve nothing outside the site's folder. */
export const WORKER_FILE = "service-worker.js";

/** One build of the site. Paths start from the folder of `index.html`. */
export interface SiteBuild {
  /** The folder of its scripts, with a final slash. It is named by a hash of the whole build. */
  folder: string;
  /** The pages that load their scripts from that folder. */
  pages: string[];
  /** The other files that are kept, each with its hash as `fetch` takes it for `integrity`. */
  files: Record<string, string>;
}

/** A page sends the worker the address of its scripts' folder, and gets this back. */
export interface WorkerState {
  /** Whether the worker is of the page's own build. */
  isSameBuild: boolean;
  /** Whether all of the worker's build is kept. */
  isWhole: boolean;
}
