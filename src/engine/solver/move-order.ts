import { place } from '../../rules/flips.ts';
import { FRAME } from '../../rules/frames.ts';
import { estimate } from '../evaluation/evaluate.ts';
import { advanceFeatures } from '../evaluation/features.ts';
import { DISC, INFINITE, NO_BOUND } from '../frame.ts';
import { meter } from '../search/meter.ts';
import { search } from '../search/midgame.ts';
import { keyAt, moveAt, setKey } from '../search/move-list.ts';
import { draftOf, ENDGAME, MISS, probe, upperBound } from '../search/transposition-table.ts';
import { keyByProspects, keyByReplies } from './reply-order.ts';

// Numbers of empty squares, each where a technique starts to pay for itself.
/** From here up the frames carry features, for ordering and for pruning. */
export const EVALUATE_FROM = 12;
const PROBE_CHILDREN_FROM = 11;

/** A move is a favourite if its key by replies is this close to the best. Larger subtrees repay a wider look. */
const favouriteMargin = (empties: number): number => (empties - 7) * (empties - 7) + 3;
/** Puts a favourite before every other move. */
const FAVOURED = 1 << 16;
/** What a point of a key is worth in DISC units, beside the patterns' estimate and beside a search's value. */
const POINT_BY_ESTIMATE = 6;
const POINT_BY_SEARCH = 4;
/** A search for ordering does not tell moves apart that are this far below or above the threshold. */
const HOPELESS = 6 * DISC;
const SAFE = 12 * DISC;

/** The key of the listed move at `index`, which has its key by replies, after a closer look. */
function closerKey(at: number, index: number, empties: number, threshold: number): number {
  const square = moveAt(at, index);
  place(at, square);
  const points = keyAt(at, index) + keyByProspects(at + FRAME);
  if (empties < EVALUATE_FROM) return points;
  advanceFeatures(at, square);
  const depth = ((empties - 13) / 3) | 0;
  if (depth <= 0) {
    meter.nodes++;
    return POINT_BY_ESTIMATE * points - estimate(at + FRAME);
  }
  const floor = Math.max(-INFINITE, threshold * DISC - HOPELESS);
  const ceiling = Math.min(INFINITE, threshold * DISC + SAFE);
  return POINT_BY_SEARCH * points - search(at + FRAME, depth, 0 - ceiling, 0 - floor);
}

/**
 * Keys the listed moves from `first` on, and returns NO_BOUND. If the table already knows one of them to clear the
 * threshold, it returns that bound instead.
 */
export function orderMoves(
  at: number,
  first: number,
  count: number,
  empties: number,
  threshold: number,
  selectivity: number,
): number {
  let best = -FAVOURED;
  let second = -FAVOURED;
  for (let index = first; index < count; index++) {
    const square = moveAt(at, index);
    place(at, square);
    const entry = empties >= PROBE_CHILDREN_FROM ? probe(at + FRAME, ENDGAME) : MISS;
    if (entry !== MISS && draftOf(entry) >= selectivity && 0 - upperBound(entry) > threshold)
      return 0 - upperBound(entry);
    const key = keyByReplies(at + FRAME, square);
    setKey(at, index, key);
    second = Math.max(second, Math.min(best, key));
    best = Math.max(best, key);
  }
  // Only the favourites get a closer look, and a lone favourite needs none.
  const least = best - favouriteMargin(empties);
  if (second < least) return NO_BOUND;
  for (let index = first; index < count; index++) {
    if (keyAt(at, index) >= least) setKey(at, index, FAVOURED + closerKey(at, index, empties, threshold));
  }
  return NO_BOUND;
}
