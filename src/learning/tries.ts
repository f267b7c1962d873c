import { digestOf } from '../game/digest.ts';
import type { Progress } from './progress.ts';

/** A stored try names its topic by the place in this list, so a new topic goes at the end. */
const TRIED_TOPICS = [
  'corners',
  'beside-corners',
  'safe-discs',
  'fewer-discs',
  'quiet-moves',
  'last-move',
  'counting',
  'tempo',
  'wedges',
  'unbalanced-edges',
  'diagonals',
  'sacrifice',
] as const;
type Topic = (typeof TRIED_TOPICS)[number];

/** What a try notes of its puzzle, so that tries can be read without the puzzles. */
export interface Rated {
  readonly id: string;
  readonly rating: number;
  readonly topic?: Topic;
}

/** The first try at a puzzle. */
export interface Try extends Omit<Rated, 'id'> {
  /** One more than that of any try that the device knew. The clock has no say in it. */
  readonly order: number;
  readonly key: string;
  readonly day: number;
  readonly isSolved: boolean;
  /** On a device's very first try: the rating that the player's games suggested, if they did. */
  readonly start?: number;
}

/** How a try names its puzzle. */
export const tryKey = (id: string): string => digestOf(id);

const RADIX = 36;
const WRITTEN = /^([\da-z]{1,6})\.([\da-z]+)\.(-?[\da-z]{1,6})\.([\da-z]{1,3})\.([\da-z]?)([+-])([\da-z]{0,3})$/;

function writeTry({ order, key, day, rating, topic, isSolved, start }: Try): string {
  const short = (value?: number): string => value?.toString(RADIX) ?? '';
  const place = short(topic && TRIED_TOPICS.indexOf(topic));
  return [short(order), key, short(day), short(rating), place].join('.') + (isSolved ? '+' : '-') + short(start);
}

function readTry(text: string): Try | undefined {
  const fields = WRITTEN.exec(text);
  if (!fields) return undefined;
  const [, order, , day, rating, place, , start] = fields.map((field) => parseInt(field, RADIX));
  const topic = TRIED_TOPICS[place] as Topic | undefined;
  return { order, key: fields[2], day, rating, topic, isSolved: fields[6] === '+', start: start || undefined };
}

const NONE: readonly string[] = [];
const read = new WeakMap<readonly string[], readonly Try[]>();

/** Oldest first, and the same on every device that has them. Of two tries at one puzzle, only the earlier is there. */
export function firstTries({ tries = NONE }: Pick<Progress, 'tries'>): readonly Try[] {
  if (!read.has(tries)) {
    const all = [...tries].sort().flatMap((text) => readTry(text) ?? []);
    all.sort((a, b) => a.order - b.order || Number(a.isSolved) - Number(b.isSolved));
    const byKey = new Map<string, Try>();
    for (const each of all) if (!byKey.has(each.key)) byKey.set(each.key, each);
    read.set(tries, [...byKey.values()]);
  }
  return read.get(tries)!;
}

export function findTry(progress: Progress, id: string): Try | undefined {
  const key = tryKey(id);
  return firstTries(progress).find((each) => each.key === key);
}

/** Whether the first try is still to come. A puzzle may have been solved before tries were kept. */
export const isFresh = (progress: Progress, id: string): boolean =>
  !progress.puzzles.includes(id) && !findTry(progress, id);

/** What to add to progress for a try. That is nothing, unless it is the first at its puzzle. */
export function noteTry(
  progress: Progress,
  { id, rating, topic }: Rated,
  { isSolved, day, start }: Pick<Try, 'isSolved' | 'day' | 'start'>,
): Pick<Progress, 'tries'> {
  if (!isFresh(progress, id)) return {};
  const last = firstTries(progress).at(-1);
  const place = last ? { order: last.order + 1 } : { order: 0, start };
  return { tries: [writeTry({ ...place, key: tryKey(id), day, rating, topic, isSolved })] };
}
