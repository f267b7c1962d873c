import type { KeptGame } from '../../game/game.ts';
import type { Drill } from '../../learning/drills.ts';
import { positionKey } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { ROW_CHECKS } from '../../storage/checks.ts';
import { gameIdOf } from '../../storage/schema.ts';
import type { Verdict } from '../../coach/findable.ts';
import { GameReview, type ReviewPorts } from '../../study/reviews/game-review.ts';

/** What the review of a drill's game found, if it is still stored. A new search might come to another cause. */
export async function recallFinding(ports: ReviewPorts, drill: Drill): Promise<Verdict | undefined> {
  const { games, position, played, answer } = drill;
  if (!games) return undefined;
  const { rows } = await ports.store.games();
  const sources = [ports.store.state.game, ...(rows as KeptGame[]).filter(isFrom(games)).filter(ROW_CHECKS.games)];
  for (const game of sources.filter((game) => game !== undefined).filter(isFrom(games))) {
    const { known } = await new GameReview(ports, game, game).load();
    const move = known.find(({ turn }) => turn.square === played && positionKey(turn.before) === positionKey(position));
    if (move && move.finding.line[0] === answer) return move.finding;
  }
  return undefined;
}

const isFrom =
  (games: readonly string[]) =>
  ({ id }: { id: unknown }): boolean =>
    typeof id === 'string' && games.includes(gameIdOf(id));

/** The same verdict on a board whose squares have moved. */
export function mapVerdict(verdict: Verdict, map: (square: Square) => Square): Verdict {
  const { line, follows, options, findability } = verdict;
  return {
    ...verdict,
    line: line.map(map),
    follows: follows.map(map),
    options: options?.map((option) => ({ ...option, square: map(option.square), line: option.line?.map(map) })),
    findability: findability && {
      ...findability,
      holding: findability.holding.map(map),
      outdone: findability.outdone && { ...findability.outdone, line: findability.outdone.line.map(map) },
    },
  };
}
