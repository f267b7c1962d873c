import { explainFault, explainMerit, type Explanation } from '../../../coach/explanation.ts';
import type { Position } from '../../../rules/position.ts';
import type { Square } from '../../../rules/square.ts';
import type { Finding, Report } from '../../../worker/protocol.ts';

export { PlayOut } from '../../../study/explanations/play-out.ts';

/** A hint, or a warning about the move just made. */
export interface Advice {
  readonly explanation: Explanation;
  /** For a hint: the other moves that are as good, and whether it is from the opening book. */
  readonly equals?: readonly Square[];
  readonly isBook?: boolean;
}

export function hintFrom(position: Position, { moves, line, contrast, isBook }: Report): Advice {
  const equals = moves.slice(1).map(({ square }) => square);
  return { explanation: explainMerit(position, line, contrast), equals, isBook };
}

export const warningFrom = (position: Position, { follows, line }: Finding): Advice => ({
  explanation: explainFault(position, follows, line),
});
