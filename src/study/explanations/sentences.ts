import { explainedCause, explainedLine, MOVES_SHOWN, topicOf, type Explanation } from '../../coach/explanation.ts';
import type { LineName } from '../../coach/comparison.ts';
import type { Idea } from '../../coach/idea.ts';
import type { Consequence } from '../../coach/consequences.ts';
import type { Mention, Phrase } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import type { Side } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { mention } from '../../views/words.ts';
import { phrase, t } from '../../i18n/messages/explanations.ts';
import { meritTitle, sayMerit } from './merit-sentences.ts';
import { movesInLine, notation } from './notation.ts';
import type { Voice } from './voice.ts';

export { chooseVoice, hasLearnt, type Voice } from './voice.ts';

export function sayTitle(explanation: Explanation, voice: Voice): string {
  if (explanation.kind === 'merit') return meritTitle(explanation.reason, voice);
  const topic = topicOf(explanation);
  return topic ? t(`topic.${topic}`) : t('title.calculation', voice);
}

type Values = Voice & Record<LineName, Mention>;

function sayIdea({ kind, line, delay, square, wedge }: Idea, move: Square, voice: Voice): Phrase {
  const values = { ...voice, line, move: mention(move), square: mention(square ?? move), isNow: delay === 0 };
  return wedge === undefined
    ? phrase(`idea.${kind}`, values)
    : phrase('idea.sacrifice.wedge', { ...values, wedge: mention(wedge) });
}

/** `first` is the line that the explanation is about. */
function sayConsequence(consequence: Consequence, mover: Side, first: LineName, values: Values): Phrase | undefined {
  const { kind, delay } = consequence;
  if (kind === 'last-move') {
    const [square] = consequence.region;
    return square === undefined
      ? phrase('consequence.last-move', values)
      : phrase('consequence.last-in-gap', { ...values, square: mention(square) });
  }
  if ('corner' in consequence) {
    const key = consequence.kind === 'corner-lost' && first === 'better' ? 'corner-kept' : consequence.kind;
    // A corner that is taken at once is the idea itself.
    return delay === 0
      ? undefined
      : phrase(`consequence.${key}`, { ...values, delay, corner: mention(consequence.corner) });
  }
  const second = first === 'worse' ? 'better' : 'worse';
  const who = consequence.side === mover ? 'mover' : 'other';
  return phrase(`consequence.${consequence.kind}`, {
    delay,
    first: values[first],
    second: values[second],
    side: values[who],
    sideName: values[`${who}Name`],
    count: consequence[first].length,
    instead: consequence[second].length,
  });
}

/** If it `isBrief`, an idea stands without its consequence, unless that says what a sacrifice gets back. */
export function sayWhy(explanation: Explanation, voice: Voice, name: LineName | boolean = 'worse'): Phrase {
  const isBrief = name === true;
  const { position, better } = explanation;
  const written = (line: readonly Square[]): Phrase => notation(movesInLine(position, line.slice(0, MOVES_SHOWN)));
  const compared = (worse: readonly Square[], first: LineName): Phrase => {
    const { idea, consequence } = explainedCause(explanation)!;
    const moves = { worse: worse[0], better: better[0] };
    const values = { ...voice, worse: mention(moves.worse), better: mention(moves.better) };
    const standsAlone = isBrief && idea && (idea.kind !== 'sacrifice' || idea.wedge !== undefined);
    return sentences(
      idea && sayIdea(idea, moves[idea.line], voice),
      !standsAlone && sayConsequence(consequence, position.turn, first, values),
    );
  };
  if (explanation.kind === 'fault') {
    const { cause, worse } = explanation;
    return cause ? compared(worse, 'worse') : phrase('lines', { worse: written(worse), better: written(better) });
  }
  return sayMerit(explanation.reason, voice, explanation.praise);
}

/** What goes wrong after a move, with no word of the better one. */
export function sayHarm(explanation: Explanation, voice: Voice): Phrase {
  const { position } = explanation;
  const worse = explainedLine(explanation, 'worse');
  const { idea, consequence } = explainedCause(explanation) ?? {};
  const how = idea?.line === 'worse' && sayIdea(idea, worse[0], voice);
  const { delay = 0 } = consequence ?? {};
  if (consequence?.kind === 'corner-lost')
    return sentences(how, phrase('harm.corner', { ...voice, delay, corner: mention(consequence.corner) }));
  if (consequence && 'side' in consequence) {
    const who = consequence.side === position.turn ? 'mover' : 'other';
    const values = {
      delay,
      side: voice[who],
      sideName: voice[`${who}Name`],
      count: consequence.worse.length,
      isOwn: who === 'mover',
    };
    return sentences(how, t(`harm.${consequence.kind}`, values));
  }
  const line = notation(movesInLine(position, worse.slice(0, MOVES_SHOWN)));
  return sentences(
    how,
    consequence?.kind === 'last-move'
      ? t('harm.last-move', { ...voice, isInGap: consequence.region.length > 0 })
      : phrase('harm.line', { line }),
  );
}
