/** The calls, the variables and the output at a step. */

import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { STATE } from "../button-words.js";
import { GLOBAL, isGroup, type Print, type Value } from "../recording.js";
import { callsAt, type OpenCall, variablesAt } from "../replay/steps.js";
import { partsOf, textOf } from "../replay/values.js";
import * as words from "../words.js";
import { counted, oddEnding } from "./ending.js";
import type { View } from "./view.js";

const MAX_CALLS = 100;
/** So much is shown of the end of the output. */
const MAX_PRINTED = 6000;

/** A call with what it was given, such as `dfs(0, 8, 1)`. */
function signatureOf({ replay: { recording } }: View, { call, name }: OpenCall): string {
  const given = variablesAt(recording, call, recording.calls[call]?.first ?? 0);
  const short = (value: Value) =>
    isGroup(value) && value.kind !== "tuple" ? "…" : textOf(value, 12);
  return `${name}(${given.map(({ value }) => short(value)).join(", ")})`;
}

function renderCalls(view: View, calls: OpenCall[], chosen: OpenCall | undefined) {
  const { replay, say } = view;
  const renderCall = (it: OpenCall) => html`
    <li><button class="bare call" aria-pressed=${it === chosen}
      @click=${() => view.act(() => Object.assign(replay, { call: it.call }))}>
      <code class="signature">${it.call === GLOBAL ? say(words.TOP_LEVEL) : signatureOf(view, it)}</code><span class="quiet">${say(words.LINE, it.line)}</span>
    </button></li>`;
  const more = calls.length - MAX_CALLS;
  return html`
    <section class="calls" aria-label=${say(words.CALLS)}>
      <div><h3>${say(words.CALLS)}</h3></div>
      <ol>
        ${calls.slice(0, MAX_CALLS).map(renderCall)}
        ${more > 0 ? html`<li class="quiet">${say(words.MORE, counted(more))}</li>` : nothing}
      </ol>
    </section>`;
}

/** A variable or a part of one. `path` names it among those that are unfolded. */
function renderValue(
  view: View,
  path: string,
  label: string,
  value: Value,
  before?: Value,
): unknown {
  const { replay, say } = view;
  const isChanged = value !== before;
  const was = isChanged && before && !isGroup(value) && say(words.WAS, textOf(before, 12));
  const row = html`<code class="name">${label}</code><code class="value">${textOf(value)}</code>`;
  const classes = `variable ${isChanged ? "changed" : ""}`;
  if (!isGroup(value) || value.items.length === 0)
    return html`<li><div class=${classes}>${row}${was ? html`<span class="was">${was}</span>` : nothing}</div></li>`;

  const isOpen = replay.unfolded.has(path);
  const toggle = () => view.act(() => replay.unfolded.delete(path) || replay.unfolded.add(path));
  const renderParts = () => {
    const old = before && isGroup(before) ? before : undefined;
    const byLabel = new Map((old ? partsOf(old) : []).map((it) => [it.label, it.value]));
    // The items of a set or a queue shift, so one counts as changed only if it was not in it before.
    const held = value.kind === "set" || value.kind === "queue" ? new Set(old?.items) : null;
    const rest = value.length - value.items.length;
    return html`<ul>
      ${partsOf(value).map(({ label, value }) => renderValue(view, `${path} ${label}`, label, value, held?.has(value) ? value : byLabel.get(label)))}
      ${rest > 0 ? html`<li class="quiet">${say(words.NOT_KEPT, counted(rest))}</li>` : nothing}
    </ul>`;
  };
  const isCounted = !["record", "tuple", "pointer"].includes(value.kind);
  return html`<li>
    <button class=${classes} aria-expanded=${isOpen} @click=${toggle}>
      ${row}${isCounted ? html`<span class="size">${counted(value.length)}</span>` : nothing}
    </button>
    ${isOpen ? renderParts() : nothing}
  </li>`;
}

function renderVariables(view: View, title: string, { call, name }: Omit<OpenCall, "line">) {
  const variables = variablesAt(view.replay.recording, call, view.replay.step);
  const rows = variables.map((it) =>
    renderValue(view, `${name} ${it.name}`, it.name, it.value, it.before),
  );
  return html`
    <section class="variables" aria-label=${title}>
      <h3>${title}</h3>
      ${rows.length > 0 ? html`<ul>${rows}</ul>` : html`<p class="quiet">${view.say(words.NONE)}</p>`}
    </section>`;
}

function renderPrints(view: View) {
  const { replay, say } = view;
  const { prints } = replay.recording;
  const end = prints.findLastIndex(({ step }) => step <= replay.step) + 1;
  let [start, size] = [end, 0];
  while (start > 0 && size < MAX_PRINTED) size += (prints[--start] as Print).text.length;
  const renderPrint = ({ step, stream, text }: Print) =>
    html`<span class="stream-${stream} ${step === replay.step ? "changed" : ""}"
      title=${stream === "error" ? say(words.ERRORS) : nothing}>${text.slice(-MAX_PRINTED)}</span>`;
  // Lit calls a `ref` again whenever it is a new function, so this runs after every render.
  const showEnd = (box?: Element) => queueMicrotask(() => box?.scrollTo(0, box.scrollHeight));
  const next = prints[end]?.step;
  return html`
    <section class="prints" aria-label=${say(words.OUTPUT)}>
      <div class="row">
        <h3>${say(words.OUTPUT)}</h3>
        <span class="spacer"></span>
        <button class="bare small next-print" aria-disabled=${next === undefined} @click=${() => view.go(next)}>${say(words.NEXT_PRINT)}</button>
      </div>
      <pre tabindex="0" ${ref(showEnd)}>${start > 0 ? "…" : ""}${prints.slice(start, end).map(renderPrint)}</pre>
    </section>`;
}

/** What went wrong in the run as a whole, each with a way to its step. */
function renderNotices(view: View) {
  const { replay, say } = view;
  const { badIndices, lines } = replay.recording;
  const notice = (text: string, step: number) => html`
    <p class="fault"><span>${text}</span> <button class="small" @click=${() => view.go(step)}>${say(words.GO_THERE)}</button></p>`;
  const [[step, index] = [], ending] = [[...badIndices][0], oddEnding(view)];
  return [
    step === undefined ? nothing : notice(say(words.BAD_INDEX, index ?? 0, lines[step] ?? 1), step),
    ending ? notice(ending, replay.last) : nothing,
  ];
}

export function renderState(view: View) {
  const { replay, say } = view;
  const calls = callsAt(replay.recording, replay.step);
  const chosen = calls.find(({ call }) => call === replay.call) ?? calls[0];
  const hasLocals = chosen && chosen.call !== GLOBAL;
  return html`
    ${renderNotices(view)}
    ${renderCalls(view, calls, chosen)}
    <div class="scopes" tabindex="0" role="group" aria-label=${say(STATE)}>
      ${hasLocals ? renderVariables(view, say(words.LOCALS, chosen.name), chosen) : nothing}
      ${renderVariables(view, say(words.GLOBALS), { call: GLOBAL, name: "" })}
    </div>
    ${renderPrints(view)}`;
}
