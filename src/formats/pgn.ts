import type { Position } from '../rules/position.ts';
import { parseBoardString } from './board-string.ts';
import type { Cursor } from './cursor.ts';
import { isKnown, isStandardGame, occasionNote, tidyName, tidyText } from './names.ts';
import { takePgnMoves } from './pgn-moves.ts';
import { readPgnForfeit, takeMoveTimes } from './pgn-play.ts';
import { unescapePgn, XOT_MOVES } from './pgn-text.ts';
import { parseTimeControl } from './play-details.ts';
import type { Begun, Details, Part, Problem, Step } from './record.ts';
import { sizeProblem } from './sgf.ts';

interface Tag {
  /** In lower case. */
  readonly name: string;
  readonly value: string;
}

const STANDARD_TAG = /(\[(\w{1,32}) ")((?:\\.|[^"\\\r\n]){0,1024})"\]/y;
/** As people type one. The value's second form lets a name hold quotes that were not escaped. */
const TAG =
  /(\[ {0,8}(\w{1,32})[ \t]{0,8}["'])((?:\\.|[^"\\[\r\n]|\[(?!\w{1,32} ?['"])){0,1024}?|[^[\r\n]{0,256}?)["'] {0,8}\]/y;
/** What may stand between two tags: anything short that holds no square, such as a damaged tag. */
const BETWEEN_TAGS = /(?:\{[^}]{0,256}\}|(?![a-h][1-8]|[-.xo]{8}|\*)[^{]){0,256}?(?=\[ {0,8}\w{1,32}[ \t]{0,8}["'])/iy;
/** When one of these comes again, it belongs to the next game. */
const ONCE = ['event', 'black', 'white'];
const MAX_TAGS = 128;
const STANDARD_RULES = /^(standard|normal|classic|from position|flipello|8x8)$/i;

/** Reads `[Name "value"]`. The value comes from `original`, the text before its characters were made plain. */
function takeTag(cursor: Cursor, original: string): Tag | undefined {
  STANDARD_TAG.lastIndex = cursor.at;
  const match = STANDARD_TAG.exec(original) ?? cursor.peek(TAG);
  if (!match) return undefined;
  cursor.at += match[0].length;
  const [, opening, name, { length }] = match;
  const from = match.index + opening.length;
  return { name: name.toLowerCase(), value: original.slice(from, from + length).replace(/\\(["\\])/g, '$1') };
}

/** Edax writes `p` for Black and `P` for White, and row 8 first. */
function fromEdaxFen(fen: string): string {
  const [rows, side] = fen.trim().split(/\s+/);
  return `${rows.split('/').reverse().join('/').replaceAll('p', 'X').replaceAll('P', 'O')} ${side ?? ''}`;
}

/** A board string, or rows between slashes with a digit for a stretch of empty squares. */
function parseFen(fen: string): Position | undefined {
  const rows = fen.includes('/') ? fen.trim().split(/\s+/, 2).join('') : fen;
  return parseBoardString(rows.replaceAll('/', '').replace(/[1-8]/g, (count) => '-'.repeat(Number(count))));
}

function headingOf(tags: readonly Tag[]): Begun {
  let position: Position | undefined;
  let problem: Problem | undefined;
  let details: Details = {};
  const dateTag = tags.some(({ name }) => name === 'datetext') ? 'datetext' : 'date';
  for (const { name, value } of tags) {
    if (!isKnown(value.trim())) continue;
    const text = tidyName(unescapePgn(value));
    if (name === 'black' || name === 'white') details = { ...details, [name]: text };
    else if (name === dateTag) details = { ...details, date: text };
    else if (name === 'dealt' && /^\d\d?$/.test(text)) details = { ...details, given: Number(text) };
    else if (name === 'size' || name === 'boardsize') problem ??= sizeProblem(text);
    else if (name === 'variant' && /^xot$/i.test(text)) details = { ...details, given: XOT_MOVES };
    else if (name === 'variant' && !isStandardGame(text) && !STANDARD_RULES.test(text)) {
      problem = { kind: 'variant', name: text };
    } else if (name === 'fen') {
      position = parseFen(/^[\s1-8/]*p/i.test(value) ? fromEdaxFen(value) : value);
      if (!position) problem ??= { kind: 'damaged-board' };
    }
  }
  const stated = (wanted: string): string | undefined => tags.find(({ name }) => name === wanted)?.value.trim();
  const [Event, Site, Round, Annotator] = ['event', 'site', 'round', 'annotator'].map(stated);
  const forfeit = readPgnForfeit(stated('result'), stated('termination'));
  const timeControl = parseTimeControl(stated('timecontrol'));
  // Without an event, the site is only the program that wrote the file.
  const note = occasionNote({ Event, Site: Event && isKnown(Event) ? Site : '', Round, Annotator });
  return { position, problem, details: { ...details, note, forfeit, timeControl } };
}

/** Takes a game's tags, and the moves below them as far as they are PGN. */
export function* takePgnGame(cursor: Cursor, original: string): Generator<undefined, Part | undefined> {
  const tags: Tag[] = [];
  const comments: Step[] = [];
  let end = cursor.at;
  do {
    const between = original.slice(end, cursor.at);
    const tag = takeTag(cursor, original);
    if (!tag || (ONCE.includes(tag.name) && tags.some(({ name }) => name === tag.name))) break;
    tags.push(tag);
    for (const [, braced, rest] of between.matchAll(/\{([^}]*)\}|;(.*)/g))
      comments.push({ kind: 'note', text: tidyText(braced ?? rest) });
    end = cursor.at;
  } while (tags.length < MAX_TAGS && cursor.take(BETWEEN_TAGS));
  cursor.at = end;
  if (tags.length === 0) return undefined;
  const heading = headingOf(tags);
  const { moves = [], lastNumber, problem } = yield* takePgnMoves(cursor, original);
  const { steps, times } = takeMoveTimes(moves, heading.details?.timeControl, heading.position);
  return {
    kind: 'begun',
    position: heading.position,
    details: { ...heading.details, times },
    moves: [...comments, ...steps],
    lastNumber,
    problem: heading.problem ?? problem,
  };
}
