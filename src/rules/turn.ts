import type { Position, Side } from './position.ts';
import type { Square } from './square.ts';

export interface Turn {
  readonly side: Side;
  readonly square: Square;
  readonly flips: readonly Square[];
  readonly before: Position;
  /** If `side` is still on turn here, the other side had to pass. */
  readonly after: Position;
}
