import {
  moverMobilityEntry,
  opponentMobilityEntry,
  parityEntry,
  WORD_TABLES,
} from '../../engine/evaluation/features.ts';
import { shareWeights } from '../../engine/evaluation/patterns.ts';
import { ANCHORS, BLENDS, phaseOf, type Blend } from '../../engine/evaluation/phases.ts';
import { WEIGHT_STEPS } from '../../engine/evaluation/weights.ts';
import { EMPTIES, FEATURE_WORDS, FEATURES } from '../../engine/frame.ts';
import { ROOT, stack } from '../../rules/frames.ts';
import { findMoves, findOpponentMoves } from '../../rules/moves.ts';
import type { Random } from '../../rules/random.ts';
import { loadSample, randomOrder } from './samples.ts';

// A weight is a part common to the whole game plus a part for each anchor, so a rare pattern learns from every
// stage at once. Its row holds those values and then how often each was seen, and fills one cache line.
const COMMON = ANCHORS.length;
/** A bit for each anchor at which an inherited weight changed. That is stored however seldom the new games show it. */
const INHERITED = 7;
const VISITS = 8;
const ROW = 16;
const ACTIVE = 2 * FEATURE_WORDS + 3;

/** Each fit keeps this share of the visits, so that steps stay large enough to follow the improving labels. */
const MEMORY = 0.6;
/** A stored weight repeats the one before unless their gap, times the root of its visits, exceeds this. */
const TOLERANCE = 1.5;
/** An inherited weight takes steps as if it had been seen this often. Larger steps forget more than they learn. */
const INHERITED_VISITS = 20_000;

/** Rare weights move quickly, common ones slowly. */
function stepSize(visits: number): number {
  const root = Math.sqrt(visits);
  return 1 / (170 + 2.5 * root * Math.sqrt(root));
}

/** The patterns' weights in floating point, learning by stochastic gradient descent. */
export class PatternModel {
  private readonly sharing = shareWeights();
  readonly state = new Float32Array(this.sharing.weightCount * ROW);
  private readonly rows = new Int32Array(ACTIVE);
  private blend: Blend = BLENDS[0];

  /** Goes on from stored weights, and not from zero. */
  inherit(anchors: readonly Int8Array[]): void {
    for (let weight = 0; weight < this.sharing.weightCount; weight++) {
      const row = weight * ROW;
      anchors.forEach((stored, anchor) => {
        this.state[row + anchor] = stored[weight] / WEIGHT_STEPS;
        if (stored[weight] !== (anchors[anchor - 1]?.[weight] ?? 0)) this.state[row + INHERITED] |= 1 << anchor;
      });
      this.state.fill(INHERITED_VISITS, row + VISITS, row + ROW);
    }
  }

  /** The sample's label less the model's value. It leaves the sample's weights in `rows`. */
  private missOn(samples: Int32Array, index: number): number {
    const { state, rows } = this;
    const label = loadSample(ROOT, samples, index);
    for (let word = 0; word < FEATURE_WORDS; word++) {
      const pair = stack[ROOT + FEATURES + word];
      rows[2 * word] = WORD_TABLES[word] + (pair & 0xffff);
      rows[2 * word + 1] = WORD_TABLES[word] + (pair >>> 16);
    }
    rows[ACTIVE - 3] = moverMobilityEntry(findMoves(ROOT));
    rows[ACTIVE - 2] = opponentMobilityEntry(findOpponentMoves(ROOT));
    rows[ACTIVE - 1] = parityEntry(stack[ROOT + EMPTIES]);
    this.blend = BLENDS[phaseOf(stack[ROOT + EMPTIES])];
    const { anchor, towardsNext } = this.blend;
    const { weightOf } = this.sharing;
    let value = 0;
    for (let active = 0; active < ACTIVE; active++) rows[active] = weightOf[rows[active]] * ROW;
    for (let active = 0; active < ACTIVE; active++) {
      const row = rows[active];
      value += state[row + COMMON] + state[row + anchor] * (1 - towardsNext) + state[row + anchor + 1] * towardsNext;
    }
    return label - value;
  }

  private nudge(part: number, share: number, miss: number): void {
    this.state[part + VISITS] += share;
    this.state[part] += share * miss * stepSize(this.state[part + VISITS]);
  }

  /** One pass over the samples, in random order. */
  fit(samples: Int32Array, random: Random): void {
    for (let part = 0; part < this.state.length; part++) if (part & VISITS) this.state[part] *= MEMORY;
    for (const index of randomOrder(samples, random)) {
      const miss = this.missOn(samples, index);
      const { anchor, towardsNext } = this.blend;
      for (let active = 0; active < ACTIVE; active++) {
        const row = this.rows[active];
        this.nudge(row + COMMON, 1, miss);
        this.nudge(row + anchor, 1 - towardsNext, miss);
        this.nudge(row + anchor + 1, towardsNext, miss);
      }
    }
  }

  toAnchors(): Int8Array[] {
    const anchors = ANCHORS.map(() => new Int8Array(this.sharing.weightCount));
    for (let weight = 0; weight < this.sharing.weightCount; weight++) {
      const row = weight * ROW;
      let stored = 0;
      for (let anchor = 0; anchor < ANCHORS.length; anchor++) {
        const value = this.state[row + COMMON] + this.state[row + anchor];
        const visits = this.state[row + VISITS + (anchor === 0 ? COMMON : anchor)];
        const isInherited = this.state[row + INHERITED] & (1 << anchor);
        if (isInherited || Math.abs(value - stored / WEIGHT_STEPS) * Math.sqrt(visits) > TOLERANCE) {
          stored = Math.max(-127, Math.min(127, Math.round(value * WEIGHT_STEPS)));
        }
        anchors[anchor][weight] = stored;
      }
    }
    return anchors;
  }
}
