import type { Game } from '../../game/game.ts';
import type { Side } from '../../rules/position.ts';
import { t } from '../../i18n/messages/play.ts';
import { playerName, whoPlays } from '../../views/words.ts';

/** Who plays a side. Two people go by their names, or else by their colours. */
export function describePlayer(game: Game, side: Side): { who: 'you' | 'ben' | 'named'; name: string } {
  const who = whoPlays(side, game.player);
  return { who: who === 'you' || who === 'ben' ? who : 'named', name: game.names?.[side] || playerName(who) };
}

/** Who resigned or ran out of time, if anybody did. */
export const sayForfeit = ({ forfeit, ...game }: Game): string | undefined =>
  forfeit && t(forfeit.reason, describePlayer(game, forfeit.loser));
