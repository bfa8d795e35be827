/** `offline.js`. `www/page/offline.ts` loads it. */

import { OfflineDialog } from "./dialog.js";

let dialog: OfflineDialog | undefined;

const offline: NonNullable<typeof gridplayOffline> = {
  filesFetched: 0,
  open(page) {
    dialog ??= new OfflineDialog(page, () => {
      offline.filesFetched++;
      page.refresh();
    });
    return dialog.open();
  },
};

globalThis.gridplayOffline = offline;
