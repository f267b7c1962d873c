import type { Habit } from '../../coach/habit-kinds.ts';
import { byTeaching, findFaults, findTopic, type ExplainedMove, type Fault } from '../../coach/habits.ts';
import type { Topic } from '../../coach/topics.ts';
import { isOwnFinished, type KeptGame } from '../../game/game.ts';
import type { Side } from '../../rules/position.ts';
import { ROW_CHECKS } from '../../storage/checks.ts';
import { GameReview, type ReviewPorts } from './game-review.ts';

const RECENT_GAMES = 20;

/** The stored reviews, whole or not, of the player's latest finished games that are wanted. The oldest comes first. */
export async function recentReviews(
  ports: ReviewPorts,
  most = RECENT_GAMES,
  isWanted = (_: KeptGame): boolean => true,
): Promise<GameReview[]> {
  const { rows } = await ports.store.games();
  const recent: KeptGame[] = [];
  // Checking a row means replaying it, so only as many are checked as are needed.
  for (const row of [...(rows as KeptGame[])].sort((a, b) => (Number(b.at) || 0) - (Number(a.at) || 0))) {
    if (recent.length < most && ROW_CHECKS.games(row) && isWanted(row) && isOwnFinished(row)) recent.unshift(row);
  }
  return Promise.all(recent.map((game) => new GameReview(ports, game, game).load()));
}

const FEWEST_MOVES = 20;

/** A game that was forfeited in the opening has too few moves to compare with whole ones. */
export const isComparable = ({ forfeit, moves, given }: KeptGame): boolean =>
  !forfeit || moves.length - given >= FEWEST_MOVES;

export const ownFaults = ({ known, own }: GameReview): Fault[] => findFaults(known, own!.player as Side);

/** The player's misses of one topic, the best to learn from first. */
export const findTopicMistakes = (reviews: readonly GameReview[], topic: Topic): ExplainedMove[] =>
  reviews
    .flatMap(ownFaults)
    .flatMap(({ misses }) => misses.map(({ move }) => move))
    .filter((move) => findTopic(move) === topic)
    .sort(byTeaching);

const EARLIER_GAMES = 4;

/** The habits in each of the player's games before this one, as far back as they have all been reviewed. */
export async function findEarlierHabits(ports: ReviewPorts, { own }: GameReview): Promise<Habit[][]> {
  if (!own || !isOwnFinished(own)) return [];
  const kept = await ports.store.keptGame(own.id, own);
  const reviews = kept
    ? await recentReviews(ports, EARLIER_GAMES, (game) => game.at < kept.at && isComparable(game))
    : [];
  return reviews
    .slice(reviews.findLastIndex(({ isWhole }) => !isWhole) + 1)
    .map((review) => ownFaults(review).flatMap(({ habit }) => habit ?? []));
}
