import type { Reason, ReasonKind } from '../../coach/reasons.ts';
import type { Risk } from '../../coach/risks.ts';
import type { Contrast } from '../../game/judgement.ts';
import { listSquares } from '../../i18n/intl.ts';
import { phrase, t } from '../../i18n/messages/merits.ts';
import type { Phrase } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import { mention } from '../../views/words.ts';
import { hasLearnt, type Voice } from './voice.ts';

/** These count the other side's moves. Where there is room, a newcomer is told why that matters. */
const LIMITING: readonly ReasonKind[] = ['few-moves', 'fewer-moves', 'takes-away', 'opens-nothing', 'opens-little'];

function sayReason(reason: Reason, voice: Voice): Phrase {
  const { kind, square, squares = [], corner, count = squares.length, others } = reason;
  if (kind === 'safe-edge' && corner === undefined) return t('safe-edge.full');
  if (kind === 'wedge' && hasLearnt(voice, 'wedges')) return t('wedge.known', voice);
  if (kind === 'quiet' && hasLearnt(voice, 'quiet-moves')) return t('quiet.known');
  return phrase(kind, {
    ...voice,
    corner: mention(corner ?? square),
    squares: listSquares(squares.map(mention)),
    count,
    others: others?.count ?? 0,
    isAll: others?.isAll ?? false,
    isEqual: others?.count === count,
  });
}

const sayRisk = ({ kind, corner, back = corner }: Risk, voice: Voice): Phrase =>
  phrase(`risk.${kind}`, { ...voice, corner: mention(corner), back: mention(back) });

/** Why a move is good, and what makes it all right if it looks bad. It goes with `meritFigure`. */
export function sayMerit(reason: Reason, voice: Voice, praise?: Contrast['praise']): Phrase {
  const { kind, risk } = reason;
  // What a sacrifice gets back is reason enough.
  const isTrade = kind === 'calculation' && risk?.back !== undefined;
  const isPointUnknown = !praise && LIMITING.includes(kind) && !hasLearnt(voice, 'fewer-discs');
  return sentences(
    praise && t(`praise.${praise}`),
    !isTrade && sayReason(reason, voice),
    risk ? sayRisk(risk, voice) : isPointUnknown && t('why-few', voice),
  );
}

export const meritTitle = ({ kind }: Reason, voice: Voice): string => t(`title.${kind}`, voice);
