import { listSquares } from '../../../i18n/intl.ts';
import { phrase, t } from '../../../i18n/messages/repertoire.ts';
import { plain } from '../../../i18n/phrase.ts';
import { findDeparture } from '../../../learning/repertoire.ts';
import { link } from '../../../screen/actions.ts';
import { makeHref } from '../../../screen/routes.ts';
import type { Tile } from '../../../ui/tile.ts';
import { mention } from '../../../views/words.ts';
import type { ReviewFacts } from '../mode.ts';

/** To where the game left the player's lines, in the position that has a move to learn or to star. */
export function repertoireLinks({ game, repertoire }: ReviewFacts): Tile[] {
  const left = repertoire && findDeparture(repertoire, game, game.given);
  if (!left) return [];
  const { by, index, expected } = left;
  const said = t(`left.${by}`, { number: index + 1, square: mention(game.moves[index]) });
  const detail = by === 'player' ? plain(phrase('answer', { squares: listSquares(expected.map(mention)) })) : undefined;
  const line = { start: game.start, moves: game.moves.slice(0, by === 'player' ? index : index + 1) };
  return [{ ...link(said, makeHref('openings', { argument: line }), { icon: 'target' }), detail }];
}
