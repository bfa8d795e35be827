/** The capture game: play the computer, or solve "win in n moves". */

import { html, nothing } from "lit";
import type { Strength } from "../../../build/engine/core.js";
import { STRENGTHS } from "../../engine/assistant/capture/words.js";
import { PROGRESS, runEngine } from "../../page/engine.js";
import type { Page } from "../../page/page.js";
import { say } from "../../shared/lang.js";
import type { Options } from "../../shared/link.js";
import { keepsAnswer } from "../question.js";
import { named, renderCard, renderSelect } from "./controls.js";
import { Generator, type Make } from "./generator.js";
import { headed } from "./headings.js";
import { choose, next, OFFERED } from "./next.js";
import * as words from "./words.js";

const generator = new Generator("capture-seed");

function renderOpponent(page: Page) {
  const { options } = page.state;
  const isPlaying = options.opponent !== undefined && options.challenge === undefined;
  const strength = isPlaying ? ((options.strength ?? "medium") as Strength) : next.strength;
  const match = (): Options => ({
    mode: "play",
    opponent: next.side === "red" ? "blue" : "red",
    strength,
    challenge: undefined,
  });
  const setStrength = (strength: Strength) => {
    choose("strength", strength);
    if (isPlaying) page.setOptions({ strength });
    page.refresh();
  };
  const newGame = () => {
    const text = `${next.size} 0\n`;
    page.open({
      puzzle: "capture",
      text,
      step: 0,
      options: { overlays: options.overlays, ...match() },
    });
    page.turnToBoard();
  };
  const playOn = () => {
    page.setOptions(match());
    page.board.step = Infinity;
    page.turnToBoard();
  };
  const { lineResult: result, standing, holdsAnswer } = page.board;
  const goesOn =
    standing === null &&
    !holdsAnswer &&
    result &&
    "status" in result &&
    result.status === "ongoing";
  const stop = () => page.setOptions({ opponent: undefined, strength: undefined });
  const sizes = OFFERED.size.map((size): [number, string] => [size, `${size}×${size}`]);

  return html`
    <div class="row">
      ${renderSelect(page.say(words.YOU_PLAY), named(page, words.SIDES), next.side, (side) => choose("side", side))}
      ${renderSelect(page.say(words.STRENGTH), named(page, STRENGTHS), strength, setStrength)}
      ${renderSelect(page.say(words.SIZE), sizes, next.size, (size) => choose("size", size))}
    </div>
    <div class="row">
      <button class="primary" @click=${newGame}>${page.say(words.NEW_GAME)}</button>
      <button ?disabled=${!isPlaying && !goesOn} @click=${isPlaying ? stop : playOn}>${page.say(isPlaying ? words.STOP_PLAYING : words.PLAY_ON)}</button>
    </div>`;
}

export const makeChallenge: Make = async (lang, seed, options) => {
  const { moves } = next;
  await runEngine("prepare_table", [PROGRESS], options);
  const text = await runEngine("generate_win_in", [moves, seed, lang], options);
  const challenge = { mode: "play", challenge: `${moves}` };
  const title = say(lang, moves === 1 ? words.WIN_AT_ONCE : words.WIN_IN_TITLE, seed, moves);
  return headed({ puzzle: "capture", text, step: 0, options: challenge }, lang, title);
};

function renderChallenges(page: Page) {
  const lengths = OFFERED.moves
    .toSorted((a, b) => a - b)
    .map((moves): [number, string] => [moves, `${moves}`]);
  const choice = renderSelect(page.say(words.MOVES), lengths, next.moves, (moves) =>
    choose("moves", moves),
  );
  const form = generator.render(page, choice, makeChallenge);
  const leave = () => {
    page.setOptions({ challenge: undefined, opponent: undefined });
    page.turnToBoard();
  };
  const isKept = keepsAnswer(page.board);
  const name = isKept ? words.LEAVE_AND_SHOW : words.LEAVE_PUZZLE;
  return html`${form}${
    page.board.hasAttribute("challenge")
      ? html`<button @click=${leave}>${page.say(name)}</button>`
      : nothing
  }`;
}

export function renderGames(page: Page) {
  return [
    renderCard(page, words.PLAY, words.ABOUT_PLAY, renderOpponent(page)),
    renderCard(page, words.WIN_IN, words.ABOUT_WIN_IN, renderChallenges(page)),
  ];
}
