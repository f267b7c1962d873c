import type { Mark } from '../ui/views.ts';
import type { Report } from '../worker/protocol.ts';
import { t } from '../i18n/messages/values.ts';

/** Halves round away from zero, so that a value reads the same from both sides. */
export const roundScore = (score: number): number => Math.sign(score) * Math.round(Math.abs(score));

export function signed(score: number): string {
  const size = Math.abs(roundScore(score));
  return t(size === 0 ? 'zero' : score > 0 ? 'plus' : 'minus', { size });
}

export const valueMarks = ({ moves, exact }: Report): Mark[] =>
  moves.map(({ square, score }) => {
    const value = signed(score);
    const best = score === moves[0].score;
    return {
      kind: 'value',
      square,
      exact,
      best,
      text: value,
      spoken: t(best ? 'bestValue' : 'value', { value, exact }),
    };
  });
