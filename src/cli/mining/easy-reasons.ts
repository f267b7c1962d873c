import { isPlain, type Reason, type ReasonKind } from '../../coach/reasons.ts';
import { cornerOfXSquare, emptyCornerBeside } from '../../coach/shapes.ts';
import { legalMoves, type Position } from '../../rules/position.ts';
import { isCorner } from '../../rules/square.ts';

/** These are worth an edge square beside an empty corner, as anybody can see. */
const WORTH_A_RISK: readonly ReasonKind[] = ['saves-corner', 'wins-corner', 'gives-no-corner', 'safe-edge'];

/** Whether the reason singles its move out, and goes against nothing that a beginner has been taught. */
export function suitsBeginners(position: Position, reason: Reason): boolean {
  const { kind, square } = reason;
  if (kind === 'counted' || kind === 'wins-at-once') return true;
  if (!isPlain(reason) || legalMoves(position).some((move) => move !== square && isCorner(move))) return false;
  if (emptyCornerBeside(position, square) === undefined) return true;
  return cornerOfXSquare(position, square) === undefined && WORTH_A_RISK.includes(kind);
}
