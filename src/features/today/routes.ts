import type { Openers } from '../../screen/feature.ts';
import { makeHref } from '../../screen/routes.ts';

declare module '../../screen/routes.ts' {
  interface Routes {
    /** `after` is the number of the task that the player is leaving, in the session of the day `of`. */
    today: { after?: number; of?: number };
  }
}

export const routes: Openers<'today'> = {
  today: () => makeHref('puzzle', { argument: 'daily' }),
};
