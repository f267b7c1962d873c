import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { REWOUND_MS, SLOWNESS, timeToFollow, type Pace } from '../game/pace.ts';
import { cellsOf } from '../rules/position.ts';
import type { BoardView } from './views.ts';

type Frame = Pick<BoardView, 'cells' | 'last' | 'still'>;

/** Shows the latest moves again. Only the picture goes back: what is legal, and what a tap does, stay as they are. */
export class Replay implements ReactiveController {
  /** What is drawn in place of the view's own discs. */
  frame?: Frame;
  private asked?: number;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.end();
  }

  /** Starts if it has been asked for once more. Any other change of the view ends it. */
  follow({ replay }: BoardView, pace: Pace): void {
    this.end();
    if (!replay) return;
    const { turns, asked } = replay;
    const isAsked = asked > (this.asked ?? asked);
    this.asked = asked;
    if (!isAsked || turns.length === 0) return;
    const rewound = { cells: cellsOf(turns[0].before), last: undefined, still: true };
    // The last move leads back to the view itself.
    const between = turns
      .slice(0, -1)
      .map((turn) => ({ cells: cellsOf(turn.after), last: turn.square, ms: timeToFollow(turn, pace) }));
    this.show([{ ...rewound, ms: SLOWNESS[pace] * REWOUND_MS }, ...between]);
  }

  end(): void {
    clearTimeout(this.timer);
    if (this.frame) this.show([]);
  }

  private show(frames: readonly (Frame & { ms: number })[]): void {
    const frame = (this.frame = frames.at(0));
    if (frame) this.timer = setTimeout(() => this.show(frames.slice(1)), frame.ms);
    this.host.requestUpdate();
  }
}
