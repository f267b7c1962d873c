import { findTopic, MIDGAME_TOPICS, parseMidgameRecord, type Midgame } from '../../coach/midgame-puzzles.ts';
import type { Topic } from '../../coach/topics.ts';
import { legalMoves } from '../../rules/position.ts';
import { symmetricKey } from '../../rules/symmetry.ts';
import { confirm, siftGame } from './midgame-search.ts';
import { readRecords } from './records.ts';

export type MinedMidgame = Omit<Midgame, 'id' | 'rating'>;

/** The first puzzle of a `wanted` topic, in one game or one move off it. The deep search is dear, so it comes last. */
export function mineMidgamePuzzle(seed: number, wanted: readonly Topic[]): MinedMidgame | undefined {
  for (const candidate of siftGame(seed)) {
    const solution = wanted.includes(findTopic(candidate)!) && confirm(candidate);
    const topic = solution && findTopic(solution);
    if (topic && wanted.includes(topic)) return { ...solution, topic };
  }
  return undefined;
}

const RECORD = /^[0-9a-f]{32}( ([A-H][1-8])+){2}( [a-z-]+)?( \d+)?$/;

/** Reads what an earlier run printed. */
export const readMidgames = (file: string): Midgame[] =>
  readRecords(file, RECORD, 'midgame puzzles').map(parseMidgameRecord);

const choicesIn = ({ position }: MinedMidgame): number => legalMoves(position).length;
const easiestFirst = (puzzles: readonly MinedMidgame[]): MinedMidgame[] =>
  [...puzzles].sort((a, b) => choicesIn(a) - choicesIn(b));

/** A set of midgames in the making. Each position gets its topic from today's coach. */
export class MidgameSet {
  private readonly byKey = new Map<string, MinedMidgame>();

  /** The `kept` positions stay even if they have no topic, so that links to them open. */
  constructor(
    private readonly count: number,
    kept: readonly MinedMidgame[],
  ) {
    for (const puzzle of kept) this.byKey.set(symmetricKey(puzzle.position), { ...puzzle, topic: findTopic(puzzle) });
  }

  get midgames(): MinedMidgame[] {
    return easiestFirst([...this.byKey.values()]);
  }

  sizeOf(topic: Topic): number {
    return [...this.byKey.values()].filter((puzzle) => puzzle.topic === topic).length;
  }

  /** How many have a topic. */
  get size(): number {
    return MIDGAME_TOPICS.reduce((sum, topic) => sum + this.sizeOf(topic), 0);
  }

  /** How many puzzles the smaller topics must be brought up to, for the set to be full. */
  get evenShare(): number {
    const sizes = MIDGAME_TOPICS.map((topic) => this.sizeOf(topic));
    let share = 0;
    while (sizes.reduce((sum, size) => sum + Math.max(size, share), 0) < this.count) share++;
    return share;
  }

  /** Takes the easiest candidate for the smallest topic, until the set is full or none is left. */
  fill(candidates: readonly MinedMidgame[]): void {
    const themed = easiestFirst(candidates).map((puzzle) => ({ ...puzzle, topic: findTopic(puzzle) }));
    let queues = MIDGAME_TOPICS.map((topic) => themed.filter((puzzle) => puzzle.topic === topic));
    while ((queues = queues.filter(({ length }) => length > 0)).length > 0 && this.size < this.count) {
      const puzzle = queues.sort(([a], [b]) => this.sizeOf(a.topic!) - this.sizeOf(b.topic!))[0].shift()!;
      const key = symmetricKey(puzzle.position);
      if (!this.byKey.has(key)) this.byKey.set(key, puzzle);
    }
  }
}
