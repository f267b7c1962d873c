import { START } from '../rules/position.ts';
import type { Entry, Reading } from './record.ts';
import { Recorder } from './recorder.ts';

const HEADER_BYTES = 16;
const GAME_BYTES = 68;
const MOVE_BYTES = 60;
const AT = { century: 0, month: 2, day: 3, gameCount: 4, year: 10, boardSize: 12 } as const;
const GAMES_BETWEEN_PAUSES = 32;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The format has no signature. Its header starts with a date, which in text would be control characters. */
export function isWthor(bytes: Uint8Array): boolean {
  if (bytes.length < HEADER_BYTES) return false;
  const count = viewOf(bytes).getUint32(AT.gameCount, true);
  const isDated = [19, 20, 21].includes(bytes[AT.century]) && bytes[AT.month] <= 12 && bytes[AT.day] <= 31;
  return count > 0 && (isDated || bytes.length === HEADER_BYTES + count * GAME_BYTES);
}

function readGame(moves: Uint8Array, year: number): Entry {
  const recorder = new Recorder(START);
  for (const move of moves) {
    const [row, column] = [Math.floor(move / 10) - 1, (move % 10) - 1];
    if (row >= 0 && row < 8 && column >= 0 && column < 8) recorder.place(8 * row + column);
    else if (move !== 0) recorder.unreadable(String(move));
  }
  // The players are numbers into another file, so a game has no names.
  return recorder.entry({ date: year ? String(year) : undefined });
}

export function* readWthor(bytes: Uint8Array): Reading {
  const size = bytes[AT.boardSize] || 8;
  if (size !== 8) return yield { problem: { kind: 'board-size', columns: size, rows: size } };
  const header = viewOf(bytes);
  const count = Math.max(header.getUint32(AT.gameCount, true), (bytes.length - HEADER_BYTES) / GAME_BYTES);
  for (let game = 0; game < count; game++) {
    const end = HEADER_BYTES + (game + 1) * GAME_BYTES;
    if (end > bytes.length) return yield { problem: { kind: 'truncated' } };
    yield readGame(bytes.subarray(end - MOVE_BYTES, end), header.getUint16(AT.year, true));
    if (game % GAMES_BETWEEN_PAUSES === 0) yield;
  }
}
