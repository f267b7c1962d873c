import { replay } from '../../game/line.ts';
import { formatList } from '../../i18n/intl.ts';
import { t } from '../../i18n/messages/review.ts';
import { opposite } from '../../rules/position.ts';
import type { ReviewedGame } from './mode.ts';
import { namePlayer } from './words.ts';

/** In a quick game most moves take under ten seconds, so those show their tenths. */
function describeDuration(ms: number): string {
  const seconds = ms < 10_000 ? Math.round(ms / 100) / 10 : Math.round(ms / 1000);
  return seconds < 60
    ? t('seconds', { seconds })
    : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Nobody spent time on a dealt move. */
export function describeMoveTime({ times, given }: ReviewedGame, index: number): string | undefined {
  const ms = index < given ? undefined : times?.[index];
  return ms === undefined ? undefined : describeDuration(ms);
}

export const describeClock = ({ timeControl }: ReviewedGame): string | undefined =>
  timeControl &&
  t('clock', { time: [timeControl.baseMs, timeControl.incrementMs].filter(Boolean).map(describeDuration).join(' + ') });

/** What each side's moves took in all. */
export function sayTimeUsed(game: ReviewedGame): string | undefined {
  const { times, you = 'black' } = game;
  if (!times) return undefined;
  const totals = [you, opposite(you)].map((side) => {
    const ms = replay(game).reduce((sum, turn, index) => sum + (turn.side === side ? times[index] : 0), 0);
    return `${namePlayer(game, side).name} ${describeDuration(ms)}`;
  });
  return t('timeUsed', { totals: formatList(totals) });
}
