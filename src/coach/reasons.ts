import { flipsOf, legalMoves, opposite, type Position } from '../rules/position.ts';
import { CORNERS, isCorner, isEdge, type Square } from '../rules/square.ts';
import { effectsOf, emptyCornerBeside, isExposed, type Effects } from './effects.ts';

export type Reason =
  | { kind: 'only-move' }
  | { kind: 'wins-at-once' }
  | { kind: 'corner' }
  | { kind: 'forces-pass' }
  | { kind: 'counted'; outcome: 'win' | 'draw' | 'loss' }
  | { kind: 'wins-corner'; corner: Square }
  | { kind: 'safe-edge' }
  | { kind: 'keeps-corners' }
  | { kind: 'few-replies'; count: number }
  | { kind: 'avoids-neighbours' }
  | { kind: 'quiet' }
  | { kind: 'opens-nothing' }
  | { kind: 'keeps-options'; count: number }
  | { kind: 'tucked-in'; count: number }
  /** With `isTied`, a search to the end found other moves as good. */
  | { kind: 'none'; isTied: boolean };

/** A search to the end: the best margin, and every move that reaches it. */
export interface Count {
  readonly margin: number;
  readonly bestMoves: readonly Square[];
}

/** A reason sets a move apart if no more than this share of the other moves could claim it too. */
const SHARED_AT_MOST = 1 / 3;

/** The plainest true thing that sets `square` apart from the other moves. */
export function reasonFor(position: Position, square: Square, count?: Count): Reason {
  const others = legalMoves(position)
    .filter((other) => other !== square)
    .map((other) => effectsOf(position, other));
  if (others.length === 0) return { kind: 'only-move' };
  const move = effectsOf(position, square);
  const open = legalMoves(position, opposite(position.turn));
  const secures = (corner: Square) => (effects: Effects) =>
    effects.square === corner || effects.followUps.every((moves) => moves.includes(corner));
  const outcome = !count || count.margin < 0 ? 'loss' : count.margin > 0 ? 'win' : 'draw';
  const isCountedBest = (effects: Effects): boolean => count?.bestMoves.includes(effects.square) ?? false;

  const candidates: [Reason, (effects: Effects) => boolean][] = [
    [{ kind: 'wins-at-once' }, (effects) => effects.winsAtOnce],
    [{ kind: 'corner' }, (effects) => isCorner(effects.square)],
    [{ kind: 'forces-pass' }, (effects) => effects.forcesPass],
    [{ kind: 'counted', outcome }, (effects) => outcome !== 'loss' && isCountedBest(effects)],
    ...CORNERS.filter((corner) => corner !== square).map((corner): (typeof candidates)[number] => [
      { kind: 'wins-corner', corner },
      secures(corner),
    ]),
    [{ kind: 'safe-edge' }, (effects) => isEdge(effects.square) && effects.newlySafe.includes(effects.square)],
    [{ kind: 'counted', outcome }, isCountedBest],
    [{ kind: 'keeps-corners' }, (effects) => effects.cornersGiven.length === 0],
    [
      { kind: 'few-replies', count: move.replies.length },
      (effects) => move.replies.length > 0 && effects.replies.length <= move.replies.length,
    ],
    [{ kind: 'avoids-neighbours' }, (effects) => emptyCornerBeside(position, effects.square) === undefined],
    [{ kind: 'quiet' }, (effects) => !flipsOf(position, effects.square).some((disc) => isExposed(effects.after, disc))],
    [{ kind: 'opens-nothing' }, (effects) => effects.replies.every((reply) => open.includes(reply))],
    [{ kind: 'keeps-options', count: move.options }, (effects) => effects.options >= move.options],
    [{ kind: 'tucked-in', count: move.exposed.length }, (effects) => effects.exposed.length <= move.exposed.length],
  ];
  const found = candidates.find(
    ([, holds]) => holds(move) && others.filter(holds).length <= SHARED_AT_MOST * others.length,
  );
  return found?.[0] ?? { kind: 'none', isTied: count !== undefined && count.bestMoves.length > 1 };
}
