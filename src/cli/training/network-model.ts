import { estimate } from '../../engine/evaluation/evaluate.ts';
import { HALF_ROWS, halfRows, readHalfRows, VIEWS } from '../../engine/evaluation/half-rows.ts';
import {
  DISC_ROWS,
  discRow,
  emptiesRow,
  INPUT_STEPS,
  leadRow,
  NETWORK_SIZE,
  OUTPUT_ROWS,
  OUTPUT_STEPS,
  outputRow,
  UNITS,
} from '../../engine/evaluation/network.ts';
import { DISC, EMPTIES } from '../../engine/frame.ts';
import { ROOT, stack } from '../../rules/frames.ts';
import { seededRandom, type Random } from '../../rules/random.ts';
import { loadSample, randomOrder, SAMPLE_WORDS } from './samples.ts';

/** The step at the start of a fit. It falls to zero by the end. */
const FIRST_STEP = 0.003;
/** The same for a network that has been trained before. */
const LATER_FIRST_STEP = 0.0008;
/** The rows that all views share move by this part of a step, and the outputs by this. */
const SHARED_STEP = 0.3;
const OUTPUT_STEP = 0.02;
/** A larger miss, in discs, counts as this one: it is more often a search's luck than something to learn. */
const LARGEST_MISS = 5;
/** A unit's sum is pushed back from here, short of the 128 steps that the engine has room for. */
const LARGEST_SUM = 100 / INPUT_STEPS;
const PUSH_BACK = 3;
/** A state's weight is rounded this much towards zero, which compresses better. */
const DEAD_ZONE = 0.1;

const DISC_ROW_OF = Int32Array.from({ length: DISC_ROWS }, (_, row) => discRow(row));
const stepsAt = (index: number): number => (index < OUTPUT_ROWS * UNITS ? INPUT_STEPS : OUTPUT_STEPS);

/** The network in floating point. It learns what the installed patterns miss, by stochastic gradient descent. */
export class NetworkModel {
  readonly state = new Float32Array(NETWORK_SIZE);
  /** For each view, where the rows that it adds up start. */
  private readonly rows = new Int32Array(2 * VIEWS * HALF_ROWS);
  private readonly sums = new Float32Array(VIEWS * UNITS);
  private stage = 0;
  private lead = 0;
  private output = 0;

  /** Units that started alike would stay alike, so each starts with its own small weight for every disc. */
  constructor() {
    const random = seededRandom(1);
    for (let unit = 0; unit < UNITS; unit++) {
      for (let halfRow = 0; halfRow < HALF_ROWS; halfRow++) {
        for (let power = 1; power < 3 ** 4; power *= 3) {
          const byDigit = [0, (random() - 0.5) / 5, (random() - 0.5) / 5];
          for (let discs = 0; discs < 3 ** 4; discs++) {
            this.state[(DISC_ROWS + halfRow * 3 ** 4 + discs) * UNITS + unit] += byDigit[Math.floor(discs / power) % 3];
          }
        }
      }
    }
    for (let index = OUTPUT_ROWS * UNITS; index < NETWORK_SIZE; index++) this.state[index] = index & 1 ? 0.3 : -0.3;
  }

  inherit(network: Int8Array): void {
    network.forEach((weight, index) => (this.state[index] = weight / stepsAt(index)));
  }

  /** Sums each unit's weights in one view, and returns what the view adds to the value. */
  private look(view: number): number {
    const { state, rows, sums, stage, lead, output } = this;
    const first = view * UNITS;
    for (let unit = 0; unit < UNITS; unit++) sums[first | unit] = state[stage | unit] + state[lead | unit];
    for (let item = view * HALF_ROWS; item < (view + 1) * HALF_ROWS; item += 2) {
      const a = (rows[2 * item] = halfRows[item] * UNITS);
      const b = (rows[2 * item + 1] = DISC_ROW_OF[halfRows[item]] * UNITS);
      const c = (rows[2 * item + 2] = halfRows[item + 1] * UNITS);
      const d = (rows[2 * item + 3] = DISC_ROW_OF[halfRows[item + 1]] * UNITS);
      for (let unit = 0; unit < UNITS; unit++) {
        sums[first | unit] += state[a | unit] + state[b | unit] + (state[c | unit] + state[d | unit]);
      }
    }
    let value = 0;
    for (let unit = 0; unit < UNITS; unit++)
      if (sums[first | unit] > 0) value += sums[first | unit] * state[output | unit];
    return value;
  }

  /** The sample's label less the patterns' estimate and the network's correction, in discs. */
  missOn(samples: Int32Array, index: number): number {
    const label = loadSample(ROOT, samples, index);
    const estimated = estimate(ROOT);
    readHalfRows(ROOT);
    this.stage = emptiesRow(stack[ROOT + EMPTIES]) * UNITS;
    this.lead = leadRow(estimated) * UNITS;
    this.output = outputRow(stack[ROOT + EMPTIES]) * UNITS;
    let miss = label - estimated / DISC;
    for (let view = 0; view < VIEWS; view++) miss -= this.look(view);
    return miss;
  }

  private learn(miss: number, step: number): void {
    const { state, rows, sums, stage, lead, output } = this;
    for (let item = 0; item < VIEWS * UNITS; item++) {
      const sum = sums[item];
      if (sum <= 0 && sum > -LARGEST_SUM) continue;
      const unit = item % UNITS;
      let change = Math.abs(sum) < LARGEST_SUM ? 0 : -Math.sign(sum) * PUSH_BACK * step;
      if (sum > 0) {
        change += step * miss * state[output | unit];
        state[output | unit] += OUTPUT_STEP * step * miss * sum;
      }
      state[stage | unit] += SHARED_STEP * change;
      state[lead | unit] += SHARED_STEP * change;
      const first = ((item - unit) / UNITS) * 2 * HALF_ROWS;
      for (let row = first; row < first + 2 * HALF_ROWS; row++) state[rows[row] | unit] += change;
    }
  }

  fit(samples: Int32Array, passes: number, random: Random, isTrained: boolean): void {
    const firstStep = isTrained ? LATER_FIRST_STEP : FIRST_STEP;
    const all = (passes * samples.length) / SAMPLE_WORDS;
    let left = all;
    for (let pass = 0; pass < passes; pass++) {
      for (const index of randomOrder(samples, random)) {
        const miss = Math.max(-LARGEST_MISS, Math.min(LARGEST_MISS, this.missOn(samples, index)));
        this.learn(miss, (firstStep * left--) / all);
      }
    }
  }

  toNetwork(): Int8Array {
    const network = new Int8Array(NETWORK_SIZE);
    // Backwards, so that a state's weight can make up for the rounding of its discs' weight.
    for (let index = NETWORK_SIZE - 1; index >= 0; index--) {
      let weight = this.state[index] * stepsAt(index);
      if (index < DISC_ROWS * UNITS) {
        const discs = DISC_ROW_OF[Math.floor(index / UNITS)] * UNITS + (index % UNITS);
        weight += this.state[discs] * INPUT_STEPS - network[discs];
        weight -= Math.sign(weight) * DEAD_ZONE;
      }
      network[index] = Math.max(-127, Math.min(127, Math.round(weight)));
    }
    return network;
  }
}
