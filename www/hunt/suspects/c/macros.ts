/**
 * Expands a program's own macros, and remembers where the user wrote each token. Clang's tree of the
 * result has a text for every node, even for the `<=` in the body of `For(i, 1, 8)`.
 */

import { diffArrays } from "diff";
import { type Span, type Token, tokensOf } from "../../runner/syntax/tokens.js";

/** An expansion with more tokens than this is given up. */
const MAX_TOKENS = 100_000;

/**
 * For each stretch of the user's text that a token is in, an offset there. The stretches are the
 * program itself, which is "", and each copy of a macro's body or of an argument.
 */
type Offsets = Map<string, number>;

interface Traced {
  text: string;
  /** The white space before it. */
  gap: string;
  starts: Offsets;
  ends: Offsets;
}

interface Macro {
  /** `null` if it is not called. */
  parameters: string[] | null;
  body: Traced[];
}

/** A copy of a macro's argument in the expanded text. */
export interface Argument extends Span {
  /** Where the macro's body, in the user's text, has the parameter that it stands for. */
  parameter: Span;
  /** The stretch of that copy of the body. */
  use: string;
}

export interface Expansion {
  text: string;
  copiesOfArguments: Argument[];
  /** Where the user wrote `span` of `text`, by stretch. A macro's whole body is also its name. */
  originsOf(span: Span): Map<string, Span>;
  /** Whether the user's text at `origin` is a parameter in a macro's body. */
  isParameter(origin: Span): boolean;
}

/** The tokens of `mended`, with their places in `source`, from which it differs in a few. */
function traced(source: string, mended: string, tokens: Token[]): Traced[] {
  const written = tokensOf(source);
  const result = tokens.map(({ text, from }, at): Traced => {
    const gap = mended.slice(tokens[at - 1]?.to ?? 0, from);
    return { text, gap, starts: new Map(), ends: new Map() };
  });
  const texts = (some: Token[]) => some.map(({ text }) => text);
  const comparator = (old: string, now: string) => now === old || now === `${old}_`;
  let [old, now] = [0, 0];
  for (const { added, removed, count } of diffArrays(texts(written), texts(tokens), {
    comparator,
  })) {
    for (let at = 0; at < count && !added && !removed; at++) {
      const { from, to } = written[old + at] as Token;
      Object.assign(result[now + at] as Traced, {
        starts: new Map([["", from]]),
        ends: new Map([["", to]]),
      });
    }
    if (!added) old += count;
    if (!removed) now += count;
  }
  return result;
}

/** Splits the tokens into directives, which end with their line, and the code between those. */
function sections(tokens: Traced[]): Traced[][] {
  const found: Traced[][] = [];
  tokens.forEach((token, at) => {
    const startsLine = at === 0 || (token.gap.includes("\n") && tokens[at - 1]?.text !== "\\");
    const last = found.at(-1);
    if (!last || (startsLine && (isDirective([token]) || isDirective(last)))) found.push([token]);
    else last.push(token);
  });
  return found;
}

const isDirective = ([first]: Traced[]) => !!first?.text.startsWith("#");

/** The macro that `directive` defines, if it may hide a slip and is plain enough to expand here. */
function macroOf(directive: Traced[]): Macro | null {
  const [, , name, ...rest] = directive.filter(({ text }) => text !== "\\");
  const isCalled = rest[0]?.text === "(" && rest[0].gap === "";
  const start = isCalled ? rest.findIndex(({ text }) => text === ")") + 1 : 0;
  const [head, body] = [rest.slice(1, Math.max(start - 1, 0)), rest.slice(start)];
  if (head.some(({ text }) => text === ".")) return null;
  if (body.some(({ text }) => text === "#" || text === name?.text)) return null;
  if (!isCalled && !body.some(({ text }) => /^[\d'"]/.test(text))) return null;
  const parameters = head.map(({ text }) => text).filter((text) => text !== ",");
  return { parameters: isCalled ? parameters : null, body };
}

/** The arguments in the parentheses that open at `start`, and the index of the closing one. */
function argumentsAt(tokens: Traced[], start: number) {
  const values: Traced[][] = [[]];
  for (let at = start + 1, depth = 0; tokens[start]?.text === "(" && at < tokens.length; at++) {
    const token = tokens[at] as Traced;
    depth += Number(token.text === "(") - Number(token.text === ")");
    if (depth < 0) return { values, last: at };
    if (depth === 0 && token.text === ",") values.push([]);
    else values.at(-1)?.push(token);
  }
  return null;
}

class Expander {
  readonly macros = new Map<string, Macro>();
  /** For the start of each parameter in a macro's body, its end. */
  readonly parameters = new Map<number | undefined, number | undefined>();
  #copies = 0;
  #size = 0;

  /** `tokens` as a stretch of their own, all on one line. */
  #copy(tokens: Traced[]): Traced[] {
    const id = ++this.#copies;
    const moved = (offsets: Offsets) =>
      new Map([...offsets].map(([key, at]) => [`${key}/${id}`, at]));
    this.#size += tokens.length;
    return tokens.map(({ text, gap, starts, ends }, at) => ({
      text,
      gap: gap || at === 0 ? " " : "",
      starts: moved(starts),
      ends: moved(ends),
    }));
  }

  /** Gives `tokens` the outer edges of what they replace, which runs from `first` to `last`. */
  static #standIn(tokens: Traced[], first: Traced, last: Traced): Traced[] {
    for (const entry of first.starts) tokens[0]?.starts.set(...entry);
    for (const entry of last.ends) tokens.at(-1)?.ends.set(...entry);
    return tokens;
  }

  /** The macros that are `open` are being expanded already. */
  expand(tokens: Traced[], open: string[] = []): Traced[] {
    const result: Traced[] = [];
    /** The white space owed after an expansion: it keeps the lines, and keeps tokens apart. */
    let owed = "";
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at] as Traced;
      const isUsable = !open.includes(token.text) && this.#size < MAX_TOKENS;
      const macro = isUsable ? this.macros.get(token.text) : undefined;
      const call = macro?.parameters ? argumentsAt(tokens, at + 1) : { values: [], last: at };
      if (!macro || !call) {
        result.push({ ...token, gap: owed + token.gap });
        owed = "";
        continue;
      }
      const values = call.values.map((value) => this.expand(value, open));
      const body = this.#copy(macro.body).flatMap((it, index, all) => {
        const value = values[macro.parameters?.indexOf(it.text) ?? -1];
        const next = all[index + 1];
        if (value && next) next.gap = " ";
        return value ? Expander.#standIn(this.#copy(value), it, it) : [it];
      });
      const made = this.expand(body, [...open, token.text]);
      Expander.#standIn(made, token, tokens[call.last] as Traced);
      if (made[0]) made[0].gap = `${owed}${token.gap} `;
      const gaps = tokens.slice(at + 1, call.last + 1).map(({ gap }) => gap);
      owed = `${made[0] ? "" : owed + token.gap}${gaps.join("").replace(/[^\n]/g, "")} `;
      result.push(...made);
      at = call.last;
    }
    return result;
  }
}

