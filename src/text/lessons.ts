import type { LessonId } from '../game/lessons.ts';
import type { Theme } from '../game/puzzles.ts';

export interface StepText {
  readonly goal: string;
  readonly explain: string;
  readonly right: string;
  /** `square` is the wrong move's name, such as `D3`. */
  readonly wrong: (square: string) => string;
}

export interface LessonText {
  readonly title: string;
  readonly summary: string;
  readonly steps: readonly StepText[];
}

export const lessonText = {} as Readonly<Record<LessonId, LessonText>>;

export const themeText: Readonly<Record<Theme, { readonly name: string; readonly hint: string }>> = {
  'force-pass': { name: 'Make Ben pass', hint: 'Look for a move that leaves Ben with no reply.' },
  'give-corner': { name: 'Offer a corner', hint: 'The winning move lets Ben take a corner. You can afford it.' },
  'odd-region': { name: 'The odd gap', hint: 'Count the empty squares in each gap, and play in the odd one.' },
  'leave-corner': { name: 'Not the corner', hint: 'You can take a corner, but the win starts somewhere else.' },
  'fewest-flips': { name: 'Less is more', hint: 'Flip as few discs as you can.' },
};
