import type { Line } from '../../game/line.ts';
import type { Openers } from '../../screen/feature.ts';
import { makeHref } from '../../screen/routes.ts';

declare module '../../screen/routes.ts' {
  interface Routes {
    /** The argument is an exercise's id. With none, it leads to the player's next. */
    counting: { argument?: string; today?: number };
    /** The argument is the won position. With none, it lists the player's lost wins. */
    finish: { argument?: Line | string; today?: number };
  }
}

export const routes: Openers<'counting' | 'finish'> = {
  counting: () => makeHref('puzzles'),
  finish: () => makeHref('puzzles'),
};
