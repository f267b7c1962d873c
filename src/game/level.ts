/** From weakest to strongest. */
export const LADDER = ['beginner', 'easy', 'medium', 'hard', 'expert', 'master'] as const;
export type NamedLevel = (typeof LADDER)[number];

/** At `match`, Ben plays at a strength that follows the player's results. */
export type Level = NamedLevel | 'match';
export const LEVELS: readonly Level[] = [...LADDER, 'match'];
