import { routes as analysis } from '../features/analysis/routes.ts';
import { routes as backup } from '../features/backup/routes.ts';
import { routes as endgame } from '../features/endgame/routes.ts';
import { routes as explorer } from '../features/explorer/routes.ts';
import { routes as friend } from '../features/friend/routes.ts';
import { routes as games } from '../features/games/routes.ts';
import { routes as guess } from '../features/guess/routes.ts';
import { routes as help } from '../features/help/routes.ts';
import { routes as keep } from '../features/keep/routes.ts';
import { routes as learn } from '../features/learn/routes.ts';
import { routes as lessons } from '../features/lessons/routes.ts';
import { routes as puzzles } from '../features/puzzles/routes.ts';
import { routes as retry } from '../features/retry/routes.ts';
import { routes as review } from '../features/review/routes.ts';
import { routes as setup } from '../features/setup/routes.ts';
import { routes as statistics } from '../features/statistics/routes.ts';
import { routes as today } from '../features/today/routes.ts';
import type { Openers } from '../screen/feature.ts';
import type { RouteName } from '../screen/routes.ts';

/** A route that is declared and has no opener here is a type error. */
export const routes: Openers<Exclude<RouteName, 'play' | 'practice' | 'versus' | 'import' | 'enter'>> = {
  ...analysis,
  ...backup,
  ...endgame,
  ...explorer,
  ...friend,
  ...games,
  ...guess,
  ...help,
  ...keep,
  ...learn,
  ...lessons,
  ...puzzles,
  ...retry,
  ...review,
  ...setup,
  ...statistics,
  ...today,
};
