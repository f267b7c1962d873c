import type { Turn } from '../game/line.ts';
import { listSquares } from '../i18n/intl.ts';
import { phrase, t } from '../i18n/messages/common.ts';
import { plain } from '../i18n/phrase.ts';
import { sentences } from '../i18n/sentences.ts';
import type { Action, BoardView, Mark } from '../ui/views.ts';
import { mention } from './words.ts';

// What the other side has just done, on the screens where a game is played.

export function markTraces(turns: readonly Turn[]): Mark[] {
  const earlier = turns.slice(0, -1).map(({ square }) => square);
  return [
    ...earlier.map((square): Mark => ({ kind: 'last', square, spoken: t('mark.justPlayed') })),
    ...turns
      .flatMap(({ flips }) => flips)
      .map((square): Mark => ({ kind: 'flipped', square, spoken: t('mark.justFlipped') })),
  ];
}

/** The traces give way to any other `marks`. `asked` counts the requests to see these turns again. */
export const recentBoard = (
  turns: readonly Turn[],
  asked: number,
  marks?: readonly Mark[],
): Pick<BoardView, 'marks' | 'replay'> => ({ marks: marks ?? markTraces(turns), replay: { turns, asked } });

export const replayAction = (turns: readonly Turn[]): Action<{ type: 'replay' }> | undefined =>
  turns.length > 0 ? { label: t('replay'), icon: 'again', intent: { type: 'replay' }, isSmall: true } : undefined;

/** A replay, for a screen reader. */
export const sayTurns = (turns: readonly Turn[]): string =>
  plain(
    sentences(
      ...turns.map(({ square, flips }) =>
        phrase('flipped', { square: mention(square), squares: listSquares(flips.map(mention)) }),
      ),
    ),
  );
