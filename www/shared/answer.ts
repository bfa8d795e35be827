/** For where a board's text is shown and the core is not there to read it. */

import type { Question } from "../../build/elements/core.js";

/** The directive or the option that puts each kind of question. */
const PUT_BY = {
  exercise: "exercise",
  "counter-example": "counter-example",
  challenge: "challenge",
  route: "mode=play",
  verdict: "hide-verdict",
} satisfies Record<Question, string>;

/** Whether `text` may put a question. */
export function mayAsk(text: string): boolean {
  const words = Object.values(PUT_BY).join("|");
  return new RegExp(`//:\\s*(options.*)?(${words})`, "i").test(text);
}

/**
 * All that follows an exercise's prompt, or all from the first move after a question's options. A
 * counter-example has no answer in its text.
 */
const MAY_ANSWER = new RegExp(
  `(//: *${PUT_BY.exercise}.*?$).*|((?:${PUT_BY.challenge}|${PUT_BY.route}|${PUT_BY.verdict}).*?)^(?:route|(?:\\d+[ ,]+){3}\\d).*`,
  "ims",
);

/** `text` without whatever may be the answer to a question in it. */
export const withoutAnswer = (text: string) => text.replace(MAY_ANSWER, "$1$2");

/** A lesson up to its first board or folded part, either of which may hold an answer. */
export const lessonWithoutAnswers = (markdown: string) =>
  markdown.replace(/(```|~~~|<details|<\w+-board|:::|\?\?\?).*/s, "…");
