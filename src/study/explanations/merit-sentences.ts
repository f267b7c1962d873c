import type { Reason, ReasonKind } from '../../coach/reasons.ts';
import type { Risk } from '../../coach/risks.ts';
import type { Contrast } from '../../game/judgement.ts';
import { listSquares } from '../../i18n/intl.ts';
import { phrase, t } from '../../i18n/messages/merits.ts';
import { plain, type Phrase } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import { isCorner } from '../../rules/square.ts';
import { mention } from '../../views/words.ts';
import { hasLearnt, type Voice } from './voice.ts';

type Maxim = 'few' | 'inside' | 'early' | 'last' | 'edge' | 'spare' | 'safe' | 'wall' | 'central' | 'clear' | 'tucked';

/** The most characters that the banner has room for. */
const ROOM = 150;

/** Why a kind of move is good in any game. */
const MAXIMS: Partial<Record<ReasonKind, Maxim>> = {
  central: 'central',
  'keeps-clear': 'clear',
  'few-moves': 'few',
  'fewer-moves': 'few',
  'takes-away': 'few',
  'opens-nothing': 'few',
  quiet: 'inside',
  'nearly-quiet': 'inside',
  'flips-few': 'early',
  'flips-one': 'early',
  'tucked-in': 'tucked',
  'resists-greed': 'early',
  'fills-hole': 'last',
  'last-in-region': 'last',
  'safe-edge': 'safe',
  'keeps-wall': 'wall',
  'steady-edge': 'edge',
  'gains-moves': 'spare',
};

function sayReason(reason: Reason, voice: Voice): Phrase {
  const { kind, square, squares = [], steps = [], corner, disc, rival, count = squares.length, others } = reason;
  if (kind === 'safe-edge' && corner === undefined) return t('safe-edge.full');
  if (kind === 'wedge' && hasLearnt(voice, 'wedges')) return t('wedge.known', voice);
  if (kind === 'quiet' && hasLearnt(voice, 'quiet-moves')) return t('quiet.known', { count });
  const told = steps.map(({ square, isOwn, isForced }) =>
    phrase(isOwn ? 'step.own' : isForced ? 'step.forced' : 'step.reply', {
      ...voice,
      square: mention(square),
      isCorner: isCorner(square),
    }),
  );
  if (reason.spare !== undefined)
    return sentences(phrase('spare', { ...voice, square: mention(reason.spare) }), ...told);
  const said = phrase(kind, {
    ...voice,
    corner: mention(corner ?? square),
    disc: mention(disc ?? square),
    rival: mention(rival ?? square),
    first: mention(squares[0] ?? square),
    last: mention(squares.at(-1) ?? square),
    squares: listSquares(squares.map(mention)),
    count,
    others: others?.count ?? 0,
    isAll: others?.isAll ?? false,
    isEqual: others?.count === count,
  });
  return sentences(...told, said);
}

const sayRisk = ({ kind, corners, back = corners[0] }: Risk, voice: Voice): Phrase =>
  phrase(`risk.${kind}`, {
    ...voice,
    corner: listSquares(corners.map(mention)),
    count: corners.length,
    back: mention(back),
  });

/** Why a move is good, and what makes it all right if it looks bad. It goes with `meritFigure`. */
export function sayMerit(reason: Reason, voice: Voice, praise?: Contrast['praise']): Phrase {
  const { kind, risk } = reason;
  // What a sacrifice gets back, or a corner kept in hand, is reason enough.
  const isTrade = kind === 'calculation' && (risk?.back !== undefined || risk?.kind === 'waits');
  const isRiskTold = kind === 'last-in-region' && risk?.corners.length === 1 && risk.corners[0] === reason.squares![0];
  const isFullEdge = kind === 'safe-edge' && reason.corner === undefined;
  const maxim = praise || isFullEdge ? undefined : MAXIMS[kind];
  // A corner that the reason names is not named again as what a sacrifice gets back.
  const isBackTold = risk?.kind === 'for-corner' && risk.back === reason.corner;
  const warning = risk && !isRiskTold && sayRisk(isBackTold ? { ...risk, kind: 'given' } : risk, voice);
  const lead = [praise && t(`praise.${praise}`), !isTrade && sayReason(reason, voice)];
  const whole = sentences(...lead, maxim && t(`why.${maxim}`, voice), warning);
  return warning && plain(whole).length > ROOM ? sentences(...lead, warning) : whole;
}

export const meritTitle = ({ kind }: Reason, voice: Voice): string => t(`title.${kind}`, voice);
