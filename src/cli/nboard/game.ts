import type { Choice } from '../../engine/people/inputs.ts';
import { readGgfBoard, typeProblem } from '../../formats/ggf.ts';
import { canMove, flipsOf, isLegal, opposite, play, settle, START, type Side } from '../../rules/position.ts';
import { parseSquare } from '../../rules/square.ts';

export const PASS = 'PA';

interface Clock {
  readonly leftMs: number;
  readonly incrementMs: number;
}

/** A game as the board program sees it: a pass is a move, so the side on turn may have no square to play. */
export interface BoardGame {
  /** The start, and then one entry for each move. Only a placement has a `last` of its own. */
  readonly history: readonly Choice[];
  readonly clocks: Readonly<Partial<Record<Side, Clock>>>;
}

export const NEW_GAME: BoardGame = { history: [{ position: START }], clocks: {} };

export const latest = ({ history }: BoardGame): Choice => history[history.length - 1];

/** Reads `[[hours:]minutes:]seconds`. NBoard writes some numbers with its user's decimal comma. Nonsense is no time. */
function parseMs(text = ''): number {
  const seconds = text.split(':').reduce((sum, part) => 60 * sum + Number(part.replace(',', '.')), 0);
  return seconds > 0 && seconds < Infinity ? 1000 * seconds : 0;
}

/** Reads `time/increment/grace`. NBoard gives a game without a clock a time of 0. */
function parseClock(text = ''): Clock | undefined {
  const [leftMs, incrementMs = 0] = text.split('/').map(parseMs);
  return leftMs > 0 ? { leftMs, incrementMs } : undefined;
}

/** Plays `square/value/seconds`, and throws if it is illegal. A forced pass before it may have been left out. */
export function afterMove(game: BoardGame, text: string, namedSide?: Side): BoardGame {
  const [name, , seconds] = text.split('/').map((part) => part.trim());
  const { position, last } = latest(game);
  const isPass = [PASS, 'PASS'].includes(name.toUpperCase());
  const before = isPass ? position : settle(position);
  const side = before.turn;
  const square = parseSquare(name);
  const isAllowed = square === undefined ? isPass && !canMove(before) : isLegal(before, square);
  if (!isAllowed || side !== (namedSide ?? side)) throw new Error(`move ${game.history.length} is not legal`);
  const turn = opposite(side);
  const next: Choice =
    square === undefined
      ? { position: { ...before, turn }, last }
      : { position: { ...play(before, square), turn }, last: { square, flips: flipsOf(before, square) } };
  const clock = game.clocks[side];
  const charged = clock && { ...clock, leftMs: clock.leftMs - parseMs(seconds) + clock.incrementMs };
  return { history: [...game.history, next], clocks: { ...game.clocks, [side]: charged } };
}

/** Reads one game of GGF, with the passes and times that a record leaves out. Throws if Ben cannot play it. */
export function parseGame(ggf: string): BoardGame {
  if (!/^[12]?\s*\(;.*;\)$/.test(ggf)) throw new Error('the game is not whole GGF');
  const tags = [...ggf.matchAll(/\b([A-Z]{1,2})\[([^[\]]*)\]/g)].map(([, tag, value]) => [tag, value] as const);
  const { TY = '8', BO, TI, TB = TI, TW = TI } = Object.fromEntries(tags);
  if (typeProblem(TY)) throw new Error('Ben plays only the usual rules, on 8 by 8 squares');
  const position = BO === undefined ? START : readGgfBoard(BO);
  if ('kind' in position) throw new Error('the board is not one of 8 by 8 squares with a side to move');
  let game: BoardGame = { history: [{ position }], clocks: { black: parseClock(TB), white: parseClock(TW) } };
  for (const [tag, value] of tags)
    if (tag === 'B' || tag === 'W') game = afterMove(game, value, tag === 'B' ? 'black' : 'white');
  return game;
}
