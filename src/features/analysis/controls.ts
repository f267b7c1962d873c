import { t } from '../../i18n/messages/analysis.ts';
import { isOver, type Position } from '../../rules/position.ts';
import type { ScreenAction } from '../../screen/actions.ts';
import { stepActions } from '../../study/board/views.ts';
import type { AnalysisFacts, AnalysisIntent } from './mode.ts';

type Control = ScreenAction<AnalysisIntent>;

export const valuesSwitch = ({ hidesValues }: AnalysisFacts): Control => ({
  label: t('values'),
  icon: 'eye',
  intent: { type: 'values' },
  pressed: !hidesValues,
});

function searchControls({ hidesValues, effort, report }: AnalysisFacts, position: Position): Control[] {
  if (hidesValues) return [{ label: t('showValues'), intent: { type: 'values' }, primary: true }];
  const isCertain = isOver(position) || report?.exact === true;
  return [
    effort
      ? { label: t('stop'), intent: { type: 'stop' }, primary: true }
      : { label: t('deeper'), intent: { type: 'deeper' }, primary: !isCertain, disabled: isCertain },
    {
      label: t(report?.exact ? 'solved' : 'solve'),
      intent: { type: 'solve' },
      disabled: isCertain || effort === 'exact',
    },
  ];
}

/** The row at the foot of the screen. */
export function presentControls(facts: AnalysisFacts, position: Position): Control[] {
  const { lines, current, cursor } = facts.variations;
  const [previous, next] = stepActions(cursor > 0, cursor < lines[current].length);
  return [{ ...previous, isSmall: true }, ...searchControls(facts, position), { ...next, isSmall: true }];
}
