// Random lessons, in all the kinds of Markdown that a lesson may have.

const PROSE = [
  "Plain words.",
  "$$x^2$$。",
  "$$\na\n- b\n$$",
  "$$ left open",
  "A row has $ n $ cells, and $$a$$ costs $5.",
  "# A heading",
  "| a | b |\n| - | - |\n| 1 | < |\n| ^ | ^ |",
  "::cute-table{tuack}",
  "A note[^a].",
  "```cpp line-numbers lines=2\nint a;\n:::\n!!! note\n    a\n```",
  "````md\n```capture\n//: title no\n4 0\n```\n````",
  "<!--\n```capture\n//: title no\n4 0\n```\n-->",
  "Use queue<node> and <script> tags.",
];

/** These need an empty line below them to end. */
const RUNNING_ON = [
  '<img src="a.png" alt="a">',
  "<center>Middle</center>",
  "[^a]: The note.",
  '<figure data-puzzle="capture"><pre>//: title no</pre></figure>',
];

export const FRONT_MATTERS = [
  "---\n# A comment\nlayout: post\ntitle: 'A: b'\nabout: |\n  ```capture\n  4 0\n  ```\n---",
  '+++\ntitle = "A: b"\n\n[params]\nmath = true\n+++',
  '{\n  "menu": {\n    "title": "No"\n  },\n  "title": "A: b",\n  "draft": false\n}',
  'title: "A: b"\ntags:\n- c\n---',
  '"title": "A: b",\n"date": "2020/1/1"\n;;;',
  "---\ntitle: >-\n  A:\n  b\n...",
];

const indented = (text, first, margin) =>
  text
    .split("\n")
    .map((line, index) => ((index === 0 ? first : margin) + line).trimEnd())
    .join("\n");

/**
 * A lesson, and its boards from the top down. Each has its `title`, and the number of `folds` that it
 * is in. `below(n)` gives a whole number under `n`.
 */
export function randomLesson(below) {
  const pick = (list) => list[below(list.length)];
  const boards = [];

  function board(folds) {
    const [title, fence] = [`b${boards.length}x`, pick(["```", "~~~", "````"])];
    boards.push({ title, folds });
    const text = pick(["capture\n4 0", "statues wide\n.A\nM."]);
    return `${fence}${text.replace("\n", `\n//: title ${title}\n`)}\n${fence}`;
  }

  function block(depth, folds) {
    const inside = (more = 0) => blocks(depth + 1, folds + more);
    const fenced = (opening, more) => {
      const body = inside(more);
      // Luogu asks for more colons outside than inside. Others write three throughout.
      const colons = ":".repeat(below(2) ? 3 : 8 - depth);
      return [colons + opening, body, colons].join(pick(["\n", "\n\n"]));
    };
    const under = (heading, more) =>
      heading + pick(["\n", "\n\n"]) + indented(inside(more), "    ", "    ");
    const leaves = [
      () => board(folds),
      () => board(folds),
      () => pick(PROSE),
      () => pick(RUNNING_ON),
    ];
    const containers = [
      () => fenced(pick(["info[思路 $a[i]$]", "success", " details Why", "error[A]{open}"]), 1),
      () => fenced(pick(["align{center}", "epigraph[Me]", "tip Mind"]), 0),
      () => under(pick(['??? note "Why"', "???+ tip"]), 1),
      () => under(pick(['!!! warning "Mind"', "!!! note"]), 0),
      () => `${under('=== "C++"', 0)}\n\n${under('=== "Python"', 0)}`,
      () => `<details>\n  <summary>Why</summary>\n\n${inside(1)}\n\n</details>`,
      () => indented(inside(), "> ", "> "),
      () =>
        indented(
          inside(),
          ...pick([
            ["- ", "  "],
            ["1. ", "   "],
            ["- [x] Done\n\n  ", "  "],
          ]),
        ),
    ];
    return pick(depth < 4 && below(2) ? containers : leaves)();
  }

  const blocks = (depth, folds) =>
    Array.from({ length: 1 + below(3) }, () => block(depth, folds)).join("\n\n");

  const top = below(3) ? "" : `${pick(FRONT_MATTERS)}\n`;
  return { markdown: `${top}${blocks(0, 0)}\n`, boards };
}

/** `markdown` half typed: with lines left out, indented or put in. */
export function spoiled(markdown, below) {
  const strays = [
    ":::",
    "::::info",
    "$$",
    "```",
    "<div>",
    "<!--",
    "<a b='",
    "---",
    "[a]:",
    "[^b]: c",
  ];
  const lines = markdown.split("\n");
  for (let slips = 1 + below(4); slips > 0; slips--) {
    const at = below(lines.length);
    const line = lines[at] ?? "";
    const changes = [
      [],
      [`  ${line}`],
      [`\t${line}`],
      [line.trimStart()],
      [strays[below(strays.length)], line],
    ];
    lines.splice(at, 1, ...changes[below(changes.length)]);
  }
  return lines.filter((line) => line.trim() || below(4)).join("\n");
}
