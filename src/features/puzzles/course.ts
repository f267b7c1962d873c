import { findChapter, practiceProgress } from '../../learning/chapters.ts';
import type { Progress } from '../../learning/progress.ts';
import { makeHref, type Href, type Route } from '../../screen/routes.ts';
import type { Onward } from '../../study/puzzles/links.ts';
import type { Sitting } from '../../study/sitting.ts';

/** Where a puzzle stands among Puzzles for me. */
export interface Course {
  /** Set while a chapter is practised. */
  readonly practice?: { readonly solved: number; readonly needed: number };
  readonly isOver: boolean;
  readonly next: Href;
}

export const parseOnward = (query: Route<keyof Onward>['query'], sitting?: Sitting): Onward =>
  sitting?.carry ?? { topic: query.topic, chapter: findChapter(query.chapter)?.id };

/** Undefined for a puzzle that was not chosen for the player. */
export function courseOf({ topic, chapter: id }: Onward, puzzle: string, progress: Progress): Course | undefined {
  if (topic === undefined) return undefined;
  const chapter = findChapter(id);
  const practice = chapter && practiceProgress(chapter, progress);
  const isOver = practice !== undefined && practice.solved >= practice.needed;
  const next = isOver
    ? makeHref('learn', { argument: id })
    : makeHref('puzzle', { argument: 'next', topic, chapter: id, after: puzzle });
  return { practice, isOver, next };
}
