import type { LineName } from '../../coach/comparison.ts';
import type { FaultExplanation } from '../../coach/explanation.ts';
import type { Cause, Chance, Cure, Harm, Point } from '../../coach/faults/cause.ts';
import { cornerTaken, doubtOf, harmAlone } from '../../coach/faults/figures.ts';
import { emptyCornerBeside } from '../../coach/shapes.ts';
import { TOPIC_OF } from '../../coach/topics.ts';
import { phrase, t } from '../../i18n/messages/faults.ts';
import type { Mention, Phrase } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import { mention } from '../../views/words.ts';
import { hasLearnt, type Voice } from './voice.ts';

/** The title of each fault, and the rule to take from it. */
const HEADINGS = {
  'corner-across': ['gave-corner', 'lines'],
  'corner-flipped': ['gave-corner', 'flips'],
  'corner-left': ['left-corner', 'threat'],
  'corner-aimed': ['gave-corner', 'threat'],
  'beside-aimed': ['beside-corner', 'beside'],
  'c-square': ['beside-corner', 'beside'],
  'corner-beside': ['beside-corner', 'beside'],
  'x-square': ['beside-corner', 'beside'],
  'touches-corner': ['beside-corner', 'beside'],
  'corner-falls': ['corner-later'],
  wedged: ['let-in', 'gap'],
  'five-attacked': ['weak-edge'],
  'edge-lost': ['gave-edge', 'hold'],
  'discs-lost': ['gave-edge', 'lock'],
  'corner-discs': ['gave-edge', 'edge'],
  'must-pass': ['ran-short'],
  cornered: ['ran-short', 'own'],
  'spare-moves': ['let-off', 'choices'],
  'new-moves': ['opened', 'few'],
  'wall-broken': ['opened', 'wall'],
  'many-moves': ['left-choice', 'choices'],
  'own-moves': ['own-choices', 'own'],
  'outer-flips': ['outside', 'outside'],
  'wall-built': ['outside', 'outside'],
  'sticks-out': ['stuck-out', 'snug'],
  'in-the-open': ['stuck-out', 'hole'],
  exposed: ['outside', 'inside'],
  'quiet-reply': ['easy-reply', 'reply'],
  'free-move': ['spent', 'spare'],
  'corner-spent': ['early-corner', 'keep'],
  'even-region': ['last-move', 'last'],
  'closed-region': ['spent', 'spare'],
  count: ['count', 'count'],

  corner: ['missed-corner', 'corner'],
  'corner-soon': ['way-to-corner', 'aim'],
  'corner-forced': ['way-to-corner', 'aim'],
  'corner-next': ['way-to-corner'],
  'corner-later': ['way-to-corner'],
  'safe-edge': ['missed-edge', 'edge'],
  edge: ['left-edge', 'hold'],
  wedge: ['missed-gap', 'gap'],
  five: ['missed-attack'],
  diagonal: ['missed-diagonal'],
  'stoner-trap': ['missed-attack'],
  sacrifice: ['missed-trade'],
  pass: ['let-off'],
  'takes-away': ['missed-block', 'few'],
  'take-first': ['too-late', 'first'],
  'odd-region': ['last-move', 'last'],
} as const satisfies Record<Harm | Chance, readonly [title: string, tip?: string]>;

const headingOf = (cause: Cause): (typeof HEADINGS)[Harm | Chance] =>
  HEADINGS[cause.harm ? cause.harm.name : cause.better.name];

const isKnown = ({ kind }: Cause, voice: Voice): boolean => hasLearnt(voice, TOPIC_OF[kind]);

type Values = Voice &
  Record<'move' | 'better' | 'corner' | 'square' | 'reply', Mention> &
  Record<'total' | 'count', number> &
  Record<'isKnown' | 'hasCorner' | 'hasSquare', boolean>;

