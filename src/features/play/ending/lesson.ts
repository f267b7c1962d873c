import { findTakeaway, findTopic } from '../../../coach/habits.ts';
import type { Game } from '../../../game/game.ts';
import { endPosition } from '../../../game/line.ts';
import type { LessonId } from '../../../learning/lessons.ts';
import { cellAt } from '../../../rules/position.ts';
import { CORNERS } from '../../../rules/square.ts';
import { GameReview, type ReviewPorts } from '../../../study/reviews/game-review.ts';
import { SearchError } from '../../../worker/protocol.ts';

export { reviewInBackground } from '../../../study/reviews/catch-up.ts';

/** The lesson on corners shows how to take one, which is no news to somebody who took this many. */
const ENOUGH_CORNERS = 2;

/** The lesson that teaches the review's takeaway, if there is one and it has something to tell this player. */
function chooseLesson(game: Game, { isWhole, known }: GameReview): LessonId | undefined {
  if (!isWhole || game.player === 'both') return undefined;
  const takeaway = findTakeaway(known, game.player);
  const topic = takeaway && findTopic(takeaway.move);
  const end = endPosition(game);
  const held = CORNERS.filter((corner) => cellAt(end, corner) === game.player).length;
  return topic === 'corners' && held >= ENOUGH_CORNERS ? undefined : topic;
}

/** With `searching`, it finishes the game's review first, so that this opens ready too. */
export async function findLesson(
  ports: ReviewPorts,
  game: Game,
  searching?: AbortSignal,
): Promise<LessonId | undefined> {
  const review = await new GameReview(ports, game, game).load();
  if (searching)
    await review.complete(searching).catch((error: unknown) => {
      if (!searching.aborted && !(error instanceof SearchError)) throw error;
    });
  return chooseLesson(game, review);
}
