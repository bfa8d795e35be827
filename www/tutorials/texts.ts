/** The tutorials' Markdown, by the names of their pages. */

import captureEn from "./capture.en.md";
import captureZh from "./capture.zh.md";
import statuesEn from "./statues.en.md";
import statuesZh from "./statues.zh.md";

export const TUTORIALS: Record<string, string> = {
  "statues-en": statuesEn,
  "statues-zh": statuesZh,
  "capture-en": captureEn,
  "capture-zh": captureZh,
};
