/** Plays a timeline by itself. */

const PAUSE_MS = 800;
/** Faster than this, playing skips steps. */
const LEAST_PAUSE_MS = 50;

/** Steps to go through: a puzzle's own, or a search's. */
export interface Timeline {
  readonly at: number;
  readonly last: number;
  readonly speed: number;
}

interface Player {
  readonly timeline: Timeline;
  readonly isVisible: boolean;
  /** Shows a step of the timeline. */
  go(step: number): void;
}

export class Playback {
  isPlaying = false;
  readonly #player: Player;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(player: Player) {
    this.#player = player;
  }

  /** Keeps a timer running exactly while the board is playing in view. */
  tick(): void {
    if (!this.isPlaying || !this.#player.isVisible) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      return;
    }
    const wanted = PAUSE_MS / this.#player.timeline.speed;
    const pause = Math.max(wanted, LEAST_PAUSE_MS);
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#advance(Math.round(pause / wanted));
    }, pause);
  }

  /** Pauses, or plays on: from the start, if the end is on show. */
  toggle(): void {
    const { at, last } = this.#player.timeline;
    if (this.isPlaying) this.isPlaying = false;
    else this.#advance(at === last ? -at : 1);
  }

  #advance(steps: number): void {
    const { at, last } = this.#player.timeline;
    this.isPlaying = at + steps < last;
    this.#player.go(at + steps);
  }
}
