import type { LessonId } from '../learning/lessons.ts';

/** The lesson that teaches each kind of cause. */
export const TOPIC_OF = {
  'takes-corner': 'corners',
  'opens-corner': 'corners',
  'corner-lost': 'corners',
  'corner-won': 'corners',
  'beside-corner': 'beside-corners',
  'safe-edge': 'safe-discs',
  'safe-discs': 'safe-discs',
  'few-moves': 'fewer-discs',
  'out-of-moves': 'fewer-discs',
  access: 'fewer-discs',
  poison: 'fewer-discs',
  'breaks-wall': 'quiet-moves',
  'builds-wall': 'quiet-moves',
  'quiet-move': 'quiet-moves',
  frontier: 'quiet-moves',
  parity: 'last-move',
  'closed-region': 'last-move',
  pass: 'last-move',
  tempo: 'tempo',
  'take-first': 'tempo',
  wedge: 'wedges',
  'unbalanced-edge': 'unbalanced-edges',
  diagonal: 'diagonals',
  'cuts-diagonal': 'diagonals',
  'stoner-trap': 'diagonals',
  sacrifice: 'sacrifice',
  counting: 'counting',
} as const satisfies Record<string, LessonId>;

export type CauseKind = keyof typeof TOPIC_OF;
export type Topic = (typeof TOPIC_OF)[CauseKind];
export const TOPICS: readonly Topic[] = [...new Set(Object.values(TOPIC_OF))];

export const parseTopic = (text: string | undefined): Topic | undefined => TOPICS.find((topic) => topic === text);
