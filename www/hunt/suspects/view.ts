/** What a search has found: a hint first, and the change itself only on request. */

import { diffLines, diffWordsWithSpace } from "diff";
import { html, nothing } from "lit/html.js";
import type { ProgramContext } from "../context.js";
import type { Finding } from "./find.js";
import type { SuspectLine } from "./ranking.js";
import * as words from "./words.js";

const OWNER = "suspects";

/** One side of a changed stretch, with the words marked that the other side lacks. */
function renderSide(sign: "−" | "+", line: number, old: string, now: string) {
  const [own, other] =
    sign === "+" ? (["added", "removed"] as const) : (["removed", "added"] as const);
  const parts = diffWordsWithSpace(old, now).filter((it) => !it[other]);
  if (parts.every(({ value }) => !value.trim())) return nothing;
  const text = parts.map((it) => (it[own] ? html`<mark>${it.value}</mark>` : it.value));
  return html`<div class=${own}><span>${line} ${sign}</span>${sign === "+" ? html`<ins>${text}</ins>` : html`<del>${text}</del>`}</div>`;
}

function renderDiff(before: string, after: string) {
  const [stretches, lines] = [diffLines(before, after), before.split("\n")];
  const bare = (text = "") => text.replace(/\n$/, "");
  let line = 1;
  return stretches.map(({ added, removed, value, count }, at) => {
    const [first, next] = [line, stretches[at + 1]];
    if (!added) line += count;
    if (!removed && (!added || stretches[at - 1]?.removed)) return nothing;
    // A new line is shown under the one that it follows.
    const above = removed ? "" : (lines[first - 2] ?? "");
    const sides = removed ? [bare(value), next?.added ? bare(next.value) : ""] : ["", bare(value)];
    // The column is narrow, so the indentation that all the lines share is left out.
    const indents = [above, ...sides].join("\n").match(/^[ \t]*(?=\S)/gm) ?? [];
    const shared = new RegExp(
      `^[ \\t]{${Math.min(999, ...indents.map(({ length }) => length))}}`,
      "gm",
    );
    const [old = "", now = ""] = sides.map((it) => it.replace(shared, ""));
    const context = html`<div class="same"><span>${first - 1}</span><code>${above.replace(shared, "")}</code></div>`;
    return [
      above.trim() ? context : nothing,
      renderSide("−", first, old, now),
      renderSide("+", first, old, now),
    ];
  });
}

/** It speaks only of the text that was searched. While the editor has another, it shows no line. */
export class FindingView {
  readonly #context: ProgramContext;
  readonly #source: string;
  readonly #finding: Finding;
  #showsChange = false;
  /** The editor's text when it was last marked. Any edit clears the marks, and an undo brings them back. */
  #marked: unknown;
  /** The program when this was last rendered. */
  #shown = "";

  constructor(context: ProgramContext, source: string, finding: Finding) {
    [this.#context, this.#source, this.#finding] = [context, source, finding];
  }

  /** Marks the lines, and scrolls the editor to the first. */
  reveal(): void {
    const [first] = this.#finding.suspects;
    if (!first || this.#context.source !== this.#source) return;
    this.#mark();
    this.#context.editor.scrollToLine(first.line);
  }

  #mark(): void {
    const [{ editor }, { suspects, fixedLines }] = [this.#context, this.#finding];
    if (this.#marked === editor.view.state.doc) return;
    this.#marked = editor.view.state.doc;
    const lines = suspects.map(({ line }, at) => {
      const className = `suspect-line ${at < (fixedLines || 1) ? "likeliest" : ""}`;
      return { line, className, endsAtEdit: true };
    });
    editor.highlight(OWNER, lines);
  }

  unmark(): void {
    this.#context.editor.highlight(OWNER, []);
  }

  /** Changes the program from `old` to `now`, unless it is no longer `old`. */
  #edit(old: string, now: string): void {
    if (this.#context.source === old) this.#context.editor.edit(now);
    this.#keepFocus();
  }

  /** The button that was pressed is about to go, so the keyboard moves on to the next. */
  #keepFocus(): void {
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>(".line-finder .next-step")?.focus(),
    );
  }

  render() {
    const [{ page, source }, { suspects, confidence, fixed, fixedLines }] = [
      this.#context,
      this.#finding,
    ];
    // Undo, too, may take away the button that has the keyboard.
    if (source !== this.#shown && document.activeElement?.closest(".line-finder"))
      this.#keepFocus();
    this.#shown = source;
    if (source === fixed) return this.#renderApplied(fixed);
    if (source !== this.#source) return nothing;
    this.#mark();
    const lines = suspects.map(({ line }) => line);
    const headline = fixedLines > 1 ? words.TWO_LINES : words.HEADLINES[confidence];
    const [chief, others] = [suspects.slice(0, fixedLines || 3), suspects.slice(fixedLines || 3)];
    return html`
      <section class="finding" data-suspects=${lines.join(" ")} data-confidence=${confidence}
        data-fix=${fixed === null ? nothing : "verified"}>
        <p><b>${page.say(headline, ...lines)}</b> ${this.#grounds()}</p>
        ${this.#renderLines(chief)}
        ${fixed === null ? nothing : this.#renderFix(fixed)}
        ${others.length > 0 ? html`<p class="quiet">${page.say(words.OR_ELSE)}</p>` : nothing}
        ${this.#renderLines(others)}
      </section>`;
  }

  #grounds(): string {
    const [{ page }, { confidence, tried, isOutOfTime }] = [this.#context, this.#finding];
    const grounds = page.say(tried > 0 ? words.GROUNDS[confidence] : words.NOT_TRIED, tried);
    return isOutOfTime && confidence !== "sure"
      ? `${grounds} ${page.say(words.OUT_OF_TIME)}`
      : grounds;
  }

  #renderLines(suspects: SuspectLine[]) {
    const context = this.#context;
    const item = ({ line, reason }: SuspectLine) => {
      const go = () => {
        context.show("code");
        context.editor.goToLine(line);
      };
      return html`<li><button @click=${go}>${context.page.say(words.LINE, line)}</button>
        <span>${context.page.say(words.HINTS[reason])}</span></li>`;
    };
    return suspects.length > 0 ? html`<ul>${suspects.map(item)}</ul>` : nothing;
  }

  #renderFix(fixed: string) {
    const { page } = this.#context;
    const show = () => {
      this.#showsChange = true;
      page.refresh();
      this.#keepFocus();
    };
    if (!this.#showsChange)
      return html`<div class="row"><button @click=${show}>${page.say(words.SHOW_CHANGE)}</button></div>`;
    return html`
      <div class="diff" role="group" aria-label=${page.say(words.CHANGE)}>${renderDiff(this.#source, fixed)}</div>
      <div class="row">
        <button class="primary next-step" @click=${() => this.#edit(this.#source, fixed)}>${page.say(words.APPLY)}</button>
      </div>`;
  }

  #renderApplied(fixed: string) {
    const context = this.#context;
    return html`
      <section class="finding">
        <p><b>${context.page.say(words.APPLIED)}</b></p>
        <div class="row">
          <button class="primary next-step" @click=${() => context.test()}>${context.page.say(words.TEST_AGAIN)}</button>
          <button @click=${() => this.#edit(fixed, this.#source)}>${context.page.say(words.TAKE_BACK)}</button>
        </div>
      </section>`;
  }
}
