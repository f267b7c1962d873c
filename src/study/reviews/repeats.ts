import type { Habit } from '../../coach/habit-kinds.ts';
import { findFaults, findHabit, type ExplainedMove, type Fault } from '../../coach/habits.ts';
import type { Phrase } from '../../i18n/phrase.ts';
import { mention } from '../../views/words.ts';
import { phrase, t } from '../../i18n/messages/habits.ts';

/** How often a fault came up, as told at one of its moves. Two counts would confuse, so there is only one. */
export function sayHowOften({ misses, habit }: Fault, move: ExplainedMove): Phrase | undefined {
  const [best] = move.finding.line;
  const run = misses.find(({ moves }) => moves.includes(move))!.moves;
  const turns = run.filter(({ finding }) => finding.line[0] === best).length;
  const times = findHabit(move) === habit ? misses.length : 1;
  if (turns > 2 || turns > times) return phrase('missed', { square: mention(best), count: turns });
  return times > 1 ? t('repeated', { count: times }) : undefined;
}

/** The same for the move at `index`, given all that are `known` of its game. */
export function sayRepeats(known: readonly ExplainedMove[], index: number): Phrase | undefined {
  const move = known.find((move) => move.index === index);
  const fault = move && findFaults(known, move.side).find(({ moves }) => moves.includes(move));
  return fault && sayHowOften(fault, move);
}

export const sayAdvice = (habit: Habit): string => t(`advice.${habit}`);

/** A habit's absence from fewer games than this is no news. */
const FEWEST_CLEAN = 3;

/** How often a habit came up in the `earlier` games, if that is worth saying. */
export function sayLately(habit: Habit, earlier: readonly (readonly Habit[])[]): string | undefined {
  const games = earlier.length;
  const count = earlier.filter((habits) => habits.includes(habit)).length;
  if (count === 0) return games < FEWEST_CLEAN ? undefined : t('notLately', { games });
  return games === 1 ? t('lastGame') : t('lately', { count, games, isEvery: count === games });
}
