/** The ways in which the puzzle on screen leaves the playground. */

import { type Item, renderMenu } from "../../page/menu.js";
import { EMBED, SHARE } from "../../page/words.js";
import type { Playground } from "../playground.js";
import { share } from "../share.js";
import * as words from "../words.js";

export function renderShareMenu(page: Playground) {
  const { puzzle, board, annotator, lessons } = page;
  const download = () =>
    page.download(
      `${page.fileName || puzzle}.txt`,
      new Blob([board.value], { type: "text/plain" }),
    );
  const hasInput = !page.workspace.question.isUnsolved;
  const hasOutput = !board.isSecret && !!board.lineResult;
  const add: Item = [page.say(page.addToLessonName), () => lessons.add()];
  return renderMenu(page.say(words.SHARE_MENU), [
    [
      [page.say(SHARE), () => share(page)],
      [page.say(EMBED), () => page.embed()],
      ...(page.isLent ? [] : [add]),
    ],
    [
      [page.say(words.COPY_INPUT), hasInput ? () => annotator.copyForJudge("input") : null],
      [page.say(words.COPY_OUTPUT), hasOutput ? () => annotator.copyForJudge("output") : null],
      [page.say(words.DOWNLOAD), download],
    ],
  ]);
}
