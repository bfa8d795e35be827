/** Makes a lesson's tabs work. Without this, as on paper, each panel shows under its own title. */

const LIST = '[data-block="tabs"] > [data-block="tab-list"]';

const panelsOf = (list: Element) => [
  ...(list.parentElement?.querySelectorAll<HTMLElement>(':scope > [data-block="panel"]') ?? []),
];

function choose(list: Element, chosen: number): void {
  const panels = panelsOf(list);
  list.setAttribute("role", "tablist");
  for (const [index, tab] of [...list.children].entries()) {
    tab.setAttribute("role", "tab");
    tab.setAttribute("aria-selected", `${index === chosen}`);
    tab.setAttribute("tabindex", index === chosen ? "0" : "-1");
    panels[index]?.setAttribute("role", "tabpanel");
    panels[index]?.setAttribute("aria-label", tab.textContent);
    panels[index]?.toggleAttribute("hidden", index !== chosen);
  }
}

/** Sets up the tabs in `root`. Each set stays on the panel that it shows, or else opens on the author's. */
export function showTabs(root: ParentNode): void {
  for (const list of root.querySelectorAll(LIST)) {
    const panels = panelsOf(list);
    const first = (selector: string) => panels.findIndex((panel) => panel.matches(selector));
    choose(list, [first("[role]:not([hidden])"), first("[open]")].find((it) => it >= 0) ?? 0);
  }
}

/** Shows every panel in `root` under its title. */
export function spreadTabs(root: ParentNode): void {
  for (const list of root.querySelectorAll(LIST)) {
    for (const panel of panelsOf(list)) panel.hidden = false;
    list.remove();
  }
}

/** Makes the tabs in `root` answer clicks and keys, later ones too. */
export function followTabs(root: HTMLElement): void {
  /** Chooses the tab whose index `pick` gives, if the event is on one. */
  const turn = (event: Event, pick: (index: number, count: number) => number | undefined) => {
    const tab = (event.target as Element).closest(`${LIST} > *`);
    const list = tab?.parentElement;
    const chosen = list ? pick([...list.children].indexOf(tab), list.children.length) : undefined;
    if (!list || chosen === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    choose(list, chosen);
    (list.children[chosen] as HTMLElement).focus();
  };
  root.addEventListener("click", (event) => turn(event, (index) => index));
  root.addEventListener("keydown", (event) =>
    turn(event, (index, count) => {
      const [ArrowLeft, ArrowRight] = [(index + count - 1) % count, (index + 1) % count];
      return event.altKey
        ? undefined
        : { ArrowLeft, ArrowRight, Home: 0, End: count - 1 }[event.key];
    }),
  );
  // `bringIntoView` asks a panel to show itself.
  root.addEventListener("beforematch", ({ target }) => {
    const list = (target as Element).parentElement?.querySelector(":scope > [role=tablist]");
    if (list) choose(list, panelsOf(list).indexOf(target as HTMLElement));
  });
}
