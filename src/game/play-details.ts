import { endPosition, type Line } from './line.ts';
import { outcomeAt, type Forfeit } from './outcome.ts';

export interface TimeControl {
  /** Each side's time for the whole game. */
  readonly baseMs: number;
  /** Added for each move that a side makes. */
  readonly incrementMs: number;
}

/** What the moves of a game do not tell: its clock, and a loss on time or by resigning. */
export interface PlayDetails {
  readonly forfeit?: Forfeit;
  readonly timeControl?: TimeControl;
  /** The milliseconds that each move took. */
  readonly times?: readonly number[];
}

/** A server may let a player finish after their time is up, and they lose whatever the board says. */
function decides({ loser, reason }: Forfeit, line: Line): boolean {
  const ended = outcomeAt(endPosition(line));
  return !ended || (reason === 'time' && (ended.winner ?? loser) === loser);
}

/** As much of the details as can be true of this line. */
export const fitPlay = ({ forfeit, timeControl, times }: PlayDetails, line: Line): PlayDetails => ({
  forfeit: forfeit && decides(forfeit, line) ? forfeit : undefined,
  timeControl,
  times: line.moves.length > 0 && times?.length === line.moves.length ? times : undefined,
});

/** Of a stored game, whose times go on through the moves that were undone. */
export const pickPlay = (game: Line & PlayDetails): PlayDetails =>
  fitPlay({ ...game, times: game.times?.slice(0, game.moves.length) }, game);
