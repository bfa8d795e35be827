/** The two languages. Each part of the page keeps its wording in a `words.ts`. */

export type Lang = "en" | "zh";

/** One wording in English, then in Simplified Chinese. */
export type Words = readonly [en: string, zh: string];

/** The language for a tag such as `zh-CN`. */
export function langOf(tag: string): Lang {
  return /^zh/i.test(tag) ? "zh" : "en";
}

/** `words` in `lang`, with each `{0}` replaced by that value. */
export function say(lang: Lang, words: Words, ...values: (string | number)[]): string {
  const text = words[lang === "zh" ? 1 : 0];
  return values.length > 0 ? text.replace(/\{(\d)\}/g, (_, index) => `${values[index]}`) : text;
}

/** {@link say}, for a part of the page that knows its language. */
export type Say = (words: Words, ...values: (string | number)[]) => string;

/** An error that can be told again in another language. */
export class WordedError extends Error {
  constructor(
    readonly code: string,
    readonly words: Words,
    lang: Lang,
  ) {
    super(say(lang, words));
  }
}
