import { findChapter, type ChapterId } from '../../learning/chapters.ts';
import { BAD_LINK, makeScreen, type Openers } from '../../screen/feature.ts';
import { readResults } from '../../study/path/read.ts';
import { presentChapter } from './chapter-screen.ts';
import { PathMode } from './mode.ts';
import { presentPath } from './path-screen.ts';

declare module '../../screen/routes.ts' {
  interface Routes {
    /** With an argument, it shows that chapter. */
    learn: { argument?: ChapterId };
  }
}

export const routes: Openers<'learn'> = {
  async learn({ argument }, ports) {
    const chapter = findChapter(argument);
    if (argument && !chapter) return BAD_LINK;
    const mode = new PathMode(ports, await readResults(ports.store));
    return makeScreen(mode, (facts) => (chapter ? presentChapter(facts, chapter) : presentPath(facts)));
  },
};
