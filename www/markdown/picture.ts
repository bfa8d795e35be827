/**
 * A board's first picture, as HTML that needs no script and no style sheet.
 *
 * It is laid out as `board.shadow.css` lays out the live board, so the squares are in the same place.
 * It has the board's words, and blank room for its controls. The live board keeps it, unseen, and is
 * at least as tall. So the text below stays put if that room is enough: `first-picture.spec.js` checks.
 */

import type { FirstMistake, FirstPicture } from "../../build/pictures/core.js";
import { figureWidth } from "../board/figure-width.js";
import { OUTPUT } from "../board/words.js";
import { BY_THE_RULES } from "../engine/assistant/mistake/words.js";
import { say } from "../shared/lang.js";
import { type Child, type Tag, tag } from "./markup.js";

/** How the page has the board. */
export interface Placing {
  /** Whether it stands for a fenced block, and so keeps a block's distance from the text. */
  isBlock?: boolean;
  /** Whether it links to a playground. */
  hasLink?: boolean;
  /** Whether it may have an event handler. React takes none as text. */
  mayListen?: boolean;
}

/** The height of each part that is left blank, in pixels, with its gap, on the narrowest phone. */
const ROOM = {
  timeline: 72,
  smallTimeline: 32,
  revealButton: 34,
  secretVerdict: 106,
  sideLine: 30,
  exerciseTools: 140,
  smallExerciseTools: 86,
  playTools: 120,
  editTools: 186,
  listTop: 34,
  listRow: 30,
  list: 220,
  opponent: 50,
  challenge: 70,
  analysis: 180,
  graph: 86,
  search: 620,
  outputs: 88,
  outputLine: 8,
  difference: 160,
  textPane: 170,
  link: 32,
};

/** Keeps each click for the live board: see `BoardImage`. */
const KEEP_CLICK = "(this.clicks??=[]).push([event.offsetX/this.width,event.offsetY/this.height])";

const BANNER =
  "padding:8px 12px;border-left:4px solid #888;border-radius:10px;background:#8882;font-weight:600";
const NAME = "padding:3px 0;font-size:13px;font-weight:600;line-height:16px;text-align:center";

/** No inline style can hold a container query. This is a whole row in a board under `width` px wide, and else 0. */
const rowUnder = (width: number) => `clamp(0px,(${width}px - 100cqw)*9999,100%)`;

const box = (style: string, ...children: Child[]) =>
  tag("div", style ? { style } : {}, ...children);
const words = (style: string, text: string) => !!text && box(style, text);
/** The sum of those of `heights` that are numbers, as CSS. */
const sum = (...heights: (number | false)[]) =>
  `${heights.reduce<number>((total, it) => total + (it || 0), 0)}px`;

const wideOf = ({ width, margin }: FirstPicture) => width + 2 * margin;
const figureWidthOf = (picture: FirstPicture) =>
  figureWidth(picture, Number(wideOf(picture).toFixed(5)), picture.isDiagram);

/** The board of `picture`, or the mistaken program's. */
function renderImage(
  picture: FirstPicture,
  { svg, alt }: FirstMistake | FirstPicture,
  mayListen = false,
) {
  const ratio = Number((wideOf(picture) / (picture.height + 2 * picture.margin)).toFixed(5));
  const [width, radius] = picture.isCompact
    ? [figureWidthOf(picture), 4]
    : [`var(--gridplay-board-height,440px)*${ratio}`, 8];
  return tag("img", {
    alt,
    // A feed drops the styles, and goes by this.
    width: picture.isCompact ? "200" : "360",
    draggable: "false",
    // On a page that names no colour scheme, an image would follow the system's.
    style: `all:unset;display:block;margin:auto;width:min(100%,${width});aspect-ratio:${ratio};border-radius:${radius}px;overflow:clip;color-scheme:light`,
    ...(mayListen && { onclick: KEEP_CLICK }),
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
  });
}