/** A number in a sentence is read off the figure, so that it can always be counted there. */
function fill({ worse, better, cause }: FaultExplanation, voice: Voice, point: Partial<Point<string>> = {}): Values {
  const [move] = worse;
  const { corner = move, square = move, reply = move, total = 0, figure } = point;
  return {
    ...voice,
    move: mention(move),
    better: mention(better[0]),
    corner: mention(corner),
    square: mention(square),
    reply: mention(reply),
    total,
    count: figure?.count?.squares.length ?? 0,
    hasCorner: point.corner !== undefined,
    hasSquare: point.square !== undefined,
    isKnown: cause !== undefined && isKnown(cause, voice),
  };
}

/** A tip advises the mover, so it is left out when the player is the other side. The better move must not break it. */
function sayTip({ position, better }: FaultExplanation, cause: Cause, voice: Voice): string | undefined {
  const [, tip] = headingOf(cause);
  if (!tip || voice.other === 'you' || isKnown(cause, voice)) return undefined;
  const isBroken = tip === 'beside' && emptyCornerBeside(position, better[0]) !== undefined;
  return t(`tip.${isBroken ? 'threat' : tip}`, voice);
}

/** What a count is set against. That number can be counted on the better move's board. */
const CONTRASTS: Partial<
  Record<Cure, 'opens' | 'leaves' | 'flips' | 'room' | 'room-of-flips' | 'room-of-move' | 'discs'>
> = {
  'fewer-new': 'opens',
  'fewer-moves': 'leaves',
  'more-moves': 'leaves',
  'fewer-outer': 'flips',
  'less-exposed': 'room-of-flips',
  'tucked-in': 'room',
  hole: 'room-of-move',
  count: 'discs',
};

export const faultTitle = ({ cause }: FaultExplanation, voice: Voice): string =>
  t(`title.${cause ? headingOf(cause)[0] : 'calculation'}`, voice);

function sayBetter(fault: FaultExplanation, voice: Voice): Phrase {
  const [point, doubt] = [fault.cause?.better, doubtOf(fault)];
  return sentences(
    phrase(point ? `better.${point.name}` : 'calculation.better', fill(fault, voice, point)),
    point?.passer && t(`pass.${point.passer}`, voice),
    doubt && phrase(`doubt.${doubt.name}`, fill(fault, voice, doubt)),
  );
}

/** It goes with `faultFigure`. */
export function sayFault(fault: FaultExplanation, voice: Voice, name: LineName): Phrase {
  const { cause } = fault;
  if (name === 'better') return sayBetter(fault, voice);
  if (!cause)
    return sentences(phrase('calculation', fill(fault, voice)), phrase('calculation.better', fill(fault, voice)));
  // There is room for one remark: a pass, or why a corner was wrong, matters more than the tip.
  const corner = cause.kind === 'counting' || cause.harm?.name === 'corner-spent' ? undefined : cornerTaken(fault);
  const passer = cause.harm?.passer ?? cause.better.passer;
  const pass = passer && t(`pass.${passer}`, voice);
  const opening = corner && t(`corner.${corner}`);
  const tip = passer || corner ? undefined : sayTip(fault, cause, voice);
  if (!cause.harm) {
    const missed = fill(fault, voice, { ...cause.better, figure: cause.missed });
    return sentences(opening, phrase(`missed.${cause.better.name}`, missed), tip);
  }
  const values = fill(fault, voice, cause.harm);
  const contrast = cause.better.name === 'shared-first' ? 'shared' : values.count > 0 && CONTRASTS[cause.better.name];
  const instead = contrast && phrase(`instead.${contrast}`, fill(fault, voice, cause.better));
  // A pass is told after the line that it falls in.
  const rest = cause.harm.passer ? [pass, instead] : [instead, pass];
  return sentences(opening, phrase(`harm.${cause.harm.name}`, values), ...rest, tip);
}

/** What goes wrong after a move, with no word of the better one. It goes with `harmFigure`. */
export function sayHarmOf(fault: FaultExplanation, voice: Voice): Phrase {
  const { cause } = fault;
  if (!cause) return phrase('calculation.harm', fill(fault, voice));
  const harm = harmAlone(fault);
  return sentences(phrase(`harm.${harm?.name ?? 'chance'}`, fill(fault, voice, harm)), sayTip(fault, cause, voice));
}
