/** A lesson's pictures from the web, which load only from hosts that the reader has agreed to. */

export class HeldPictures {
  readonly #root: ParentNode;
  readonly #allowed = new Set<string>();

  constructor(root: ParentNode) {
    this.#root = root;
  }

  get #held(): [HTMLImageElement, HTMLAnchorElement][] {
    const images = this.#root.querySelectorAll<HTMLImageElement>("img[data-src]:not([src])");
    return [...images].flatMap((image) => {
      const address = Object.assign(document.createElement("a"), { href: image.dataset.src });
      return /^https?:$/.test(address.protocol) ? [[image, address]] : [];
    });
  }

  /** Loads those that may be loaded, and gives the hosts of the rest. */
  release(): string[] {
    for (const [image, { host, href }] of this.#held) {
      if (this.#allowed.has(host))
        Object.assign(image, { referrerPolicy: "no-referrer", src: href });
    }
    return [...new Set(this.#held.map(([, { host }]) => host))];
  }

  allow(hosts: string[]): void {
    for (const host of hosts) this.#allowed.add(host);
  }

  forget(): void {
    this.#allowed.clear();
  }
}
