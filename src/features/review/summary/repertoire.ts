import { listSquares } from '../../../i18n/intl.ts';
import { t, phrase } from '../../../i18n/messages/repertoire.ts';
import { plain } from '../../../i18n/phrase.ts';
import { sentences } from '../../../i18n/sentences.ts';
import { findDeparture } from '../../../learning/repertoire.ts';
import { link, type ScreenAction } from '../../../screen/actions.ts';
import { makeHref } from '../../../screen/routes.ts';
import { mention } from '../../../views/words.ts';
import type { ReviewFacts } from '../mode.ts';

/** To where the game left the player's lines, in the position that has a move to learn or to star. */
export function repertoireLinks({ game, repertoire }: ReviewFacts): ScreenAction[] {
  const left = repertoire && findDeparture(repertoire, game, game.given);
  if (!left) return [];
  const { by, index, expected } = left;
  const said = sentences(
    t(`left.${by}`, { number: index + 1, square: mention(game.moves[index]) }),
    by === 'player' && phrase('answer', { squares: listSquares(expected.map(mention)) }),
  );
  const line = { start: game.start, moves: game.moves.slice(0, by === 'player' ? index : index + 1) };
  return [link(plain(said), makeHref('openings', { argument: line }), { icon: 'target' })];
}
