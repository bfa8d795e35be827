/** The lesson editor's screen. */

import { html, nothing } from "lit";
import { isBlank } from "../../library/loss.js";
import { choices } from "../../page/choices.js";
import { icon } from "../../page/icons.js";
import { type Item, renderMenu } from "../../page/menu.js";
import * as shared from "../../page/words.js";
import { renderStatus } from "../../shared/job-status.js";
import type { Words } from "../../shared/lang.js";
import { LANGUAGES, type Language } from "../../shared/program-language.js";
import { PUZZLES } from "../../shared/puzzle.js";
import { TITLES } from "../../tutorials/words.js";
import type { Form } from "../printer.js";
import { PRINT, WITH_ANSWERS, WORKSHEET } from "../words.js";
import { saveMarkdown, saveOffline, savePictures } from "./downloads.js";
import type { View } from "./host.js";
import type { LessonEditor } from "./lesson-editor.js";
import * as words from "./words.js";

function starts(editor: LessonEditor): Item[] {
  const { host } = editor;
  const { page } = host;
  return [
    [page.say(words.OPEN_SAMPLE), () => host.open(page.say(words.SAMPLE))],
    ...PUZZLES.map(
      (puzzle): Item => [
        page.say(TITLES[puzzle]),
        () => editor.openTutorial(`${puzzle}-${page.lang}`),
      ],
    ),
  ];
}

function renderToolbar(editor: LessonEditor) {
  const { host, printer } = editor;
  const { page } = host;
  const item = (label: Words, run: () => unknown): Item => [page.say(label), run];
  const views: [View, string][] = [
    ["write", page.say(words.WRITE)],
    ["read", page.say(words.READ)],
  ];
  const begin = () => {
    host.open("");
    editor.setView("write");
  };
  const print = (form: Form) => () =>
    editor.work(async () => {
      await editor.draw();
      await printer.print(form);
    });
  const file = [
    [
      item(words.NEW, begin),
      item(words.OPEN_FILE, () => host.chooseFile()),
      item(words.SAVE_FILE, () => saveMarkdown(editor)),
    ],
    starts(editor),
  ];
  const exports = [
    [
      item(words.OFFLINE, () => editor.work(() => saveOffline(editor))),
      item(words.FOR_LUOGU, () => editor.work((task) => savePictures(editor, "luogu", task))),
    ],
    (["png", "gif", "svg"] as const).map(
      (format): Item => [
        page.say(words.WITH_PICTURES, format.toUpperCase()),
        () => editor.work((task) => savePictures(editor, format, task)),
      ],
    ),
    [
      item(PRINT, print("lesson")),
      item(WITH_ANSWERS, print("answers")),
      item(WORKSHEET, print("worksheet")),
    ],
  ];
  return html`
    <div class="studio-bar">
      <button class="bare all-lessons" title=${page.say(words.ALL_LESSONS)} @click=${() => host.showChoice()}>
        ${icon("back")}<span>${page.say(words.ALL_LESSONS)}</span>
      </button>
      ${choices(page.say(words.VIEW), views, host.view, (view) => editor.setView(view))}
      <span class="spacer"></span>
      ${renderMenu(page.say(words.FILE), file)} ${renderMenu(page.say(words.EXPORT), exports)}
      <button class="primary" title=${page.say(shared.SHARE)} @click=${() => host.copyLink()}>
        ${icon("link")}<span>${page.say(shared.SHARE)}</span>
      </button>
    </div>`;
}

function renderSource(editor: LessonEditor) {
  const { host, source } = editor;
  const { page } = host;
  const history = (name: "undo" | "redo", label: Words, isPossible: boolean) => html`
    <button class="bare" aria-label=${page.say(label)} title=${page.say(label)}
      aria-disabled=${!isPossible} @click=${() => editor[name]()}>${icon(name)}</button>`;
  const adder = ([label, about]: [Words, Words], run: () => unknown) => html`
    <button class="bare" title=${page.say(about)} @click=${run}>${icon("plus")}${page.say(label)}</button>`;
  const exercises = PUZZLES.map((puzzle) =>
    (Object.keys(LANGUAGES) as Language[]).map(
      (language): Item => [
        page.say(words.EXERCISE_IN[puzzle], LANGUAGES[language]),
        () => editor.attempt(() => editor.addExercise(puzzle, language)),
      ],
    ),
  );
  return html`
    <div class="source text-pane">
      <div class="texts">${source.view.dom}</div>
      <div class="adders">
        <div class="row">
          ${history("undo", shared.UNDO, source.canUndo)} ${history("redo", shared.REDO, source.canRedo)}
          ${renderMenu(html`${icon("plus")}${page.say(words.ADD_EXERCISE)}`, exercises)}
        </div>
        <div class="adder-group" role="group" aria-label=${page.say(words.ADD)}>
          ${PUZZLES.map((it) => adder(words.ADD_BOARD[it], () => editor.attempt(() => editor.add(host.boardOf(it)))))}
          ${PUZZLES.map((it) => adder(words.ADD_PUZZLE[it], () => editor.addGenerated(it)))}
        </div>
      </div>
    </div>`;
}

function renderWelcome(editor: LessonEditor) {
  const { page } = editor.host;
  const items: Item[] = [
    ...starts(editor),
    [page.say(words.OPEN_FILE), () => editor.host.chooseFile()],
  ];
  return html`
    <div class="welcome">
      <p>${page.say(words.WELCOME)}</p>
      ${items.map(([label, run]) => html`<button @click=${run}>${label}</button>`)}
    </div>`;
}

export function renderEditor(editor: LessonEditor) {
  const { page, view } = editor.host;
  const isEmpty = isBlank(editor.source.text);
  return html`
    ${renderToolbar(editor)}
    ${renderStatus((it) => page.say(it), editor.job)}
    <div class="panes ${view} ${isEmpty ? "empty" : ""}">
      ${renderSource(editor)}
      <div class="preview" role="region" tabindex="0" aria-label=${page.say(words.LESSON)}>
        ${view === "read" && editor.reader.hasQuestions ? html`<p class="spoiler quiet">${page.say(words.WRITE_TELLS)}</p>` : nothing}
        ${isEmpty ? renderWelcome(editor) : nothing}${editor.sheet}
      </div>
    </div>`;
}