/** The board, with any mistaken program beside it as in `mistake.shadow.css`. */
function renderBoards(picture: FirstPicture, placing: Placing): Child[] {
  const { mistake, question, isCompact } = picture;
  const image = renderImage(picture, picture, placing.mayListen);
  if (!mistake) return [image];
  const isStacked = picture.mode !== "view" && !isCompact;
  const explanation = [
    tag("b", { style: "margin-right:.4em" }, mistake.name),
    ` ${mistake.explanation}`,
  ];
  const lines = picture.puzzle === "capture" ? Math.min(picture.width, 10) + 2 : 0;
  const outputs = !picture.isDiagram && ROOM.outputs + lines * ROOM.outputLine;
  const under = sum(outputs, ROOM.difference);
  const half = `display:grid;align-content:end;gap:${isCompact ? 10 : 0}px;width:calc(50% - 4px)`;
  return [
    question === "counter-example" &&
      box(
        `${BANNER};margin-bottom:4px`,
        picture.prompt,
        box("font-size:13px;font-weight:400", ...explanation),
      ),
    box(
      `display:flex;flex-wrap:wrap;gap:0 8px;margin-top:${isCompact ? 10 : 0}px`,
      box(
        isStacked ? `${half};min-width:${rowUnder(480)}` : half,
        box(NAME, `✓ ${say(picture.lang, BY_THE_RULES)}`),
        box("", image),
      ),
      box(half, box(NAME, `✗ ${mistake.name}`), box("", renderImage(picture, mistake))),
    ),
    box(`min-height:${under}`, words("padding-top:10px;font-size:13px", mistake.summary)),
  ];
}

function renderOutput({ output, lang }: FirstPicture): Child {
  const font = output.length < 6 ? "700 22px/1.1" : "600 13px/1.1";
  return box(
    "flex:none;max-width:45%;padding:4px 10px 3px;border:1px solid #8884;border-radius:10px",
    tag("span", { style: "font-size:11px;white-space:nowrap" }, say(lang, OUTPUT)),
    box(
      `font:${font} ui-monospace,Menlo,Consolas,monospace;letter-spacing:2.6px;white-space:pre;max-height:13.2em;overflow:hidden;padding-bottom:3px`,
      output,
    ),
  );
}

function renderVerdict(picture: FirstPicture): Child {
  const { question, verdict, mistake } = picture;
  const height = question === "verdict" ? ROOM.revealButton : ROOM.secretVerdict;
  const isSaid = question !== "exercise" && question !== "counter-example";
  const sentence = isSaid && (words(BANNER, verdict) || box(`height:${height}px`));
  const sentences = box("flex:1;min-width:0", sentence, ...renderWarnings(picture));
  return box(
    "display:flex;gap:6px",
    sentences,
    !!picture.output && !mistake && renderOutput(picture),
  );
}

/** Room for each warning, which is for the author and means nothing in a feed. */
const renderWarnings = ({ warnings }: FirstPicture) =>
  warnings.map((it) => box(`height:${30 + 19 * Math.ceil(it.length / 16)}px`));

