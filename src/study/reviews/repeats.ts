import type { Habit } from '../../coach/habit-kinds.ts';
import { findFaults, findHabit, type ExplainedMove, type Fault } from '../../coach/habits.ts';
import type { Phrase } from '../../i18n/phrase.ts';
import { mention } from '../../views/words.ts';
import { phrase, t } from '../../i18n/messages/habits.ts';

/** The note fits the foot of a banner. */
export type Repeats = { readonly sentence: Phrase; readonly note: string };

/** How often a fault came up, as seen from one of its moves. Two counts would confuse, so there is only one. */
function tellHowOften({ misses, habit }: Fault, move: ExplainedMove): Repeats | undefined {
  const [best] = move.finding.line;
  const run = misses.find(({ moves }) => moves.includes(move))!.moves;
  const turns = run.filter(({ finding }) => finding.line[0] === best).length;
  const times = findHabit(move) === habit ? misses.length : 1;
  const missed = { square: mention(best), count: turns };
  if (turns > 2 || turns > times) return { sentence: phrase('missed', missed), note: t('missed.note', missed) };
  return times > 1
    ? { sentence: t('repeated', { count: times }), note: t('repeated.note', { count: times }) }
    : undefined;
}

export const sayHowOften = (fault: Fault, move: ExplainedMove): Phrase | undefined =>
  tellHowOften(fault, move)?.sentence;

/** The same for the move at `index`, given all that are `known` of its game. */
export function sayRepeats(known: readonly ExplainedMove[], index: number): Repeats | undefined {
  const move = known.find((move) => move.index === index);
  const fault = move && findFaults(known, move.side).find(({ moves }) => moves.includes(move));
  return fault && tellHowOften(fault, move);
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
