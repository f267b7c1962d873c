import { installWeights } from '../../engine/evaluation/evaluate.ts';
import { NETWORK_SIZE } from '../../engine/evaluation/network.ts';
import type { Weights } from '../../engine/evaluation/weights.ts';
import type { Random } from '../../rules/random.ts';
import { NetworkModel } from './network-model.ts';
import { PatternModel } from './pattern-model.ts';

export const PARTS = ['patterns', 'network', 'both'] as const;
export type Part = (typeof PARTS)[number];

/** The whole evaluation in training: the patterns, and the network once there is one. */
export class Learner {
  private readonly patterns = new PatternModel();
  private network?: NetworkModel;

  inherit({ anchors, network }: Weights): void {
    this.patterns.inherit(anchors);
    if (network.some(Boolean)) (this.network = new NetworkModel()).inherit(network);
  }

  /** A network that is left as it is would go on correcting patterns that have changed. */
  get usualPart(): Part {
    return this.network ? 'both' : 'patterns';
  }

  /** What a checkpoint keeps, in order. */
  get states(): Float32Array[] {
    return this.network ? [this.patterns.state, this.network.state] : [this.patterns.state];
  }

  /** Takes up joined `states`, and tells whether they fit. */
  resume(saved: Float32Array): boolean {
    const split = this.patterns.state.length;
    if (saved.length !== split && saved.length !== split + NETWORK_SIZE) return false;
    this.patterns.state.set(saved.subarray(0, split));
    if (saved.length > split) (this.network = new NetworkModel()).state.set(saved.subarray(split));
    return true;
  }

  /** The patterns learn as if there were no network, since the search often asks them alone. */
  fit(part: Part, samples: Int32Array, passes: number, random: Random): void {
    if (part !== 'network') for (let pass = 0; pass < passes; pass++) this.patterns.fit(samples, random);
    if (part === 'patterns') return;
    installWeights(this.toWeights());
    const isTrained = this.network !== undefined;
    (this.network ??= new NetworkModel()).fit(samples, passes, random, isTrained);
  }

  toWeights(): Weights {
    return { anchors: this.patterns.toAnchors(), network: this.network?.toNetwork() ?? new Int8Array(NETWORK_SIZE) };
  }
}
