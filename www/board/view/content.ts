/** The puzzle text between an element's tags, whatever a blog engine has done to it. */

function read(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.slot) return "";
  const inner = [...node.childNodes].map(read).join("");
  const tag = node.localName;
  if (tag === "br") return /^\r?\n/.test(node.nextSibling?.nodeValue ?? "") ? "" : "\n";
  // Markdown makes a heading of a line of comment.
  if (/^h\d$/.test(tag)) return `\n# ${inner}\n`;
  return /^(p|div|li|pre)$/.test(tag) ? `\n${inner}\n` : inner;
}

/** The text in `element`, less blank lines at the top and the indentation of its first line. */
function textIn(element: Element): string {
  const text = [...element.childNodes].map(read).join("");
  const [top = "", indent] = /^(?:\s*\n)?([ \t]*)/.exec(text) ?? [];
  return text.slice(top.length).replaceAll(`\n${indent}`, "\n");
}

/** A script in the head defines the elements before the text between their tags has arrived. */
export async function parsed(): Promise<void> {
  if (document.readyState !== "loading") return;
  await new Promise((done) => document.addEventListener("readystatechange", done));
}

/** An element's text, read again only when its children change. */
export class Content {
  readonly #element: Element;
  readonly #observer: MutationObserver;
  #text: string | null = null;

  constructor(element: Element, onChange: () => void) {
    this.#element = element;
    this.#observer = new MutationObserver(() => {
      const before = this.#text;
      this.#text = null;
      if (before === null || this.text !== before) onChange();
    });
  }

  get text(): string {
    if (this.#text === null || !this.#element.isConnected) this.#text = textIn(this.#element);
    return this.#text;
  }

  observe(): void {
    this.#text = null;
    this.#observer.observe(this.#element, { childList: true, characterData: true, subtree: true });
  }

  disconnect(): void {
    this.#observer.disconnect();
  }
}
