import type { Position } from '../rules/position.ts';
import { parseBoardString } from './board-string.ts';
import type { Cursor } from './cursor.ts';
import { isKnown, isStandardGame, tidyName } from './names.ts';
import type { Details, Problem } from './record.ts';
import { sizeProblem } from './sgf.ts';

export interface Tag {
  /** In lower case. */
  readonly name: string;
  readonly value: string;
}

/** The value's second form lets a name hold quotes that were not escaped. */
const TAG =
  /(\[ {0,8}(\w{1,32})[ \t]{0,8}["'])((?:\\.|[^"\\[\r\n]|\[(?!\w{1,32} ?['"])){0,1024}?|[^[\r\n]{0,256}?)["'] {0,8}\]/y;
const STANDARD_RULES = /^(standard|normal|classic|from position|xot|8x8)$/i;

/** Reads `[Name "value"]`. The value comes from `original`, the text before its characters were made plain. */
export function takeTag(cursor: Cursor, original: string): Tag | undefined {
  const match = cursor.take(TAG);
  if (!match) return undefined;
  const [, opening, name, { length }] = match;
  const from = match.index + opening.length;
  return { name: name.toLowerCase(), value: original.slice(from, from + length).replace(/\\(["\\])/g, '$1') };
}

/** A board string, or rows between slashes with a digit for a stretch of empty squares. */
function parseFen(fen: string): Position | undefined {
  const rows = fen.includes('/') ? fen.trim().split(/\s+/, 2).join('') : fen;
  return parseBoardString(rows.replaceAll('/', '').replace(/[1-8]/g, (count) => '-'.repeat(Number(count))));
}

/** What the tags above a game say. */
export class Heading {
  details: Details = {};
  start?: Position;
  problem?: Problem;
  private readonly names = new Set<string>();

  /** A tag that comes again belongs to the next game. */
  has(name: string): boolean {
    return this.names.has(name);
  }

  add({ name, value }: Tag): void {
    if (['event', 'black', 'white'].includes(name)) this.names.add(name);
    const text = tidyName(value);
    if (!isKnown(text)) return;
    if (name === 'black' || name === 'white' || name === 'date') this.details = { ...this.details, [name]: text };
    else if (name === 'size' || name === 'boardsize') this.problem ??= sizeProblem(text);
    else if (name === 'variant' && !isStandardGame(text) && !STANDARD_RULES.test(text)) {
      this.problem = { kind: 'variant', name: text };
    } else if (name === 'fen') {
      this.start = parseFen(value);
      if (!this.start) this.problem ??= { kind: 'damaged-board' };
    }
  }
}
