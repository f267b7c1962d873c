// Writes the part of a PGN game below its tags.
import { replay } from '../game/line.ts';
import { placeKey, type GameRecord } from '../game/record.ts';
import { opposite } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { nest, type Branch } from './written-lines.ts';
import { escapeComment, NOTE_COMMAND, ORDER_COMMAND } from './pgn-text.ts';
import { makeDuration } from './play-details.ts';

const LINE_LENGTH = 79;
const PASS = '--';
/**
 * Edax would play a variation's moves as the game's, but it skips from a brace to the next closing one. These two
 * lines hide a variation from it, while to PGN a line that starts with `%` is not there.
 */
const HIDE = '%{';
const SHOW = '%}';

class Movetext {
  readonly words: string[] = [];
  /** The side lines in the order in which they were written. */
  readonly ranks: number[] = [];
  private needsNumber = true;

  constructor(private readonly record: GameRecord) {}

  comment(moves: readonly Square[], isHidden: boolean): void {
    const text = this.record.comments?.[placeKey(moves)];
    if (!text) return;
    this.words.push(`{${escapeComment(text)}}`, ...(isHidden ? [HIDE] : []));
    this.needsNumber = true;
  }

  /** `from` is before the branch's first move if it has to repeat one. */
  line({ moves, first, rank, children }: Branch, from: number): void {
    const { start } = this.record;
    // A line that continues this one repeats its last move, since a variation must replace one.
    const forkOf = (child: Branch): number => Math.min(child.first, moves.length - 1);
    let due = start.turn;
    let ply = 0;
    for (const [index, { side, square }] of replay({ start, moves }).entries()) {
      // Passes are written, so that each side's moves keep their column.
      if (side !== due && (index > from || rank === 0)) this.move(PASS, ply);
      ply += side === due ? 1 : 2;
      due = opposite(side);
      if (index < from) continue;
      this.move(placeKey([square]), ply - 1);
      if (rank === 0) this.time(index);
      if (index >= first) this.comment(moves.slice(0, index + 1), rank > 0);
      this.variations(
        children.filter((child) => forkOf(child) === index),
        index,
        rank,
      );
    }
    if (moves.length > 0 || children.length === 0) return;
    this.move(PASS, 0);
    this.variations(children, 0, rank);
  }

  private time(index: number): void {
    const ms = this.record.times?.[index];
    if (ms === undefined) return;
    this.words.push(`{[%emt ${makeDuration(ms)}]}`);
    this.needsNumber = true;
  }

  private move(name: string, ply: number): void {
    const number = ply % 2 === 0 ? `${ply / 2 + 1}. ` : this.needsNumber ? `${(ply + 1) / 2}... ` : '';
    this.words.push(number + name);
    this.needsNumber = false;
  }

  private variations(branches: readonly Branch[], from: number, parentRank: number): void {
    if (branches.length === 0) return;
    if (parentRank === 0) this.words.push(HIDE);
    for (const branch of branches) {
      this.ranks.push(branch.rank);
      this.words.push('(');
      this.needsNumber = true;
      this.line(branch, from);
      this.words.push(')');
    }
    if (parentRank === 0) this.words.push(SHOW);
    this.needsNumber = true;
  }
}

/** A comment is never broken, since its line breaks are the writer's own. */
function wrap(words: readonly string[]): string {
  const lines: string[] = [];
  let previous = SHOW;
  for (const word of words) {
    const gap = previous === '(' || word === ')' ? '' : ' ';
    const isAlone = [previous, word].some((text) => text === HIDE || text === SHOW);
    if (isAlone || (gap && lines.at(-1)!.length + word.length >= LINE_LENGTH - 1)) lines.push(word);
    else lines[lines.length - 1] += gap + word;
    previous = word;
  }
  return lines.join('\n');
}

export function makeMovetext(record: GameRecord, result: string): string {
  const movetext = new Movetext(record);
  movetext.comment([], false);
  movetext.line(nest(record), 0);
  const { words, ranks } = movetext;
  const isInOrder = ranks.every((rank, index) => index === 0 || rank > ranks[index - 1]);
  return wrap([
    ...(record.note ? [`{${NOTE_COMMAND} ${escapeComment(record.note)}}`] : []),
    ...(isInOrder ? [] : [`{${ORDER_COMMAND} ${ranks.join(' ')}]}`]),
    ...words,
    result,
  ]);
}
