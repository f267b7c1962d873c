import type { Seat } from '../game/game.ts';
import type { Forfeit } from '../game/outcome.ts';
import { t } from '../i18n/messages/games.ts';
import { opposite } from '../rules/position.ts';

/** A label that stands in the place of a count, such as “Lost on time”. */
export const describeForfeit = ({ loser, reason }: Forfeit, you: Seat = 'both'): string =>
  t('forfeit', { outcome: you === 'both' ? opposite(loser) : you === loser ? 'lost' : 'won', reason });
