import { t } from '../../i18n/messages/analysis.ts';
import type { GraphView } from '../../study/board/graph.ts';
import type { SeatView } from '../../ui/views.ts';
import type { Value } from './line-values.ts';
import type { AnalysisFacts } from './mode.ts';

/** It names the leader, since a bare sign on the board is the mover's. */
export function describeValue(value?: Value): string {
  if (!value) return '';
  const { margin, exact } = value;
  const size = Math.round(Math.abs(margin));
  return size === 0 ? t('noLead', { exact }) : t('value', { side: margin > 0 ? 'black' : 'white', size, exact });
}

export function presentGraph(
  { variations: { lines, current, cursor }, values }: AnalysisFacts,
  place: string,
  seats: readonly SeatView[],
): GraphView {
  return {
    margins: Array.from({ length: lines[current].length + 1 }, (_, index) => values[index]?.margin),
    errors: [],
    showsMoveBefore: true,
    caption: { cursor, place, lead: describeValue(values[cursor]), seats },
  };
}
