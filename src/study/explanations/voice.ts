import { stepsDone, type LessonId } from '../../learning/lessons.ts';
import { opposite, type Side } from '../../rules/position.ts';
import { playerName, whoPlays, type Who } from '../../views/words.ts';

type Person = 'you' | 'named';

/** How the sentences speak of the side that moves, and of the other. */
export interface Voice {
  readonly mover: Person;
  readonly moverName: string;
  readonly other: Person;
  readonly otherName: string;
  /** The steps of lessons that the player has finished. A term comes with its meaning until its lesson is done. */
  readonly finishedSteps: readonly string[];
}

const personOf = (who: Who): Person => (who === 'you' ? who : 'named');

/** `you` is the player's side against Ben. Names from a record can be long, so other sides go by their colours. */
export function chooseVoice(side: Side, you?: Side | 'both', finishedSteps: readonly string[] = []): Voice {
  const mover = whoPlays(side, you);
  const other = whoPlays(opposite(side), you);
  const names = { moverName: playerName(mover), otherName: playerName(other) };
  return { mover: personOf(mover), other: personOf(other), ...names, finishedSteps };
}

export const hasLearnt = ({ finishedSteps }: Voice, lesson: LessonId): boolean =>
  !stepsDone(lesson, finishedSteps).includes(false);
