import { replay } from '../../../game/line.ts';
import { t } from '../../../i18n/messages/review-summary.ts';
import { link } from '../../../screen/actions.ts';
import { makeHref } from '../../../screen/routes.ts';
import type { Tile } from '../../../ui/tile.ts';
import { mention } from '../../../views/words.ts';
import type { ReviewFacts } from '../mode.ts';
import { namePlayer } from '../words.ts';

/** To where the game last left what tournament players play. An earlier step aside that led back does not count. */
export function knownPlayLinks({ game, tournaments }: ReviewFacts): Tile[] {
  if (!tournaments) return [];
  const turns = replay(game);
  const index = tournaments.lengthKnown(game);
  // Nobody chose the moves of a dealt opening.
  if (index === 0 || index < game.given || index === turns.length) return [];
  const { side, square, before } = turns[index];
  const usual = tournaments.movesFrom(before).at(0);
  const to = makeHref('openings', { argument: { start: game.start, moves: game.moves.slice(0, index) } });
  if (!usual) return [link(t('knownPlayEnds', { number: index }), to, { icon: 'book' })];
  const leaving = { ...namePlayer(game, side), number: index + 1, square: mention(square) };
  const detail = t('usualMove', { square: mention(usual.square), games: usual.games });
  return [{ ...link(t('leftKnownPlay', leaving), to, { icon: 'book' }), detail }];
}
