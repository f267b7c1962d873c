// What PGN has between the moves of the main line: comments, judgements and variations.
import { parseSquare } from '../rules/square.ts';
import { peekComment } from './comments.ts';
import type { Cursor } from './cursor.ts';
import { tidyText } from './names.ts';
import { NOTE_COMMAND, ORDER_COMMAND, unescapePgn } from './pgn-text.ts';
import { parseDuration } from './play-details.ts';
import { PASS, type Step, type Timed } from './record.ts';

const COMMENT_END = /\}|[\r\n](?=\[(?:Event|Black|White) ")|$/g;
const NEXT_GAME = /[\r\n]\[\w{1,32} "/y;
const LINE_COMMENT = /;([^\r\n]*)/y;
/** PGN leaves lines that start with `%` to each program. */
export const ESCAPED_LINE = /(?<=[\r\n])%[^\r\n]*/y;
const MARK = /([!?]{1,3})|\$(\d{1,3})/y;
/** The first six of PGN's numbered judgements. The others speak of chess, and keep their number. */
const NUMBERED_MARKS = ['!', '?', '!!', '??', '!?', '?!'];
const FILLER = /\s|\d{1,3}\.{1,3}(?!\d)|\.\.\.|…|[*,]/y;
const MOVE = /(?:[a-h][1-8](?=(?:[a-h][1-8]){0,60}(?!\w))|(?:pass|pa|ps|--?)(?![-\w]))/iy;
const WORD = /[^\s(){]{1,1024}/y;
/** Words and a semicolon in a bracket. A variation opens with a move, or a slip such as `c9`. */
const ASIDE = /\( ?(?![a-z]\d|(?:pass|pa|ps)\b)\p{L}[^(){;]{0,1024};/iuy;
/** It keeps reading linear, however many variations are never closed. */
const MAX_BACKTRACK = 8192;
/** Twice what a game's moves allow. */
const MAX_DEPTH = 128;

const TIME_COMMAND = /\[%(emt|clk) ([\d:.]{1,16})\] ?/g;

function findTimes(text: string): Timed | undefined {
  const stated = new Map(Array.from(text.matchAll(TIME_COMMAND), ([, name, time]) => [name, parseDuration(time)]));
  if (stated.size === 0) return undefined;
  return {
    spent: stated.get('emt'),
    left: stated.get('clk'),
    rest: unescapePgn(text.replace(TIME_COMMAND, '').trim()),
  };
}

function commentStep(written: string): Step {
  const text = tidyText(written);
  if (text.startsWith(ORDER_COMMAND)) return { kind: 'order', text };
  if (!text.startsWith(NOTE_COMMAND)) return { kind: 'comment', text: unescapePgn(text), timed: findTimes(text) };
  return { kind: 'note', text: unescapePgn(text.slice(NOTE_COMMAND.length).trim()) };
}

/** Nothing, if the comment is never closed. */
function takeBraces(cursor: Cursor, original: string): Step | undefined {
  const { at } = cursor;
  // Between plain braces, a full-width one is only a character.
  const text = original[at] === '{' ? original : cursor.text;
  COMMENT_END.lastIndex = at;
  const end = COMMENT_END.exec(text)!.index;
  cursor.at = end;
  if (text[end] !== '}') return undefined;
  // Braces do not nest in PGN, but people nest them.
  const nested = text.slice(at + 1, end).includes('{') ? peekComment({ text, at }) : undefined;
  cursor.at = nested ? at + nested.length : end + 1;
  return commentStep(original.slice(at + 1, cursor.at - 1));
}

/** Takes a judgement, or a comment that runs to the end of the line. */
export function takeRemark(cursor: Cursor, original: string): Step | undefined {
  const { at } = cursor;
  if (cursor.take(LINE_COMMENT)) return commentStep(original.slice(at + 1, cursor.at));
  const mark = cursor.take(MARK);
  return mark ? { kind: 'mark', text: mark[1] ?? NUMBERED_MARKS[Number(mark[2]) - 1] ?? ` ${mark[0]}` } : undefined;
}

function* takeNested(cursor: Cursor, original: string): Generator<undefined, Step[] | undefined> {
  const steps: Step[] = [];
  let depth = 0;
  do {
    if (cursor.isAtEnd || depth > MAX_DEPTH || cursor.peek(NEXT_GAME)) return undefined;
    if (cursor.isPauseDue()) yield;
    const { at } = cursor;
    const mark = cursor.text[at];
    if (mark === '(' || mark === ')') {
      depth += mark === '(' ? 1 : -1;
      cursor.at++;
      steps.push({ kind: mark === '(' ? 'open' : 'close' });
    } else if (mark === '{') {
      const comment = takeBraces(cursor, original);
      if (!comment) return undefined;
      steps.push(comment);
    } else if (!cursor.take(ESCAPED_LINE) && !cursor.take(FILLER)) {
      const move = cursor.take(MOVE)?.[0];
      const step = move ? (parseSquare(move) ?? PASS) : takeRemark(cursor, original);
      steps.push(step ?? original.slice(at, at + cursor.take(WORD)![0].length));
    }
  } while (depth > 0);
  return steps;
}

/** Takes the comment `{…}` or the variation `(…)` at the cursor. Gives nothing if it is never closed. */
export function* takeBracketed(cursor: Cursor, original: string): Generator<undefined, Step[] | undefined> {
  const { text, at } = cursor;
  // Words in round brackets may hold a semicolon or a brace that starts no comment.
  let words = cursor.peek(ASIDE) ? peekComment(cursor) : undefined;
  if (!words) {
    const steps = yield* takeNested(cursor, original);
    if (!steps && text[at] === '(' && cursor.at - at <= MAX_BACKTRACK) words = peekComment({ text, at });
    if (!words) return steps;
  }
  cursor.at = at + words.length;
  return [commentStep(original.slice(at, cursor.at))];
}
