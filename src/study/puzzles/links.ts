import type { RatedPuzzle } from '../../coach/puzzle-choice.ts';
import type { ChapterId } from '../../learning/chapters.ts';
import { makeHref, type Href } from '../../screen/routes.ts';
import type { SittingQuery } from '../sitting.ts';

/** What a puzzle's address says about where Next leads. */
export interface Onward extends SittingQuery {
  /** Set under Puzzles for me: `any`, or topics with dots between them. */
  readonly topic?: string;
  /** The chapter that is being practised. */
  readonly chapter?: ChapterId;
}

export const puzzleHref = ({ kind, id }: Pick<RatedPuzzle, 'kind' | 'id'>, onward?: Onward): Href =>
  makeHref(kind === 'midgame' ? 'midgame' : 'puzzle', { argument: id, ...onward });

/** Puzzles for me: on these topics, or on all. With a `chapter`, they end when it has had enough. */
export const puzzlesForMe = (topics: readonly string[] = [], chapter?: ChapterId): Href =>
  makeHref('puzzle', { argument: 'next', topic: topics.join('.') || undefined, chapter });
