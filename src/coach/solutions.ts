import type { Position } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { compare } from './comparison.ts';
import { explainFault, explainMerit, topicOf, type Explanation, type FaultExplanation } from './explanation.ts';
import type { Cause } from './faults/cause.ts';
import { countsOut } from './faults/endings.ts';
import { harmAlone } from './faults/figures.ts';

/** A position in which the side on turn has one move far better than the rest. */
export interface Solution {
  readonly position: Position;
  /** That move and best play after it, and the same for the move that comes nearest, or tempts most. */
  readonly line: readonly Square[];
  readonly rival: readonly Square[];
}

/** A player can follow this many numbered moves on one board. */
const MOST_COUNTED = 6;

const countOut = ({ position, worse, better }: FaultExplanation): Cause | undefined =>
  countsOut(MOST_COUNTED)(compare(position, worse, better)) || undefined;

/** Avoiding the rival's harm does not show that a move wins. A count does. */
function withWinCounted(fault: FaultExplanation): FaultExplanation {
  const [{ cause }, counted] = [fault, countOut(fault)];
  return cause?.harm && counted?.harm ? { ...fault, cause: { ...cause, better: counted.better } } : fault;
}

/** What a review would say of the rival. */
export const explainRival = ({ position, line, rival }: Solution): FaultExplanation =>
  explainFault(position, rival, line);

/**
 * What a hint would say of the solution, if that is the point: it is counted out, or the rival fails on the same
 * topic. Otherwise the point lies in the difference between the two moves.
 */
export function explainSolution(solution: Solution): Explanation {
  const merit = explainMerit(solution.position, solution.line);
  const fault = explainRival(solution);
  return merit.reason.kind === 'counted' || !fault.cause || topicOf(merit) === topicOf(fault)
    ? merit
    : withWinCounted(fault);
}

/** Why a try loses an endgame. Where its cause would give the answer away, it is counted out if it can be. */
export function explainLoss(position: Position, worse: readonly Square[], better: readonly Square[]): FaultExplanation {
  const fault = explainFault(position, worse, better);
  if (harmAlone(fault)) return fault;
  return { ...fault, cause: countOut(fault) ?? fault.cause };
}
