import type { LineName } from '../../coach/comparison.ts';
import { explainedLine, type Aspect, type Explanation } from '../../coach/explanation.ts';
import type { Ports } from '../../screen/ports.ts';
import { PlayOut } from '../explanations/play-out.ts';

export type ReasonIntent =
  { type: 'show-line' | 'hide-line' } | { type: 'step-line'; by: number } | { type: 'show-aspect'; aspect: LineName };

/** An explanation on an exercise's board. It stands still until the player asks for its line. */
export class ShownReason {
  aspect: Aspect;
  line?: PlayOut;

  constructor(
    private readonly ports: Pick<Ports, 'timer' | 'page' | 'store'>,
    readonly explanation: Explanation,
    readonly firstAspect: Aspect,
    /** Whether a line plays on past its point, as far as it is known. */
    private readonly playsWhole = false,
  ) {
    this.aspect = firstAspect;
  }

  handle(intent: ReasonIntent): void {
    if (intent.type === 'step-line') return this.line?.stepBy(intent.by);
    this.hideLine();
    if (intent.type === 'show-aspect' && this.aspect !== 'harm') this.aspect = intent.aspect;
    if (intent.type !== 'show-line') return;
    const name = this.aspect === 'harm' ? 'worse' : this.aspect;
    const point = this.playsWhole ? explainedLine(this.explanation, name).length : undefined;
    this.line = new PlayOut(this.ports, this.explanation, name, point);
  }

  hideLine(): void {
    this.line?.stop();
    this.line = undefined;
  }
}

export const isReasonIntent = (intent: { type: string }): intent is ReasonIntent =>
  ['show-line', 'hide-line', 'step-line', 'show-aspect'].includes(intent.type);
