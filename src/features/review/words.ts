import { gameScore, outcome } from '../../game/outcome.ts';
import type { Side } from '../../rules/position.ts';
import { playerName, sayOutcome, whoPlays } from '../../views/words.ts';
import { t } from '../../i18n/messages/review.ts';
import type { ReviewedGame } from './mode.ts';

export { gradeNote, gradeTag, TONES } from '../../study/reviews/cost.ts';

/** A side as the subject of a sentence. */
export function namePlayer(game: ReviewedGame, side: Side): { who: 'you' | 'named'; name: string } {
  const who = whoPlays(side, game.you);
  return { who: who === 'you' ? who : 'named', name: (who !== 'you' && game[side]) || playerName(who) };
}

export function describeResult(game: ReviewedGame): string {
  const ended = outcome(game);
  if (!ended) return t('unfinished', gameScore(game));
  return sayOutcome(ended, (winner, values) => t('won', { ...values, ...namePlayer(game, winner) }));
}
