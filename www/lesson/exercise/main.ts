/** `exercise.js`: a lesson loads it when a code exercise comes into view. */

import { browserLibrary, watchLife } from "../../library/browser.js";
import { CHANGED, type Library } from "../../library/library.js";
import { scriptAddress } from "../../shared/site.js";
import type { WidgetHost } from "../code-exercises.js";
import { ExerciseWidget } from "./widget.js";

const widgets = new Set<ExerciseWidget>();

/** Keeps the widgets' programs saved and current, for as long as the page lives. */
function watch(library: Library): void {
  const follow = () => {
    for (const widget of widgets) void widget.catchUp();
  };
  const flush = () => {
    for (const { work } of widgets) work.flush();
  };
  const catchUp = () => library.collect().then(follow);
  const secure = () => {
    flush();
    return library.stash();
  };
  library.listeners.add(follow);
  addEventListener("storage", ({ key }) => key === CHANGED && follow());
  library.flushers.add(flush);
  watchLife({ library, flush, secure, catchUp, arrive: catchUp, resume: catchUp }, () => {});
  void library.collect();
}

function start({ library: opened }: WidgetHost): Library {
  const library = opened ?? browserLibrary();
  watch(library);
  // The playground has saved work open, and has the styles of the editor and the report too.
  const styles = { rel: "stylesheet", href: scriptAddress("exercise.css") };
  if (!opened) document.head.append(Object.assign(document.createElement("link"), styles));
  return library;
}

let library: Library | undefined;

globalThis.gridplayExercise = (exercise, host) => {
  library ??= start(host);
  const widget = new ExerciseWidget(exercise, { ...host, library }, () => widgets.delete(widget));
  widgets.add(widget);
  return widget;
};
