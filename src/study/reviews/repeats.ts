import { findFaults, type ExplainedMove, type Fault } from '../../coach/habits.ts';
import type { Phrase } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import { mention } from '../../views/words.ts';
import { t } from '../../i18n/messages/habits.ts';

/** How often a fault came up, as told at one of its moves. Empty if only once. */
export function sayHowOften({ misses }: Fault, move: ExplainedMove): Phrase {
  const turns = misses.find(({ moves }) => moves.includes(move))?.moves.length ?? 1;
  return sentences(
    turns > 1 && t('missed', { square: mention(move.finding.line[0]), count: turns }),
    misses.length > 1 && t('repeated', { count: misses.length }),
  );
}

/** The same for the move at `index`, given all that are `known` of its game. */
export function sayRepeats(known: readonly ExplainedMove[], index: number): Phrase | undefined {
  const move = known.find((move) => move.index === index);
  const fault = move && findFaults(known, move.side).find(({ moves }) => moves.includes(move));
  return fault && fault.moves.length > 1 ? sayHowOften(fault, move) : undefined;
}
