import { finalMarginAt, FRAME, stack } from '../../rules/frames.ts';
import { findMoves, findOpponentMoves } from '../../rules/moves.ts';
import { DISC, EMPTIES, FEATURE_WORDS, FEATURES } from '../frame.ts';
import { meter } from '../search/meter.ts';
import { moverMobilityEntry, opponentMobilityEntry, parityEntry, passWithFeatures, WORD_TABLES } from './features.ts';
import { shareWeights, TABLE_SIZE } from './patterns.ts';
import { BLENDS, PHASE_COUNT, phaseOf } from './phases.ts';
import { WEIGHT_STEPS, type Weights } from './weights.ts';

const tables = new Int16Array(PHASE_COUNT * TABLE_SIZE);
const TABLE_OF_EMPTIES = Int32Array.from({ length: 65 }, (_, empties) => phaseOf(empties) * TABLE_SIZE);
/** Only a finished game is worth all 64 discs. */
const LIMIT = 63 * DISC;

export function installWeights({ anchors }: Weights): void {
  const { weightOf, weightCount } = shareWeights();
  const blended = new Int16Array(weightCount);
  BLENDS.forEach(({ anchor, towardsNext }, phase) => {
    const [from, to] = [anchors[anchor], anchors[anchor + 1]];
    for (let weight = 0; weight < weightCount; weight++) {
      blended[weight] = Math.round((from[weight] + (to[weight] - from[weight]) * towardsNext) * (DISC / WEIGHT_STEPS));
    }
    for (let entry = 0; entry < TABLE_SIZE; entry++) tables[phase * TABLE_SIZE + entry] = blended[weightOf[entry]];
  });
}

function sumPatterns(at: number, table: number): number {
  let sum = 0;
  for (let word = 0; word < FEATURE_WORDS; word++) {
    const pair = stack[at + FEATURES + word];
    const pattern = table + WORD_TABLES[word];
    sum = (sum + tables[pattern + (pair & 0xffff)] + tables[pattern + (pair >>> 16)]) | 0;
  }
  return sum;
}

function evaluateWithoutMove(at: number, replies: number): number {
  if (replies === 0) return finalMarginAt(at) * DISC;
  passWithFeatures(at);
  return 0 - evaluate(at + FRAME);
}

/**
 * The mover's expected final margin, in DISC units. The frame's features must be current.
 * The loop and the rare branches stand apart: together, they can leave the function in V8's interpreter for good.
 */
export function evaluate(at: number): number {
  meter.evaluations++;
  const replies = findOpponentMoves(at);
  const moves = findMoves(at);
  if (moves === 0) return evaluateWithoutMove(at, replies);
  const empties = stack[at + EMPTIES];
  const table = TABLE_OF_EMPTIES[empties];
  const sum =
    sumPatterns(at, table) +
    tables[table + moverMobilityEntry(moves)] +
    tables[table + opponentMobilityEntry(replies)] +
    tables[table + parityEntry(empties)];
  return Math.max(-LIMIT, Math.min(LIMIT, sum));
}
