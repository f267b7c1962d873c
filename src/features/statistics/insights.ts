import type { Habit } from '../../coach/habit-kinds.ts';
import { findTopic, harmOfMiss } from '../../coach/habits.ts';
import { accuracyOf } from '../../coach/summary.ts';
import { TOPICS, type Topic } from '../../coach/topics.ts';
import type { Side } from '../../rules/position.ts';
import type { GameReview } from '../../study/reviews/game-review.ts';
import { ownFaults } from '../../study/reviews/recent.ts';

/** Fewer games than this say more about luck than about the player. */
export const FEWEST_GAMES = 5;

/** Each stage lasts while more squares than this are empty. */
const STAGES = { opening: 40, middle: 20, ending: 0 } as const;
export type GameStage = keyof typeof STAGES;

export interface Insights {
  /** Of each game, in order. */
  readonly accuracies: readonly number[];
  readonly games: number;
  /** Shares of the harm that the player's slips did, from 0 to 1. The topics come costliest first. */
  readonly byTopic: readonly (readonly [Topic, number])[];
  readonly byStage: readonly (readonly [GameStage, number])[];
  /** The costliest habit of the first topic. */
  readonly habit?: Habit;
}

/** A topic with less than this share is not worth a mention. */
const LEAST_SHARE = 0.01;

/** It weighs the same faults in the same way as a review does for its takeaway. */
export function findInsights(reviews: readonly GameReview[]): Insights | undefined {
  const games = reviews.length;
  if (games < FEWEST_GAMES) return undefined;
  const stages = Object.keys(STAGES) as GameStage[];
  const slips = reviews.flatMap(ownFaults).flatMap(({ misses, habit }) =>
    misses.map((miss) => {
      const stage = stages.find((stage) => miss.move.empties > STAGES[stage]);
      return { habit, topic: findTopic(miss.move), stage, harm: harmOfMiss(miss) };
    }),
  );
  const sum = (some: typeof slips): number => some.reduce((total, { harm }) => total + harm, 0);
  const shares = <Key>(field: 'topic' | 'stage', keys: readonly Key[]): [Key, number][] =>
    keys.map((key) => [key, sum(slips.filter((slip) => slip[field] === key)) / (sum(slips) || 1)]);
  const byTopic = shares('topic', TOPICS)
    .filter(([, share]) => share >= LEAST_SHARE)
    .sort((a, b) => b[1] - a[1]);
  const worst = slips.filter(({ topic }) => topic === byTopic[0]?.[0]);
  const harmOfHabit = (habit?: Habit): number => sum(worst.filter((slip) => slip.habit === habit));
  return {
    games,
    accuracies: reviews.flatMap(({ known, own }) => accuracyOf(known, own!.player as Side) ?? []),
    byTopic,
    byStage: shares('stage', stages),
    habit: [...new Set(worst.map(({ habit }) => habit))].sort((a, b) => harmOfHabit(b) - harmOfHabit(a))[0],
  };
}
