import { findCost } from '../../coach/costs.ts';
import { gradeMove, GRADE_SIGNS, type Grade, type Scores } from '../../coach/grades.ts';
import { plain } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import type { Message, Tone } from '../../ui/views.ts';
import { t } from '../../i18n/messages/costs.ts';
import type { Voice } from '../explanations/sentences.ts';

export const TONES: Readonly<Record<Grade, Tone>> = {
  best: 'good',
  good: 'good',
  costly: 'doubtful',
  inaccuracy: 'doubtful',
  mistake: 'bad',
  blunder: 'bad',
};

export const gradeName = (grade: Grade): string => t('grade', { grade });

const resultValues = ({ before, after }: { before: number; after: number }) =>
  ({ win: before, loss: Math.abs(after), wasDraw: before === 0, isDraw: after === 0 }) as const;

/** A cost in a few words, to stand beside its grade. A faultless move has none. */
export function costLabel(scores: Scores, empties: number): string | undefined {
  const cost = findCost(scores, empties);
  switch (cost?.kind) {
    case 'chances':
      return t('label.chances', { before: cost.before / 100, after: cost.after / 100 });
    case 'result':
      return t('label.result', resultValues(cost));
    case 'narrow':
      return t('label.narrow', cost);
    case 'discs':
      return t('label.discs', cost);
  }
}

/** The same as a whole sentence. */
export function sayCost(
  scores: Scores,
  empties: number,
  voice?: Pick<Voice, 'mover' | 'moverName'>,
): string | undefined {
  const cost = findCost(scores, empties);
  switch (cost?.kind) {
    case 'chances': {
      const fall = { before: cost.before / 100, after: cost.after / 100 };
      return voice ? t('said.own-chances', { ...voice, ...fall }) : t('said.chances', fall);
    }
    case 'result':
      return t('said.result', resultValues(cost));
    case 'narrow':
      return t('said.narrow', cost);
    case 'discs':
      return t('said.discs', cost);
  }
}

/** For the list of moves. */
export function gradeNote(scores: Scores, empties: number): string {
  const label = gradeName(gradeMove(scores, empties));
  const cost = costLabel(scores, empties);
  return cost ? t('note', { label, cost }) : label;
}

export function gradeTag(scores: Scores, empties: number): NonNullable<Message['tag']> {
  const grade = gradeMove(scores, empties);
  const label = gradeName(grade);
  return {
    label: `${GRADE_SIGNS[grade]} ${label}`,
    tone: TONES[grade],
    figure: costLabel(scores, empties),
    spoken: plain(sentences(t('spoken', { label }), sayCost(scores, empties))),
  };
}
