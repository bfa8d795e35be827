/** The capture game: play the computer, or solve "win in n moves". */

import { html, nothing } from "lit";
import type { Side, Strength } from "../../../build/engine/core.js";
import { STRENGTHS } from "../../engine/assistant/capture/words.js";
import type { Options } from "../../shared/link.js";
import { PROGRESS, runEngine } from "../engine.js";
import type { Page } from "../page.js";
import { named, renderCard, renderSelect, revealBoard } from "./controls.js";
import { Generator } from "./generator.js";
import * as words from "./words.js";

const SIZES = [4, 6, 8, 10];
const LENGTHS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 36];

const generator = new Generator();
const chosen = { side: "red" as Side, strength: "medium" as Strength, size: 4, moves: 2 };

function renderOpponent(page: Page) {
  const { options } = page.state;
  const isPlaying = options.opponent !== undefined && options.challenge === undefined;
  if (isPlaying) {
    // A link or a reload may have brought a game with it.
    chosen.side = options.opponent === "red" ? "blue" : "red";
    chosen.strength = (options.strength ?? "medium") as Strength;
  }
  const match = (): Options => ({
    mode: "play",
    opponent: chosen.side === "red" ? "blue" : "red",
    strength: chosen.strength,
    challenge: undefined,
  });
  const choose = (change: Partial<typeof chosen>) => {
    Object.assign(chosen, change);
    if (isPlaying) page.setOptions(match());
  };
  const newGame = () => {
    const text = `${chosen.size} 0\n`;
    page.open({
      puzzle: "capture",
      text,
      step: 0,
      options: { overlays: options.overlays, ...match() },
    });
    revealBoard(page);
  };
  const playOn = () => {
    page.setOptions(match());
    page.board.step = Infinity;
    revealBoard(page);
  };
  const stop = () => page.setOptions({ opponent: undefined, strength: undefined });
  const sizes = SIZES.map((size): [number, string] => [size, `${size}×${size}`]);

  return html`
    <div class="row">
      ${renderSelect(page.say(words.YOU_PLAY), named(page, words.SIDES), chosen.side, (side) => choose({ side }))}
      ${renderSelect(page.say(words.STRENGTH), named(page, STRENGTHS), chosen.strength, (strength) => choose({ strength }))}
      ${renderSelect(page.say(words.SIZE), sizes, chosen.size, (size) => Object.assign(chosen, { size }))}
    </div>
    <div class="row">
      <button class="primary" @click=${newGame}>${page.say(words.NEW_GAME)}</button>
      <button @click=${isPlaying ? stop : playOn}>${page.say(isPlaying ? words.STOP_PLAYING : words.PLAY_ON)}</button>
    </div>`;
}

function renderChallenges(page: Page) {
  const lengths = LENGTHS.map((moves): [number, string] => [moves, `${moves}`]);
  const choice = renderSelect(page.say(words.MOVES), lengths, chosen.moves, (moves) => {
    chosen.moves = moves;
  });
  const form = generator.render(page, choice, async (seed, options) => {
    const { moves } = chosen;
    await runEngine("prepare_table", [PROGRESS], options);
    const text = await runEngine("generate_win_in", [moves, seed, page.lang], options);
    const challenge = { mode: "play", challenge: `${moves}`, opponent: "blue" };
    return { puzzle: "capture", text, step: 0, options: challenge };
  });
  const leave = () => {
    page.setOptions({ challenge: undefined, opponent: undefined });
    revealBoard(page);
  };
  return html`${form}${
    page.board.hasAttribute("challenge")
      ? html`<button @click=${leave}>${page.say(words.LEAVE_PUZZLE)}</button>`
      : nothing
  }`;
}

export function renderGames(page: Page) {
  return [
    renderCard(page, words.PLAY, words.ABOUT_PLAY, renderOpponent(page)),
    renderCard(page, words.WIN_IN, words.ABOUT_WIN_IN, renderChallenges(page)),
  ];
}
