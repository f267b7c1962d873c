import type { LastMove } from '../engine/people/inputs.ts';
import { replay } from '../game/line.ts';
import { outcomeAt, type Outcome } from '../game/outcome.ts';
import { flipsOf, isOver, opposite, play, START, type Side } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { gtpPlayer } from './gtp-player.ts';
import { benPlayer, parseStyle, type Player } from './players.ts';

/** A level, `LEVEL@WEIGHTS`, or else the command of a GTP engine. */
export function makePlayer(name: string): Player {
  const [, level, weights] = /^([^@]*)(?:@(.+))?/s.exec(name)!;
  const style = parseStyle(level);
  if (!style) return gtpPlayer(name);
  if (weights === undefined) return benPlayer(style);
  // A thread holds one set of weights.
  return gtpPlayer(name, [process.execPath, __filename, 'gtp', '--level', level, '--weights', weights, '--seed', '1']);
}

export interface Played {
  readonly ended: Outcome;
  /** The moves that followed the opening. */
  readonly moves: readonly Square[];
  /** How long each move took, in milliseconds. */
  readonly times: Readonly<Record<Side, number[]>>;
}

export async function playGame(
  players: Record<Side, Player>,
  opening: readonly Square[],
  seed: number,
): Promise<Played> {
  const given = replay({ start: START, moves: opening });
  let position = given.at(-1)?.after ?? START;
  for (const [index, player] of [players.black, players.white].entries()) {
    await player.newGame(seed + index);
    for (const turn of given) await player.hear(turn);
  }
  let last: LastMove | undefined = given.at(-1);
  const times: Played['times'] = { black: [], white: [] };
  const moves: Square[] = [];
  while (!isOver(position)) {
    const side = position.turn;
    const began = performance.now();
    const square = await players[side].choose({ position, last });
    times[side].push(performance.now() - began);
    moves.push(square);
    last = { square, flips: flipsOf(position, square) };
    position = play(position, square);
    await players[opposite(side)].hear({ side, square });
  }
  return { ended: outcomeAt(position)!, moves, times };
}
