/** `offline.js`. `www/page/offline.ts` loads it. */

import { FILE_KEPT } from "../shared/site.js";
import { OfflineDialog } from "./dialog.js";

let dialog: OfflineDialog | undefined;

const offline: NonNullable<typeof gridplayOffline> = {
  filesFetched: 0,
  open(page) {
    dialog ??= new OfflineDialog(page, ({ path }) => {
      offline.filesFetched++;
      dispatchEvent(new CustomEvent(FILE_KEPT, { detail: path.split("/").at(-1) }));
      page.refresh();
    });
    return dialog.open();
  },
};

globalThis.gridplayOffline = offline;
