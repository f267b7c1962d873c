/** From weakest to strongest. */
export const LADDER = ['beginner', 'easy', 'medium', 'hard', 'expert', 'master'] as const;
export type NamedLevel = (typeof LADDER)[number];

/** At `match` and `custom` Ben plays like a person: at a strength that follows the player, or at one that they picked. */
export type Level = NamedLevel | 'match' | 'custom';
export const LEVELS: readonly Level[] = [...LADDER, 'match', 'custom'];

export const isNamed = (level: Level): level is NamedLevel => level !== 'match' && level !== 'custom';
