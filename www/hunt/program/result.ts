/** What a test has found: in words, in the program's lines, and as boards. */

import "./report.page.css";
import { html, nothing } from "lit";
import type { DrawnAnswer, HuntReport } from "../../../build/hunt/core.js";
import type { Page } from "../../page/page.js";
import type { Words } from "../../shared/lang.js";
import { renderBoard, renderOutput } from "../figures.js";
import type { Outcome, Trial } from "../runner/client.js";
import { type Problem, problemsIn } from "../runner/problems.js";
import { type Doubt, doubtsAbout, isPagesFailure, verdictOf } from "../runner/verdict.js";
import {
  BY_THE_RULES,
  COPY_EXAMPLE,
  INPUT,
  OPEN_EXAMPLE,
  RIGHT_OUTPUT,
  YOUR_OUTPUT,
} from "../words.js";
import { SOURCE_FILES, settlingCommand } from "./command.js";
import { notesOn } from "./notes.js";
import * as words from "./words.js";

/** The editor marks them all, and the compiler's own words have the rest. */
const MAX_LISTED = 5;

export interface Result extends Outcome {
  trial: Trial;
}

/** What a report needs of the page that shows it. */
type Speaker = Pick<Page, "say" | "lang" | "copy">;

export interface Surroundings {
  lineOf(problem: Problem): number;
  /** Puts the cursor on a problem's line. */
  goTo(problem: Problem): void;
  /** Shows a mistake in the gallery, if the page has one. */
  reveal?(mistake: string): void;
  /** Shows a failing input on the main board, if the page has one. */
  open?(report: HuntReport): void;
  /** Why the result does not speak of what is on screen, if it does not. */
  stale: Words | null;
  /** What can be done next. It stands under what is wrong. */
  next: unknown;
}

/** The hunt's sentences come filled in, and may quote a program's braces. */
const told = ({ lang }: Speaker, [en, zh]: Words) => (lang === "zh" ? zh : en);

/** The lines that the runs behind one report point to. */
function problemsOfRuns(page: Speaker, { errors, outOfBounds, stoppedAt }: HuntReport): Problem[] {
  const problems = problemsIn(errors);
  if (outOfBounds) {
    const { line, index } = outOfBounds;
    const message =
      index == null ? page.say(words.NO_ELEMENT) : page.say(words.OUT_OF_BOUNDS, index);
    problems.push({ line, message, severity: "warning" });
  }
  if (stoppedAt && !problems.some((it) => it.line === stoppedAt && it.severity === "error")) {
    problems.push({ line: stoppedAt, message: page.say(words.STOPPED_HERE), severity: "error" });
  }
  return problems;
}

/** Each once, and errors first. */
function tidied(problems: Problem[]): Problem[] {
  const distinct = new Map(problems.map((it) => [`${it.line} ${it.message}`, it]));
  return [...distinct.values()].sort((a, b) => a.severity.localeCompare(b.severity));
}

/** All that the editor is to mark. */
export function problemsOf(page: Speaker, result: Result): Problem[] {
  const { report, log } = result;
  const reports = report ? [report, ...report.otherFaults] : [];
  const doubts = doubtsAbout(result).flatMap(({ line, reason }): Problem[] =>
    line ? [{ line, message: told(page, reason), severity: "warning" }] : [],
  );
  return tidied([
    ...doubts,
    ...reports.flatMap((it) => problemsOfRuns(page, it)),
    ...problemsIn(log),
  ]);
}

function renderLine(page: Speaker, problem: Problem, { goTo, lineOf }: Surroundings) {
  return html`<button @click=${() => goTo(problem)}>${page.say(words.LINE, lineOf(problem))}</button>`;
}

function renderProblems(page: Speaker, problems: Problem[], around: Surroundings) {
  const item = (problem: Problem) => html`
    <li class=${problem.severity}>${renderLine(page, problem, around)}<span>${problem.message}</span></li>`;
  return problems.length > 0
    ? html`<ul class="problems">${problems.slice(0, MAX_LISTED).map(item)}</ul>`
    : nothing;
}

function renderLog(page: Speaker, name: Words, log: string, isOpen: boolean) {
  if (!log.trim()) return nothing;
  return html`<details ?open=${isOpen}><summary>${page.say(name)}</summary><pre class="log" tabindex="0">${log}</pre></details>`;
}

function renderSentences(page: Speaker, sentences: Words[]) {
  if (sentences.length === 0) return nothing;
  return html`<div>${sentences.map((it) => html`<p>${told(page, it)}</p>`)}</div>`;
}

function renderSuspects(page: Speaker, { suspects }: HuntReport, { reveal }: Surroundings) {
  const renderName = (id: string, name: string) =>
    reveal ? html`<button @click=${() => reveal(id)}>${name}</button>` : html`<b>${name}</b>`;
  const item = ({ id, name, explanation }: HuntReport["suspects"][number]) =>
    html`<li>${renderName(id, told(page, name))} ${told(page, explanation)}</li>`;
  return suspects.length > 0 ? html`<ul class="suspects">${suspects.map(item)}</ul>` : nothing;
}

/** The program's board beside the right one. */
function renderAnswers(page: Speaker, { answers, cells }: HuntReport, { options }: Trial) {
  if (!answers) return nothing;
  // The ringed cells are those that differ, if the program printed a board.
  const isOwn = answers.actual.view.text !== answers.right.view.text;
  const figure = (name: Words, { meaning, view }: DrawnAnswer, isRight: boolean) => html`
    <figure class=${isRight ? "by-rules" : "by-program"}>
      <figcaption><b>${page.say(name)}</b> <span>${told(page, meaning)}</span></figcaption>
      ${renderBoard(options.puzzle, view, isRight || isOwn ? cells : [], true, isRight)}
    </figure>`;
  return html`
    <div class="answers" aria-live="off">
      ${figure(words.YOUR_PROGRAM, answers.actual, false)} ${figure(BY_THE_RULES, answers.right, true)}
    </div>`;
}

