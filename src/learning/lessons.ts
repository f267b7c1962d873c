export const LESSON_IDS = [
  'outflanking',
  'directions',
  'passing',
  'corners',
  'beside-corners',
  'safe-discs',
  'edge-fights',
  'fewer-discs',
  'quiet-moves',
  'taking-moves',
  'last-move',
  'counting',
  'own-gaps',
  'using-passes',
  'first-moves',
  'tempo',
  'wedges',
  'unbalanced-edges',
  'diagonals',
  'sacrifice',
  'stoner-trap',
] as const;
export type LessonId = (typeof LESSON_IDS)[number];

const STEPS = [0, 1, 2];

/** How saved progress names a step. */
export const stepId = (id: LessonId, index: number): string => `${id}/${index + 1}`;

/** Whether each step of a lesson is among the `finished`. */
export const stepsDone = (id: LessonId, finished: readonly string[]): boolean[] =>
  STEPS.map((index) => finished.includes(stepId(id, index)));