function renderWidget(picture: FirstPicture, placing: Placing): Child[] {
  const { question, mode, listed, mistake } = picture;
  const isExercise = question === "exercise";
  const hasTimeline = picture.hasSteps || (mode !== "view" && !isExercise);
  const controls = sum(
    !!picture.line && ROOM.sideLine,
    isExercise ? ROOM.exerciseTools : mode !== "view" && ROOM[`${mode}Tools`],
    listed > 0 && Math.min(ROOM.listTop + listed * ROOM.listRow, ROOM.list),
    picture.hasOpponent && ROOM.opponent,
    question === "challenge" && ROOM.challenge,
    picture.hasAnalysis && ROOM.analysis,
    picture.hasSearch && ROOM.search,
    picture.hasTextPane && ROOM.textPane,
    !!placing.hasLink && ROOM.link,
  );
  const under = sum(hasTimeline && ROOM.timeline, picture.hasAnalysis && ROOM.graph);
  const caption =
    "padding-left:10px;border-left:3px solid #888;font-weight:600;white-space:pre-line";
  const notes = [words(caption, picture.caption), ...picture.notes.map((it) => words("", it))];
  const [main, side] = (mistake ? [7, 3] : [6, 5]).map(
    (share) => `flex:${share};min-width:${rowUnder(600)}`,
  );
  // On a phone, a counter-example's title has no gap under it.
  const closeUp =
    question === "counter-example" ? `;margin-bottom:max(-10px,-1*${rowUnder(480)})` : "";
  return [
    words(`flex:100%;font-size:17px;font-weight:700${closeUp}`, picture.title),
    isExercise && words(`flex:100%;${BANNER}`, picture.prompt),
    box(`${main};padding-bottom:${under}`, ...renderBoards(picture, placing)),
    box(
      `${side};display:flex;flex-direction:column;gap:10px;padding-bottom:${controls}`,
      !isExercise && !mistake && words(BANNER, picture.prompt),
      renderVerdict(picture),
      box("min-height:2.9em", ...notes),
    ),
  ];
}

function renderFigure(picture: FirstPicture, placing: Placing): Child[] {
  const { question, prompt, caption } = picture;
  const isExercise = question === "exercise";
  const under = sum(
    picture.hasSteps && ROOM.smallTimeline,
    (isExercise || question === "counter-example") && ROOM.smallExerciseTools,
  );
  const boards = renderBoards(picture, placing);
  const notes = [
    words("padding-top:3px;text-align:center;white-space:pre-line", caption),
    ...picture.notes.map((it) => words("", it)),
  ];
  // Over a pair of boards, the notes take the row that a counter-example has for its task.
  const areNotesFirst = picture.mistake && question !== "counter-example";
  return [
    isExercise && words(`${BANNER};margin:4px 0`, prompt),
    ...(areNotesFirst ? [...notes, ...boards] : [...boards, ...notes]),
    !isExercise && !picture.mistake && words(BANNER, prompt),
    ...renderWarnings(picture),
    under !== "0px" && box(`height:${under}`),
  ];
}

/** The child of a board that has the attribute `PICTURED`. */
export function renderPicture(picture: FirstPicture, placing: Placing): Tag {
  const reset = (size: number) =>
    `all:initial;visibility:inherit;color:inherit;color-scheme:inherit;direction:ltr;overflow-wrap:anywhere;font:${size}px/1.45 var(--gridplay-font,system-ui,sans-serif)`;
  const slotted = (style: string, frame: Tag) =>
    tag(
      "div",
      {
        slot: "picture",
        lang: picture.lang,
        style: style + (placing.isBlock ? ";margin:1em 0" : ""),
      },
      frame,
    );

  if (!picture.isCompact) {
    const frame = `${reset(15)};display:flex;flex-wrap:wrap;gap:10px 18px;padding:12px;border:1px solid #8884;border-radius:var(--gridplay-radius,12px)`;
    // A container takes no width from its content, so for a flex row or a table it names one.
    const room = "max-width:760px;container-type:inline-size;contain-intrinsic-width:300px";
    return slotted(room, box(frame, ...renderWidget(picture, placing)));
  }
  const width = picture.mistake
    ? `max(2*${figureWidthOf(picture)} + 8px,260px)`
    : figureWidthOf(picture);
  const hasSentences = picture.question === "exercise" || picture.warnings.length > 0;
  const least = hasSentences ? 200 : picture.caption || picture.hasSteps ? 110 : 0;
  const frame = `${reset(13)};display:flow-root;width:${width};min-width:${least}px;max-width:100%;margin:2px 8px 6px 0`;
  return slotted(
    "display:inline-grid;grid-template-columns:minmax(0,1fr);vertical-align:top;max-width:100%",
    box(frame, ...renderFigure(picture, placing)),
  );
}
