/** The HTML that an author pastes into a post. */

import type { FirstPicture } from "../../build/pictures/core.js";
import { htmlOf } from "../markdown/markup.js";
import { renderPicture } from "../markdown/picture.js";
import { type BoardState, OPTIONS } from "../shared/link.js";
import { PICTURED } from "../shared/picture.js";
import { fileAt } from "./address.js";

/** What a board at its usual width needs, until the frame reports its own height. */
const FRAME_HEIGHT = 560;

const RESIZER = `<script>
addEventListener("message", ({ source, data }) => {
  for (const frame of document.querySelectorAll("iframe.gridplay"))
    if (frame.contentWindow === source && data?.type === "gridplay:height") frame.height = data.height;
});
</script>
`;

const reference = (character: string) => `&#${character.codePointAt(0)};`;

/**
 * `text` as HTML. Besides markup, this hides what blog engines act on even inside an HTML block:
 * code fences, template braces, and white space that they would change.
 */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"`~{]|[^\S \n]|[^\n -\uffff]/g, reference);
}

function attribute(name: string, value: string): string {
  const isFlag = value === "" && name !== "overlays";
  return isFlag ? ` ${name}` : ` ${name}="${escapeHtml(value).replaceAll("\n", reference)}"`;
}

/** The attributes of the element that shows `state`, with a link to `playground` if given. */
export function attributesOf({ step, options }: BoardState, playground?: string) {
  const all = [
    ...OPTIONS.map((name) => [name, options[name]]),
    ["step", step > 0 ? `${step}` : undefined],
    ["playground", playground],
  ];
  return all.filter((pair): pair is [string, string] => pair[1] !== undefined);
}

/**
 * The element, with no blank line: in Markdown, one would end the HTML block. Its content shows
 * until the script has run, so a text that `isSecret` goes in an attribute.
 */
export function boardTag(state: BoardState, isSecret: boolean, playground?: string): string {
  const tag = `${state.puzzle}-board`;
  const attributes = attributesOf(state, playground).map((pair) => attribute(...pair));
  if (isSecret) return `<${tag}${attributes.join("")}${attribute("value", state.text)}></${tag}>`;
  const text = `\n${escapeHtml(state.text)}`.replace(/(?<=\n *)\n/g, reference);
  return `<${tag}${attributes.join("")}>${text}</${tag}>`;
}

/** The element with its first picture inside. Its text is in an attribute, so no answer shows. */
function picturedTag(state: BoardState, picture: FirstPicture, playground?: string): string {
  const tag = `${state.puzzle}-board`;
  const attributes = attributesOf(state, playground).concat([
    [PICTURED, ""],
    ["value", state.text],
  ]);
  const inside = htmlOf(renderPicture(picture, { hasLink: !!playground, mayListen: true }));
  return `<${tag}${attributes.map((pair) => attribute(...pair)).join("")}>\n${inside}</${tag}>`;
}

/** The script and the element. Markdown knows `<div>` as a block, and leaves its inside alone. */
export function elementSnippet(
  state: BoardState,
  base: string,
  isSecret: boolean,
  playground?: string,
  picture?: FirstPicture,
): string {
  const script = `<script defer${attribute("src", fileAt(base, "gridplay.js"))}></script>`;
  const board = picture
    ? picturedTag(state, picture, playground)
    : boardTag(state, isSecret, playground);
  return `<div>\n${script}\n${board}\n</div>\n`;
}

export function frameUrl(base: string, fragment: string): string {
  return fileAt(base, `embed.html#${fragment}`);
}

export function iframeSnippet(url: string, title: string, resizes: boolean): string {
  const attributes = Object.entries({
    class: "gridplay",
    title,
    width: "100%",
    height: `${FRAME_HEIGHT}`,
    style: "max-width: 760px; border: 0",
    loading: "lazy",
    src: url,
  });
  const frame = `<iframe${attributes.map((pair) => attribute(...pair)).join("")}></iframe>\n`;
  return resizes ? RESIZER + frame : frame;
}