function withMacrosExpanded(tokens: Traced[], expander: Expander): Traced[] {
  const all = sections(tokens);
  const named = all.flatMap((it) =>
    isDirective(it) && /^(define|undef)$/.test(it[1]?.text ?? "") ? [it[2]?.text] : [],
  );
  let depth = 0;
  return all.flatMap((section) => {
    if (!isDirective(section)) return expander.expand(section);
    const [word = "", name = ""] = [section[1]?.text, section[2]?.text];
    depth += Number(word.startsWith("if")) - Number(word === "endif");
    // What depends on `#if`, or changes its meaning, is left to Clang.
    const isSettled = depth === 0 && named.indexOf(name) === named.lastIndexOf(name);
    const macro = word === "define" && isSettled && macroOf(section);
    if (!macro) return section;
    expander.macros.set(name, macro);
    for (const { text, starts, ends } of macro.body)
      if (macro.parameters?.includes(text)) expander.parameters.set(starts.get(""), ends.get(""));
    return section;
  });
}

/** The first two have the offsets of each token, by where it starts and ends in the expanded text. */
function argumentsIn(
  startsAt: Map<number, Offsets>,
  endsAt: Map<number, Offsets>,
  parameters: Expander["parameters"],
): Argument[] {
  const ends = new Map<string, number>();
  for (const [at, offsets] of endsAt) for (const end of offsets) ends.set(`${end}`, at);
  return [...startsAt].flatMap(([from, offsets]) =>
    [...offsets].flatMap(([use, start]) => {
      const end = parameters.get(start);
      const to = ends.get(`${[use, end]}`);
      return use && end && to ? { from, to, use, parameter: { from: start, to: end } } : [];
    }),
  );
}

/** `mended` is what Clang was given for the user's `source`. Without `expands`, it stays as it is. */
export function expansionOf(source: string, mended: string, expands: boolean): Expansion {
  const plain = tokensOf(mended);
  const [tokens, expander] = [traced(source, mended, plain), new Expander()];
  const [startsAt, endsAt] = [new Map<number, Offsets>(), new Map<number, Offsets>()];
  let text = "";
  for (const token of expands ? withMacrosExpanded(tokens, expander) : tokens) {
    text += token.gap;
    startsAt.set(text.length, token.starts);
    text += token.text;
    endsAt.set(text.length, token.ends);
  }
  text += mended.slice(plain.at(-1)?.to ?? 0);

  /** A span may start or end in the white space between tokens. */
  const offsetsAt = (at: number, likelier: typeof startsAt, other: typeof startsAt) =>
    likelier.get(at) ?? other.get(at) ?? new Map<string, number>();
  return {
    text,
    copiesOfArguments: argumentsIn(startsAt, endsAt, expander.parameters),
    isParameter: ({ from, to }) => expander.parameters.get(from) === to,
    originsOf(span) {
      const ends = offsetsAt(span.to, endsAt, startsAt);
      const origins = new Map<string, Span>();
      for (const [stretch, from] of offsetsAt(span.from, startsAt, endsAt)) {
        const to = ends.get(stretch) ?? -1;
        if (to >= from) origins.set(stretch, { from, to });
      }
      return origins;
    },
  };
}
