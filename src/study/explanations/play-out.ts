import type { LineName } from '../../coach/comparison.ts';
import { explainedLine, movesToShow, type Explanation } from '../../coach/explanation.ts';
import { replay, type Turn } from '../../game/line.ts';
import { SLOWNESS, timeToFollow } from '../../game/pace.ts';
import type { Ports } from '../../screen/ports.ts';

/** Time to take in one move of a line, once its discs have turned. */
const LOOK_MS = 700;

type PlayOutPorts = Pick<Ports, 'timer' | 'page' | 'store'>;

/** One line of an explanation on the board. It plays itself out as far as its point, unless the player steps. */
export class PlayOut {
  readonly turns: readonly Turn[];
  /** How many of its moves are on the board. */
  step = 1;
  /** Set once the player has taken over. */
  isStepped = false;
  private readonly playing = new AbortController();

  constructor(
    ports: PlayOutPorts,
    readonly explanation: Explanation,
    readonly name: LineName,
    /** How many moves it takes to show the point. */
    readonly point = movesToShow(explanation, name),
  ) {
    this.turns = replay({ start: explanation.position, moves: explainedLine(explanation, name) });
    // Only stopping it rejects.
    this.play(ports).catch(() => {});
  }

  get length(): number {
    return this.turns.length;
  }

  private async play({ timer, page, store }: PlayOutPorts): Promise<void> {
    while (this.step < this.point) {
      const { pace } = store.state.settings;
      await timer.pause(timeToFollow(this.turns[this.step - 1], pace) + SLOWNESS[pace] * LOOK_MS, this.playing.signal);
      this.step++;
      page.render();
    }
  }

  stepBy(moves: number): void {
    this.stop();
    this.isStepped = true;
    this.step = Math.max(1, Math.min(this.length, this.step + moves));
  }

  stop(): void {
    this.playing.abort();
  }
}
