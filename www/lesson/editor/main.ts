/** `lesson.js`: the playground loads it when a lesson is first opened. */

import { startMarkdown } from "../markdown.js";
import { LessonEditor } from "./lesson-editor.js";

/** Put in by `tools/site/lessons.ts`. */
declare const EDITOR_STYLES: string;

document.head.append(
  Object.assign(document.createElement("style"), { textContent: EDITOR_STYLES }),
);
globalThis.gridplayLessonEditor = () => startMarkdown().then(() => LessonEditor);
