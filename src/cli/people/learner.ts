import {
  inputAmount,
  FIRST_UNITS,
  PATTERN_WEIGHTS,
  RESULT_SIZE,
  rowStart,
  runNetwork,
  scoreMove,
  termFactors,
  SECOND_AT,
  SECOND_BIASES,
  SECOND_UNITS,
  SECOND_WEIGHTS,
  TERM_WEIGHTS,
  TERMS,
  WEIGHT_COUNT,
} from '../../engine/people/network.ts';
import { softmax } from '../../engine/people/chances.ts';
import { shuffled, type Random } from '../../rules/random.ts';
import { mean } from '../statistics.ts';
import type { Example } from './examples.ts';

const BATCH = 256;
const RATE = 0.006;
const DECAY = 0.02;
/** Most patterns are rare, and would learn their few examples by heart. */
const PATTERN_DECAY = 0.1;
const EPSILON = 1e-4;
/** A smaller error is either dropped or enlarged to this, which is the same on average and far less work. */
const FAINT = 0.1;

/** The network in training, by Adam with weight decay. */
export class Learner {
  readonly weights = new Float32Array(WEIGHT_COUNT);
  /** The running means of the weights' slopes, and of their squares. */
  private readonly means = new Float32Array(WEIGHT_COUNT);
  private readonly squares = new Float32Array(WEIGHT_COUNT);
  private readonly slopes = new Float32Array(WEIGHT_COUNT);
  private readonly results = Array.from({ length: 64 }, () => new Float64Array(RESULT_SIZE));
  private readonly secondSlopes = new Float64Array(SECOND_UNITS);
  private readonly firstSlopes = new Float64Array(FIRST_UNITS);
  private readonly active = new Int32Array(FIRST_UNITS);

  constructor(random: Random) {
    // The patterns start at zero, so that a rare one says nothing.
    for (let index = 0; index < TERM_WEIGHTS + SECOND_UNITS; index++)
      if (index < PATTERN_WEIGHTS || index >= SECOND_WEIGHTS) this.weights[index] = (random() - 0.5) * 0.4;
  }

  private chances({ inputs, rating }: Example): number[] {
    const scores: number[] = [];
    for (let move = 0; move < inputs[0] - 1; move++) {
      const result = this.results[move];
      runNetwork(this.weights, inputs, inputs[move], inputs[move + 1], result);
      scores.push(scoreMove(result, rating));
    }
    return softmax(scores);
  }

  /** Adds the slopes of one move, whose score the loss rises with at the rate of `error`. */
  private blame(inputs: Int32Array, move: number, error: number, factors: readonly number[]): void {
    const { weights, slopes, secondSlopes, firstSlopes, active } = this;
    const result = this.results[move];
    for (let unit = 0; unit < SECOND_UNITS; unit++) {
      const level = result[SECOND_AT + unit];
      let slope = 0;
      for (let term = 0; term < TERMS && level > 0; term++) {
        const at = TERM_WEIGHTS + term * SECOND_UNITS + unit;
        slope += error * factors[term] * weights[at];
        slopes[at] += error * factors[term] * level;
      }
      secondSlopes[unit] = slope;
      slopes[SECOND_BIASES + unit] += slope;
    }
    let count = 0;
    for (let first = 0; first < FIRST_UNITS; first++) {
      const level = result[first];
      if (level <= 0) continue;
      const at = SECOND_WEIGHTS + first * SECOND_UNITS;
      let slope = 0;
      for (let unit = 0; unit < SECOND_UNITS; unit++) {
        slope += secondSlopes[unit] * weights[at | unit];
        slopes[at | unit] += secondSlopes[unit] * level;
      }
      firstSlopes[count] = slope;
      active[count++] = first;
    }
    for (let index = inputs[move]; index < inputs[move + 1]; index++) {
      const at = rowStart(inputs[index]);
      const amount = inputAmount(inputs[index]);
      for (let unit = 0; unit < count; unit++) slopes[at | active[unit]] += amount * firstSlopes[unit];
    }
  }

  private step(rate: number, from: number, to: number, decay: number): void {
    const { weights, slopes, means, squares } = this;
    for (let index = from; index < to; index++) {
      if (squares[index] === 0 && slopes[index] === 0) continue;
      const slope = slopes[index] / BATCH;
      // The tiny amount keeps a mean from fading into the denormal numbers, which are very slow.
      const drift = (means[index] = 0.9 * means[index] + 0.1 * slope + 1e-20);
      const square = (squares[index] = 0.998 * squares[index] + 0.002 * slope * slope + 1e-20);
      weights[index] -= rate * (drift / (Math.sqrt(square) + EPSILON) + decay * weights[index]);
      slopes[index] = 0;
    }
  }

  /** The log loss on these examples. */
  measure(examples: readonly Example[]): number {
    return mean(examples.map((example) => -Math.log(this.chances(example)[example.played])));
  }

  /** Goes over the examples once, as pass number `pass` of `passes`, from 0. Returns their log loss on the way. */
  fit(examples: readonly Example[], pass: number, passes: number, random: Random): number {
    let loss = 0;
    shuffled(examples, random).forEach((example, index) => {
      const { inputs, played, rating } = example;
      const factors = termFactors(rating);
      this.chances(example).forEach((chance, move) => {
        if (move === played) loss -= Math.log(chance);
        const error = chance - Number(move === played);
        if (Math.abs(error) >= FAINT) this.blame(inputs, move, error, factors);
        else if (random() * FAINT < Math.abs(error)) this.blame(inputs, move, Math.sign(error) * FAINT, factors);
      });
      if ((index + 1) % BATCH > 0 && index + 1 < examples.length) return;
      const progress = (pass + index / examples.length) / passes;
      const rate = RATE * Math.min(progress * 50, 1 - progress);
      this.step(rate, 0, PATTERN_WEIGHTS, DECAY);
      this.step(rate, PATTERN_WEIGHTS, SECOND_WEIGHTS, PATTERN_DECAY);
      this.step(rate, SECOND_WEIGHTS, WEIGHT_COUNT, DECAY);
    });
    return loss / examples.length;
  }
}
