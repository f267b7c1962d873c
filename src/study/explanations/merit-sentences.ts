import { cornerStory, cornerWarning, type Reason, type ReasonKind } from '../../coach/reasons.ts';
import type { Risk } from '../../coach/risks.ts';
import type { Contrast } from '../../game/judgement.ts';
import { listSquares } from '../../i18n/intl.ts';
import { phrase, t } from '../../i18n/messages/merits.ts';
import { plain, type Phrase } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import { isCorner } from '../../rules/square.ts';
import { mention } from '../../views/words.ts';
import { hasLearnt, type Voice } from './voice.ts';

type Maxim = 'few' | 'inside' | 'early' | 'last' | 'edge' | 'wall' | 'central' | 'clear' | 'tucked';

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
  'keeps-wall': 'wall',
  'steady-edge': 'edge',
  'takes-first': 'few',
};

function sayReason(reason: Reason, voice: Voice): Phrase {
  const { kind, square, squares = [], steps = [], corner, disc, rival, count = squares.length, others } = reason;
  if (kind === 'safe-edge' && corner === undefined) return t('safe-edge.full');
  if (kind === 'wins-corner' && count > 0)
    return phrase('wins-corner.forced', { ...voice, count, corner: mention(corner!) });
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

const sayRisk = ({ kind, corners, back = corners[0], replies = [0, 0] }: Risk, voice: Voice): Phrase =>
  phrase(`risk.${kind}`, {
    ...voice,
    corner: listSquares(corners.map(mention)),
    count: corners.length,
    back: mention(back),
    fewer: replies[0],
    more: replies[1],
  });

/** The bare fact, with no excuse. */
function shorten(risk: Risk): Risk {
  if (risk.kind === 'dear-to-save') return { ...risk, kind: 'open-already' };
  return risk.back === undefined ? risk : { ...risk, kind: 'given' };
}

/** Why a move is good, and what makes it all right if it looks bad. It goes with `meritFigure`. */
export function sayMerit(reason: Reason, voice: Voice, praise?: Contrast['praise']): Phrase {
  const { kind, declined } = reason;
  const [story, risk] = [cornerStory(reason), cornerWarning(reason)];
  const lead = [praise && t(`praise.${praise}`), story ? sayRisk(story, voice) : sayReason(reason, voice)];
  const maxim = story ? story.kind === 'costs-moves' && 'few' : MAXIMS[kind];
  const why = !praise && maxim && t(`why.${maxim}`, voice);
  const isRiskTold =
    risk === story || (!story && kind === 'last-in-region' && String(risk?.corners) === String(reason.squares![0]));
  const untold = isRiskTold ? undefined : risk;
  const brief = untold && sayRisk(shorten(untold), voice);
  const full = untold && untold.back === undefined ? sayRisk(untold, voice) : brief;
  const isWaiting = declined?.kind === 'waits' || declined?.kind === 'passed-over';
  const left = declined && !story && sayRisk(isWaiting ? declined : { ...declined, kind: 'contested' }, voice);
  // General advice is the first to go, since the corners are marked on the board.
  const texts = [sentences(...lead, why, left, full), sentences(...lead, left, full), sentences(...lead, left, brief)];
  return texts.find((text) => plain(text).length <= ROOM) ?? sentences(...lead, left || brief);
}

export const meritTitle = (reason: Reason, voice: Voice): string =>
  t(`title.${cornerStory(reason) ? 'calculation' : reason.kind}`, voice);
