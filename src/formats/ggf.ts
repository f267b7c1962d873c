import type { TimeControl } from '../game/play-details.ts';
import { replay } from '../game/line.ts';
import { marginFor, outcome, type Forfeit } from '../game/outcome.ts';
import type { GameRecord } from '../game/record.ts';
import { opposite, type Position, type Side } from '../rules/position.ts';
import { squareName } from '../rules/square.ts';
import { makeBoardString, parseBoardString } from './board-string.ts';
import { dottedDate } from './dates.ts';
import { isKnown, tidyName } from './names.ts';
import { makeDuration, makeSeconds, parseDuration, toTimeControl } from './play-details.ts';
import type { Problem } from './record.ts';
import { sizeProblem } from './sgf.ts';

const MOVE_TAGS: Readonly<Record<Side, string>> = { black: 'B', white: 'W' };
/** The server's number for a 10x10 board without its corners. */
const OCTAGON = 88;

/** Opens the comment that keeps a date as it was spelled, since `DT` must be dotted. */
export const SPELLED_DATE = 'Date: ';

const percentEncode = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;

/** GGF has no escapes, so what would end a tag or a game in another program is written as in a URL. */
const escapeGgf = (text: string): string => text.replace(isKnown(text) ? /[%;[\\\]]/g : /./g, percentEncode);

export const unescapeGgf = (text: string): string =>
  text.replace(/%(25|2E|3B|3F|5[B-D])/g, (code) => decodeURIComponent(code));

export type GgfLoss = 'comments' | 'variations' | 'note' | 'given';

/** What `makeGgf` leaves out of a record. PGN holds it all. */
export function lostInGgf({ comments = {}, sideLines = [], note, given }: GameRecord): GgfLoss[] {
  const held = { comments: Object.keys(comments).length, variations: sideLines.length, note, given };
  return (['comments', 'variations', 'note', 'given'] as const).filter((part) => held[part]);
}

const FORFEIT_MARKS = { resignation: ':r', time: ':t' } as const;

/** Black's margin, or a question mark for a game that is not over. GGF gives a forfeit the greatest margin and a mark. */
function resultText(record: GameRecord): string {
  const ended = outcome(record);
  const mark = record.forfeit ? FORFEIT_MARKS[record.forfeit.reason] : '';
  return ended ? `${ended.winner === 'white' ? '' : '+'}${marginFor(ended, 'black')}.000${mark}` : '?';
}

/** Reads an `RE` tag such as `-64.00:r`, or SGF's `W+Resign`. */
export function readForfeit(result: string): Forfeit | undefined {
  const [, margin, colour, mark] = /^(?:([+-]?[\d.]+):|([bw])\+)(r|t|resign|time)$/i.exec(result) ?? [];
  const lead = colour ? (/b/i.test(colour) ? 1 : -1) : Number(margin);
  if (!lead) return undefined;
  return { loser: lead > 0 ? 'white' : 'black', reason: /^t/i.test(mark) ? 'time' : 'resignation' };
}

/** The initial time, the increment, and no extension. */
const clockText = ({ baseMs, incrementMs }: TimeControl): string =>
  [baseMs, incrementMs, 0].map((ms) => makeDuration(ms).replace(/^0:/, '')).join('/');

/** Reads a `TI` tag. A clock that counts moves, as `15:00,20`, is not one of ours. */
export function readGgfClock(value: string): TimeControl | undefined {
  const [base, increment] = value.split('/');
  return toTimeControl(parseDuration(base), parseDuration(increment || '0'));
}

/** NBoard refuses a tag that it does not know, and a file of games in which one has no `RE`. */
export function makeGgf(record: GameRecord): string {
  const [black, white, date] = [record.black, record.white, record.date].map((text = '') => escapeGgf(tidyName(text)));
  const dotted = dottedDate(record.date ?? '').replace(/\.?\?.*/, '');
  const details = Object.entries({
    DT: dotted,
    CO: date === dotted ? '' : SPELLED_DATE + date,
    PB: black,
    PW: white,
    TI: record.timeControl && clockText(record.timeControl),
    RE: resultText(record),
  }).map(([tag, text]) => (text ? `${tag}[${text}]` : ''));
  const board = makeBoardString(record.start)
    .replaceAll('X', '*')
    .replace(/\S{8}(?! )/g, '$& ');
  let due = record.start.turn;
  const moves = replay(record).map(({ side, square }, index) => {
    const pass = side === due ? '' : `${MOVE_TAGS[due]}[PA]`;
    due = opposite(side);
    const time = record.times ? `//${makeSeconds(record.times[index])}` : '';
    return `${pass}${MOVE_TAGS[side]}[${squareName(square)}${time}]`;
  });
  return `(;GM[Othello]PC[Reversi]${details.join('')}TY[8]BO[8 ${board}]${moves.join('')};)`;
}

const boardProblem = (size: string): Problem | undefined =>
  Number(size) === OCTAGON ? { kind: 'variant', name: 'Octagonal Reversi' } : sizeProblem(size);

/** Checks a `TY` tag such as `s8r16`. Of its letters only `a` changes the rules: the fewest discs win. */
export function typeProblem(type: string): Problem | undefined {
  const isAnti = /^[\dsrkbw]*a[\dsrkbw]*$/i.test(type);
  return (
    boardProblem(/\d{1,3}/.exec(type)?.[0] ?? '8') ?? (isAnti ? { kind: 'variant', name: 'Anti-Reversi' } : undefined)
  );
}

/** Reads a `BO` tag: the size, the cells and the side to move. */
export function readGgfBoard(value: string): Position | Problem {
  const [, size = '8', board] = /^(\d{1,3})?([^]*)$/.exec(value)!;
  return boardProblem(size) ?? parseBoardString(board) ?? { kind: 'damaged-board' };
}
