import { localDay } from '../../learning/daily.ts';
import type { Progress } from '../../learning/progress.ts';
import type { PageIntent } from '../../views/lists/paging.ts';
import { Mode, type PortsWith } from '../../screen/mode.ts';
import { makeHref } from '../../screen/routes.ts';
import type { PuzzleList } from './order.ts';

export interface PuzzleListFacts {
  readonly page: number;
  readonly progress: Progress;
  readonly today: number;
}

/** The puzzles of a set, a page at a time; or with no set, the sets themselves. */
export class PuzzleListMode extends Mode<PuzzleListFacts, PageIntent, 'store' | 'timer'> {
  constructor(
    ports: PortsWith<'store' | 'timer'>,
    private readonly set?: PuzzleList,
    private page = 0,
  ) {
    super(ports);
  }

  facts(): PuzzleListFacts {
    const { store, timer } = this.ports;
    return { page: this.page, progress: store.state.progress, today: localDay(timer.now()) };
  }

  override handle({ page }: PageIntent): void {
    this.page = page;
    this.ports.page.remember(makeHref('puzzles', { argument: this.set, page: page + 1 }));
  }
}
