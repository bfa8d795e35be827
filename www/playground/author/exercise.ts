/** The Exercise part of the Annotate panel. */

import { html, nothing } from "lit";
import type { ExerciseStart } from "../../../build/author/core.js";
import { FIND } from "../../board/words.js";
import { renderSwitch } from "../../page/choices.js";
import { iconButton } from "../../page/icons.js";
import type { Playground } from "../playground.js";
import { renderCounterExample, renderCounterExampleOffer } from "./counter-example.js";
import { renderCaption, renderField } from "./fields.js";
import { type Role, roleOf } from "./roles.js";
import * as words from "./words.js";

const STARTS: Role[] = ["question", "ruled", "unanswered"];

/** Maria's steps can be added only in Play. In Edit, a click puts a statue down. */
const cannotMove = ({ puzzle, board }: Playground) => puzzle === "statues" && board.mode !== "play";

/** Makes the position on show the question, and lets Maria move. */
function askHere(page: Playground): void {
  const exercise = page.workspace.exercise?.prompt ?? "";
  const steering = { mode: "play", solution: undefined, trace: undefined };
  const options = {
    authoring: "",
    challenge: undefined,
    ...(page.puzzle === "statues" && steering),
  };
  page.annotator.command({ exercise }, { options });
  page.workspace.question.isRecording = true;
}

/** Whether the reader will have to move from the position on show, and so can ask for a hint. */
function takesHints({ puzzle, board }: Playground, role: Role): boolean {
  const isAnswer = role === "answer" || role === "alsoRight";
  const isReaders = puzzle === "statues" ? isAnswer : role === "reply" || role === "defence";
  return STARTS.includes(role) || isReaders || !!board.moment?.hints.length;
}

function renderPosition(page: Playground, question: ExerciseStart) {
  const { board, annotator } = page;
  const role = roleOf(board, question);
  const [name, advice] = words.ROLES[role];
  const isRight = role === "alsoRight";
  const isStart = STARTS.includes(role);
  const prompt = renderField(page, {
    name: words.PROMPT,
    value: question.prompt,
    placeholder: page.say(FIND),
    write: (exercise, joins) =>
      annotator.command({ exercise }, { at: question, stays: true, joins }),
  });
  const hints = renderField(page, {
    name: words.HINTS,
    value: board.moment?.hints.join("\n") ?? "",
    placeholder: page.say(words.ONE_A_LINE),
    hasLines: true,
    write: (hints, joins) => annotator.command({ hints }, { joins }),
  });
  const toQuestion = () => Object.assign(board, { line: question.line, step: question.step });
  const unask = () => annotator.command({ exercise: undefined }, { at: question, stays: true });
  return html`
    <p class="role ${role}" aria-live="polite">
      <b>${page.say(name)}</b> ${page.say(cannotMove(page) ? words.PLAY_TO_ADD : advice)}
    </p>
    ${isStart ? prompt : renderCaption(page, role === "mistake" || role === "refutation")}
    ${
      isRight || role === "mistake"
        ? renderSwitch(page, words.IS_RIGHT, isRight, () => annotator.command({ right: !isRight }))
        : nothing
    }
    ${takesHints(page, role) ? hints : nothing}
    <div class="row lesser">
      <button aria-disabled=${isStart} @click=${toQuestion}>${page.say(words.TO_QUESTION)}</button>
      <button aria-disabled=${isStart} @click=${() => isStart || askHere(page)}>${page.say(words.ASK_HERE)}</button>
      ${iconButton("bin", page.say(words.UNASK), unask)}
    </div>`;
}

export function renderExerciseActions(page: Playground) {
  if (!page.workspace.exercise && !page.workspace.question.isCounterExample) return nothing;
  const preview = () => {
    const { workspace } = page;
    workspace.preview();
    if (workspace.question.isReading) page.turnToBoard();
    else {
      workspace.showAuthorsView();
      page.notify(words.NO_ANSWER_YET, "problem");
    }
  };
  return html`<button class="primary" @click=${preview}>${page.say(words.PREVIEW)}</button>`;
}

export function renderExercise(page: Playground) {
  const { exercise: question } = page.workspace;
  if (question) return renderPosition(page, question);
  if (page.workspace.question.isCounterExample) return renderCounterExample(page);
  const ask = async ({ currentTarget }: Event) => {
    const panel = (currentTarget as Element).closest(".annotate-tools");
    askHere(page);
    // This button gives way to the question's field.
    await new Promise(requestAnimationFrame);
    panel?.querySelector<HTMLElement>(".field input")?.focus();
  };
  return html`
    <p class="role">${page.say(cannotMove(page) ? words.HOW_TO_ASK_IN_EDIT : words.HOW_TO_ASK)}</p>
    <button class="primary" @click=${ask}>${page.say(words.ASK_HERE)}</button>
    ${page.board.outline?.isDiagram ? nothing : renderCounterExampleOffer(page)}`;
}
