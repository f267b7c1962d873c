import type { Position } from '../../rules/position.ts';
import { unlessAborted } from '../../screen/mode.ts';
import type { Report, Searcher } from '../../worker/protocol.ts';

const WORTH_SAYING_FROM = 10;
/** Each further empty square about triples the wait. */
export const SOLVABLE_FROM = 26;

/** The search that starts by itself, and the two that the player can ask for. */
export type Effort = 'analysis' | 'deeper' | 'exact';

/** What the engine has found about a position. */
export interface Findings {
  /** The deepest look so far, and the first one deep enough to read out. */
  report?: Report;
  announced?: Report;
  isFinished?: boolean;
}

export const isWorthSaying = ({ exact, isBook, depth }: Report): boolean =>
  exact || isBook === true || depth >= WORTH_SAYING_FROM;

/** Every search starts from the top, and what is known must not get worse meanwhile. */
function supersedes(report: Report, known?: Report): boolean {
  if (!known || report.exact) return true;
  if (known.isBook) return isWorthSaying(report);
  return report.depth === known.depth ? report.stage >= known.stage : report.depth > known.depth;
}

/** Adds to `findings` until the search ends. */
export async function think(
  searcher: Searcher,
  question: { readonly position: Position; readonly purpose: Effort },
  findings: Findings,
  signal: AbortSignal,
  onNews: (report: Report) => void,
): Promise<void> {
  const show = (report: Report): void => {
    if (signal.aborted || !supersedes(report, findings.report)) return;
    findings.report = report;
    if (report.exact || (!findings.announced && isWorthSaying(report))) findings.announced = report;
    onNews(report);
  };
  show(await unlessAborted(signal, searcher.study(question, signal, show)));
  findings.isFinished = true;
}
