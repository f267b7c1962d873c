import type { RatedPuzzle } from '../../coach/puzzle-choice.ts';
import { makeHref, type Href } from '../../screen/routes.ts';

/** What a puzzle's address says about where Next leads. */
export interface Onward {
  /** Set under Puzzles for me: `any`, or topics with dots between them. */
  readonly topic?: string;
  /** Its place in today's session. */
  readonly today?: number;
}

export const puzzleHref = ({ kind, id }: Pick<RatedPuzzle, 'kind' | 'id'>, onward?: Onward): Href =>
  makeHref(kind === 'midgame' ? 'midgame' : 'puzzle', { argument: id, ...onward });

/** Puzzles for me: on these topics, or on all. */
export const puzzlesForMe = (topics: readonly string[] = []): Href =>
  makeHref('puzzle', { argument: 'next', topic: topics.join('.') || undefined });
