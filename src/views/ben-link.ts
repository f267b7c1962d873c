import type { Ben } from '../learning/chapters.ts';
import { makeHref, type Href } from '../screen/routes.ts';

/** Starts a game against that Ben. A game under way goes to My games. */
export const playBen = (ben: Ben | 'match'): Href =>
  makeHref('versus', { argument: typeof ben === 'number' ? `${ben}` : ben });
