import { findTopic, MIDGAME_TOPICS, type Midgame } from '../../coach/midgame-puzzles.ts';
import type { Topic } from '../../coach/topics.ts';
import { confirm, siftGame } from './midgame-search.ts';

export type MinedMidgame = Omit<Midgame, 'id'>;

/** The first puzzle of a `wanted` topic, in one game or one move off it. The deep search is dear, so it comes last. */
export function mineMidgamePuzzle(seed: number, wanted: readonly Topic[]): MinedMidgame | undefined {
  for (const candidate of siftGame(seed)) {
    const solution = wanted.includes(findTopic(candidate)!) && confirm(candidate);
    const topic = solution && findTopic(solution);
    if (topic && wanted.includes(topic)) return { ...solution, topic };
  }
  return undefined;
}

export const countTopic = (set: readonly MinedMidgame[], topic: Topic): number =>
  set.filter((puzzle) => puzzle.topic === topic).length;

/** How many puzzles the smaller topics must be brought up to, for the set to reach `count`. */
export function evenShare(set: readonly MinedMidgame[], count: number): number {
  const sizes = MIDGAME_TOPICS.map((topic) => countTopic(set, topic));
  let share = 0;
  while (sizes.reduce((sum, size) => sum + Math.max(size, share), 0) < count) share++;
  return share;
}