function renderCase(page: Speaker, report: HuntReport, { text }: Trial, { open }: Surroundings) {
  const { listings, line, input } = report;
  if (!listings) return nothing;
  return html`
    <div class="difference" aria-live="off">
      ${text === undefined ? renderOutput(page.say(INPUT), listings.input) : nothing}
      ${renderOutput(page.say(YOUR_OUTPUT), listings.actual, line)}
      ${renderOutput(page.say(RIGHT_OUTPUT), listings.expected, line)}
    </div>
    ${
      input === null || report.outcome === "passed"
        ? nothing
        : html`<div class="row">
            ${open ? html`<button @click=${() => open(report)}>${page.say(OPEN_EXAMPLE)}</button>` : nothing}
            <button @click=${() => page.copy(input)}>${page.say(COPY_EXAMPLE)}</button>
          </div>`
    }`;
}

/** Why the judge may decide otherwise, and the command that will show what it does. */
function renderDoubts(page: Speaker, result: Result, around: Surroundings) {
  const { trial, judge, standard } = result;
  const command = settlingCommand(trial.options.puzzle, {
    language: trial.language,
    judge,
    standard,
  });
  const item = ({ line, reason }: Doubt) => {
    const message = told(page, reason);
    const place = line ? renderLine(page, { line, message, severity: "warning" }, around) : nothing;
    return html`<li>${place}<span>${message}</span></li>`;
  };
  return html`
    <ul class="problems doubts">${doubtsAbout(result).map(item)}</ul>
    <p>${page.say(words.TO_SETTLE, SOURCE_FILES[trial.language])}</p>
    <pre class="log command">${command}</pre>
    <div class="row"><button @click=${() => page.copy(command)}>${page.say(words.COPY_COMMAND)}</button></div>`;
}

/** What shows one fault: its boards, what the rules say, and its texts. */
function renderEvidence(page: Speaker, report: HuntReport, trial: Trial, around: Surroundings) {
  const rest = report.explanation.filter(([sentence]) => sentence !== report.lead[0]);
  const wasStopped = report.outcome === "timeout" || report.stoppedAt !== null;
  return html`
    ${renderAnswers(page, report, trial)}
    ${renderSentences(page, [...rest, ...report.notes])}
    ${renderCase(page, report, trial, around)}
    ${renderLog(page, words.ERRORS, report.errors, wasStopped)}`;
}

/** Where the failure was met, and how well the known mistakes fit. */
function renderDetails(page: Speaker, { headline, shrunk, diagnosis, suspects }: HuntReport) {
  const names = suspects.map(({ name }) => told(page, name)).join(" + ");
  const sentences = [headline, shrunk, diagnosis].filter((it) => !!it);
  return html`
    <details class="details">
      <summary>${page.say(words.DETAILS)}</summary>
      ${renderSentences(page, sentences)}${names}
    </details>`;
}

/** Such as "C++14". */
function standardName({ trial, standard }: Result): string {
  return trial.language === "python" ? "Python 3" : standard.replace(/^(gnu|c)/, "C");
}

export function renderResult(page: Speaker, result: Result, around: Surroundings) {
  const [{ report, log, trial }, { stale }] = [result, around];
  const [verdict, judge] = [verdictOf(result), told(page, result.judge.name)];
  const tone = verdict === "passed" ? "right" : verdict === "unsure" ? "unsure" : "wrong";
  const here = report ? told(page, report.lead) : page.say(words.DOES_NOT_COMPILE);
  const compiled = problemsIn(log);
  const renderLines = (fault: HuntReport | null, more: Problem[] = []) =>
    renderProblems(page, tidied([...(fault ? problemsOfRuns(page, fault) : []), ...more]), around);
  const renderOther = (fault: HuntReport) => html`
    <section class="other-fault">
      <h4>${page.say(words.ANOTHER_FAULT)} ${told(page, fault.lead)}</h4>
      ${renderSuspects(page, fault, around)} ${renderLines(fault)}
      ${renderEvidence(page, fault, trial, around)} ${renderDetails(page, fault)}
    </section>`;
  const renderFindings = () => html`
    ${verdict === "unsure" ? html`<h4>${page.say(words.IN_THE_PAGE)} ${here}</h4>` : nothing}
    ${report && renderSuspects(page, report, around)} ${renderLines(report, compiled)}
    ${around.next}
    ${report && [renderEvidence(page, report, trial, around), renderDetails(page, report)]}
    ${verdict === "compile-error" ? html`<p class="hint">${page.say(words.IF_THE_JUDGE_COMPILES)}</p>` : nothing}
    ${report?.otherFaults.map(renderOther)}`;
  return html`
    <div class="report" data-outcome=${verdict}>
      <p class="outcome ${stale ? "" : tone}">${verdict === "unsure" ? page.say(words.UNSURE, judge) : here}</p>
      ${stale ? html`<p class="quiet">${page.say(stale)}</p>` : nothing}
      ${verdict === "unsure" ? renderDoubts(page, result, around) : nothing}
      ${notesOn(result, trial).map((note) => html`<p>${page.say(note)}</p>`)}
      ${isPagesFailure(result) ? renderLog(page, words.ERRORS, report?.errors ?? "", true) : renderFindings()}
      ${renderLog(page, words.LOG, log, !report && compiled.length === 0)}
      <p class="quiet">${page.say(trial.options.judge ? words.JUDGED_AS : words.JUDGED_AS_GUESSED, judge, standardName(result))}</p>
    </div>`;
}
