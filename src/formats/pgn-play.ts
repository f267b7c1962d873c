// How PGN tells of a forfeit, and of the time that each move took.
import type { TimeControl } from '../game/play-details.ts';
import { replay } from '../game/line.ts';
import type { Forfeit } from '../game/outcome.ts';
import { START, type Position, type Side } from '../rules/position.ts';
import { legalPart } from './draft.ts';
import { isDuration } from './play-details.ts';
import { PASS, type Step, type Timed, type WrittenMove } from './record.ts';
import { opensUpsideDown, turnOver } from './turned-over.ts';

/** In a `Result` tag Black's figure comes first, whether it counts discs or points. */
export function readPgnForfeit(result = '', termination = ''): Forfeit | undefined {
  const [black, white] = /^(\d\d?)-(\d\d?)$/.exec(result)?.slice(1).map(Number) ?? [0, 0];
  if (black === white) return undefined;
  const loser = black > white ? 'white' : 'black';
  if (/\btime/i.test(termination)) return { loser, reason: 'time' };
  // The standard counts a resignation as a normal ending. If the board did end the game, `fitPlay` drops this.
  const isResigned = /resign/i.test(termination) || (/^normal$/i.test(termination) && black + white === 1);
  return isResigned ? { loser, reason: 'resignation' } : undefined;
}

interface MainMove {
  readonly move: WrittenMove;
  /** The first comment after it that holds a time, and that comment's index. */
  stated?: Timed & { readonly index: number };
}

function findMainMoves(steps: readonly Step[]): MainMove[] {
  const moves: MainMove[] = [];
  let depth = 0;
  for (const [index, step] of steps.entries()) {
    const last = moves.at(-1);
    if (typeof step !== 'object') {
      if (depth === 0 && step !== PASS) moves.push({ move: step });
    } else if (step.kind === 'open') depth++;
    else if (step.kind === 'close') depth--;
    else if (step.kind === 'comment' && step.timed && depth === 0 && last) last.stated ??= { ...step.timed, index };
  }
  return moves;
}

/** From the time left after each move. Who made a move is only known if all are legal. */
function timesFromClocks(main: readonly MainMove[], control: TimeControl, own?: Position): number[] | undefined {
  const start = own ?? START;
  const written = main.map(({ move }) => move);
  const { moves } = legalPart(start, !own && opensUpsideDown(written) ? turnOver(written) : written);
  if (moves.length < main.length || main.some(({ stated }) => stated?.left === undefined)) return undefined;
  const left: Record<Side, number> = { black: control.baseMs, white: control.baseMs };
  return replay({ start, moves }).map(({ side }, index) => {
    const before = left[side];
    left[side] = main[index].stated!.left!;
    return Math.max(0, before + control.incrementMs - left[side]);
  });
}

/** Takes the times out of the comments, if they tell of every move. Otherwise they stay there as text. */
export function takeMoveTimes(
  steps: readonly Step[],
  control?: TimeControl,
  start?: Position,
): { steps: readonly Step[]; times?: readonly number[] } {
  const main = findMainMoves(steps);
  const spent = main.map(({ stated }) => stated?.spent);
  const times = spent.every(isDuration) ? spent : control && timesFromClocks(main, control, start);
  if (!times?.length) return { steps };
  const rest = [...steps];
  for (const { stated } of main) rest[stated!.index] = { kind: 'comment', text: stated!.rest };
  return { steps: rest, times };
}
