import { stepId, stepsDone } from '../../src/learning/lessons.ts';

let games = 0;

/** A result against a named level, or a picked strength. Each is later than the one before. */
export const resultAt = (ben, isWon, more = {}) => ({
  id: `result${++games}`,
  at: games,
  ...(typeof ben === 'number' ? { level: 'custom', strength: ben } : { level: ben }),
  player: 'black',
  own: isWon ? 40 : 24,
  other: isWon ? 24 : 40,
  assisted: false,
  ...more,
});

/** What progress holds of these lessons once they are finished. */
export const stepsOf = (lessons) => lessons.flatMap((id) => stepsDone(id, []).map((_, index) => stepId(id, index)));
