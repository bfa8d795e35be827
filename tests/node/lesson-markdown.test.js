// A lesson's Markdown as HTML: what Luogu, MkDocs and the blogs add to CommonMark.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { startMarkdown, toHtml } from "../../www/lesson/markdown.ts";
import { looksLikeLesson } from "../../www/lesson/recognise.ts";
import { excerptOf, titleOf } from "../../www/library/view/excerpt.ts";
import { FRONT_MATTERS } from "../support/markdown.js";

before(startMarkdown);

const BOARD = "```capture\n4 0\n```";

/** Short, for reading: no lines, no `data-`, no quotes, and a formula in ⟨⟩, or in ⟪⟫ if it is a block. */
const shown = (markdown, lang) =>
  toHtml(markdown, lang)
    .replace(/ data-line="\d+"| tabindex="0"|=""/g, "")
    .replace(/<span data-formula="inline">(.*?)<\/span>/gs, "⟨$1⟩")
    .replace(/<span data-formula="block">(.*?)<\/span>/gs, "⟪$1⟫")
    .replace(/<figure data-puzzle.*?<\/figure>/gs, "<board>")
    .replace(/data-|"|(?<=>)\n|\n$/g, "");

function check(cases) {
  for (const [markdown, html] of cases) assert.equal(shown(markdown), html, markdown);
}

test("formulas are read as Luogu reads them", () => {
  check([
    ["$ n $ rows, $t+1 $ drops, $ 8$步", "<p>⟨ n ⟩ rows, ⟨t+1 ⟩ drops, ⟨ 8⟩步</p>"],
    ["有$a_1*b_1$个$$c$$，$$$n$$$", "<p>有⟨a_1*b_1⟩个⟨c⟩，⟨n⟩</p>"],
    [
      "$a$$b$, 2$\\times$3, $8 $步, $1$2, $\\$5$",
      "<p>⟨a⟩⟨b⟩, 2⟨\\times⟩3, ⟨8 ⟩步, ⟨1⟩2, ⟨\\$5⟩</p>",
    ],
    [`$$x^2$$。\n\n${BOARD}`, "<p>⟨x^2⟩。</p><board>"],
    ["$$a$$ and $$b$$", "<p>⟨a⟩ and ⟨b⟩</p>"],
    ["So\n$$a$$\nholds", "<p>So</p>⟪a⟫<p>holds</p>"],
    ["$$\na\n- b\n\n=\n$$", "⟪\na\n- b\n\n=\n⟫"],
    ["> $$a\n> b$$。", "<blockquote>⟪a\nb⟫<p>。</p></blockquote>"],
    ["So $$\na\n$$\n\nb\n\n$$\nc\n$$", "<p>So ⟪\na\n⟫</p><p>b</p>⟪\nc\n⟫"],
    ["a $$\n$$b$$", "<p>a $$</p>⟪b⟫"],
    ["$$ a\n\nb\n\n$$c$$", "<p>$$ a</p><p>b</p>⟪c⟫"],
    [`$$\n${BOARD}\n$$`, "<p>$$</p><board><p>$$</p>"],
  ]);
});

test("prices and code keep their dollars", () => {
  for (const text of ["$5 and $6", "$5-$6", "$5，或$6", "5$ or 6$", "$HOME and $PATH", "$ $", "$$"])
    assert.equal(shown(text), `<p>${text}</p>`);
  check([
    ["$5 for $n$ days, \\$a\\$", "<p>$5 for ⟨n⟩ days, $a$</p>"],
    ["$5 or `$a` and `$b$`", "<p>$5 or <code>$a</code> and <code>$b$</code></p>"],
    ["    $$a$$", "<pre><code>$$a$$\n</code></pre>"],
  ]);
});

test("Luogu's folds nest, and are shut unless they say otherwise", () => {
  const fold = (tone, title, body) =>
    `<details block=fold tone=${tone}><summary>${title}</summary>${body}</details>`;
  check([
    [
      "::::info[$a[i]$ *b*]{open}\nc\n:::error\n- d\n:::\n::::\ne",
      `${fold("info open", "⟨a[i]⟩ <em>b</em>", `<p>c</p>${fold("error", "Error", "<ul><li>d</li></ul>")}`)}<p>e</p>`,
    ],
    [":::info[{open}]\n<img>\n:::\na", `${fold("info", "{open}", "<img>")}<p>a</p>`],
    ["> :::info[a]\n> b\n\nc", `<blockquote>${fold("info", "a", "<p>b</p>")}</blockquote><p>c</p>`],
    ["::::info[a]\n:::\n:::::", fold("info", "a", "<p>:::</p>")],
    [":::align{right}\na\n:::", "<div block=right><p>a</p></div>"],
    [":::epigraph[b]\na\n:::", "<div block=epigraph><p>a</p><p block=title>b</p></div>"],
    ["::sort and\n:::\n::: 1", "<p>::sort and\n:::\n::: 1</p>"],
  ]);
  assert.equal(shown(":::warning\n:::", "zh"), fold("warning", "警告", ""));
});

test("MkDocs' admonitions and tabs hold what is four columns in", () => {
  const panel = (title, body, flag = "") =>
    `<div block=panel${flag}><p block=title>${title}</p><p>${body}</p></div>`;
  const tabs = (titles, panels) =>
    `<div block=tabs><div block=tab-list><span>${titles.join("</span><span>")}</span></div>${panels}</div>`;
  check([
    [
      "!!! tip\n\ta\nb",
      "<div block=callout tone=success><p block=title>Tip</p><p>a</p></div><p>b</p>",
    ],
    ['!!! note ""\n\n    a', "<div block=callout tone=info><p>a</p></div>"],
    [
      '???+note "a "b""\n    c',
      "<details block=fold tone=info open><summary>a &quot;b&quot;</summary><p>c</p></details>",
    ],
    [
      '=== "A"\n    a\n\n===+ "B"\n    b\n===! "C"\n    c',
      tabs(["A", "B"], panel("A", "a") + panel("B", "b", " open")) + tabs(["C"], panel("C", "c")),
    ],
    ["??? what now\n=== so ===", "<p>??? what now\n=== so ===</p>"],
  ]);
});

test("cells merge, and a mark with no cell to join stays", () => {
  const body = (rows) =>
    /<tbody>(.*)<\/tbody>/.exec(shown(`a|b|c\n-|-|-\n${rows}`))[1].replace(/<\/t.>/g, "");
  assert.equal(
    body("1|<|2\n^|^|^\n3|\\^|<"),
    "<tr><td colspan=2 rowspan=2>1<td rowspan=2>2<tr><tr><td>3<td colspan=2>^",
  );
  assert.equal(
    body("^|1|<\n<|^|2"),
    "<tr><td>^<td colspan=2>1<tr><td>&lt;<td block=joins-above><td>2",
  );
  assert.equal(body("1|2|3\n4|^|<"), "<tr><td>1<td rowspan=2>2<td>3<tr><td>4<td block=joins-left>");
});

test("a block of code numbers and marks its lines, and keeps its colours and its text", () => {
  const comment = (text) => `<span class=hljs-comment>${text}</span>`;
  check([
    [
      "```cpp line-numbers lines=2-2\n/* a\nb */\n```",
      `<pre><code><span row=1>${comment("/* a\n")}</span><mark row=2>${comment("b */")}</mark></code></pre>`,
    ],
    [
      '```text title="<a>" linenums="9" hl_lines="1 3"\na\nb\n```',
      "<pre title=&lt;a&gt;><code><mark row=9>a\n</mark><span row=10>b\n</span></code></pre>",
    ],
  ]);
});

test("tasks have boxes, and footnotes link both ways", () => {
  check([
    [
      "- [x] a\n- [ ] b",
      "<ul><li block=task><label><input type=checkbox disabled checked>a</label></li><li block=task><label><input type=checkbox disabled>b</label></li></ul>",
    ],
    [
      "[^n]: c\n\na[^n] 2^[b]",
      "<p>a<sup anchor=fnref-1><a href=#fn-1>[1]</a></sup> 2^[b]</p><ol block=notes><li anchor=fn-1 value=1><p>c <a href=#fnref-1>↑</a></p></li></ol>",
    ],
  ]);
  assert.doesNotMatch(
    shown("a[^n]\n\n[^n]: b\n\n    ```capture\n    4\n    //: exercise\n    1 2 2 2\n    ```"),
    /1 2 2 2|<board>/,
  );
});

test("of front matter only the title shows, and the lines below keep their numbers", () => {
  for (const matter of FRONT_MATTERS) {
    const html = `<h1 data-line="1">A: b</h1>\n<p data-line="${matter.split("\n").length + 1}">c</p>\n`;
    assert.equal(toHtml(`\ufeff${matter}\nc`), html, matter);
    assert.equal(shown(`${matter}\n\n# A: b`), "<h1>A: b</h1>", matter);
    assert.equal(titleOf(`${matter}\n# c`), "A: b", matter);
  }
  check([
    ["---\n---\na", "<p>a</p>"],
    ["---\nSome words\n\n---", "<hr><p>Some words</p><hr>"],
    ["Note: a\n---", "<h2>Note: a</h2>"],
    [`---\nNote: a\n${BOARD}\n---`, "<hr><p>Note: a</p><board><hr>"],
  ]);
});

test("HTML that is left open is text, and takes no board with it", () => {
  check([
    [
      "queue<node>, <title> and <font color=red>a</font>",
      "<p>queue&lt;node>, &lt;title> and <font color=red>a</font></p>",
    ],
    [`<div><!-- <textarea a>\n\n${BOARD}`, "<div>&lt;!-- &lt;textarea a><board>"],
    [`<div a='\n\n${BOARD}`, "&lt;div a='\n<board>"],
    ["<div><!-- a --><style>b</style></div>", "<div><!-- a --><style>b</style></div>"],
  ]);
});

test("a fold's content is kept off a lesson's card, and a pasted lesson may have no heading", () => {
  for (const fold of [":::info[Why]\nBecause", '??? note "Why"\n    Because']) {
    assert.equal(excerptOf(`Ask.\n${fold}`, "lesson"), "Ask.\n…");
    assert.ok(looksLikeLesson(`${fold}\n    ${BOARD}`));
  }
  assert.ok(!looksLikeLesson(BOARD));
});
