import type { ChapterId } from '../../learning/chapters.ts';
import type { Openers } from '../../screen/feature.ts';
import { makeHref } from '../../screen/routes.ts';

declare module '../../screen/routes.ts' {
  interface Routes {
    /** With an argument, it shows that chapter. */
    learn: { argument?: ChapterId };
  }
}

export const routes: Openers<'learn'> = {
  learn: () => makeHref('lessons'),
};
