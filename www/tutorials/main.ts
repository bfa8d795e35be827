/** Keeps a tutorial's theme and language in step with the playground's. It runs before the body. */

import "./tutorial.page.css";
import { keepSiteSoon } from "../offline/register.js";
import { langOf } from "../shared/lang.js";
import { setSetting, setting } from "../shared/preferences.js";

document.documentElement.dataset.theme = setting("theme") ?? "";

addEventListener("load", keepSiteSoon);
addEventListener("click", ({ target }) => {
  if (target instanceof HTMLAnchorElement && target.hreflang) {
    setSetting("lang", langOf(target.hreflang));
  }
});
