import { play, type Position } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { symmetricKey } from '../rules/symmetry.ts';
import { localDay } from './daily.ts';
import { newDrill, type Drill } from './drills.ts';
import type { Progress } from './progress.ts';
import { Repertoire } from './repertoire.ts';

/** The id names the starred move too, so that another star there starts a schedule of its own. */
export function makeStarDrill(position: Position, played: Square, starred: readonly Square[], now: Date): Drill {
  const today = localDay(now);
  const [answer] = starred;
  return {
    ...newDrill(position, played, 'blunder', today + 1),
    id: ['star', symmetricKey(position), symmetricKey(play(position, answer))].join().replaceAll(',', '_'),
    answer,
    sound: starred,
    isStarred: true,
    tries: [{ number: 1, day: today, solved: false }],
    at: now.getTime(),
  };
}

/** Stored drills, less those that ask for a move which has no star now. Those stay stored, in case it gets one again. */
export function currentDrills(drills: readonly Drill[], progress: Progress): readonly Drill[] {
  if (!drills.some(({ isStarred }) => isStarred)) return drills;
  const repertoires = { black: new Repertoire(progress, 'black'), white: new Repertoire(progress, 'white') };
  return drills.flatMap((drill) => {
    if (!drill.isStarred) return [drill];
    const sound = repertoires[drill.position.turn].starred(drill.position);
    return sound.includes(drill.answer!) ? [{ ...drill, sound }] : [];
  });
}
