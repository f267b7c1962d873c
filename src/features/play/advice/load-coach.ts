import type * as Coach from './coach.ts';

/** Set once `loadCoach` has resolved, which it has before there is any advice to draw. */
export let coach: typeof Coach | undefined;

export const loadCoach = async (): Promise<typeof Coach> => (coach ??= await import('./coach.ts'));
