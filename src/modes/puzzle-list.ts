import { localDay, streakOf } from '../game/daily.ts';
import { dueDrills, type Drill } from '../game/drills.ts';
import { DIFFICULTIES } from '../game/puzzles.ts';
import { puzzleText, retryText } from '../text/exercises.ts';
import type { ListView, Row } from './list-view.ts';
import { Mode, type Ports } from './mode.ts';
import { nextPuzzleRoute, puzzlesAt } from './puzzle-order.ts';

export class PuzzleListMode extends Mode<ListView> {
  constructor(
    ports: Ports,
    private readonly drills: readonly Drill[],
  ) {
    super(ports);
  }

  view(): ListView {
    const { progress } = this.ports.store.state;
    const today = localDay(this.ports.clock.now());
    const [isSolved, due] = [progress.days.includes(today), dueDrills(this.drills, today).length];
    const solved = new Set(progress.puzzles);
    const daily: Row = {
      label: puzzleText.daily,
      detail: puzzleText.dailyDetail(isSolved, streakOf(progress.days, today)),
      icon: 'puzzle',
      done: isSolved,
      intent: { type: 'go', to: '#/puzzle/daily' },
    };
    const drills: Row = {
      label: retryText.drillsTitle,
      detail: puzzleText.drillsDetail(due, this.drills.filter((drill) => !drill.solved).length),
      icon: 'again',
      intent: due > 0 ? { type: 'go', to: '#/drills' } : undefined,
    };
    const endgames = DIFFICULTIES.map((difficulty): Row => {
      const puzzles = puzzlesAt(difficulty);
      const count = puzzles.filter(({ id }) => solved.has(id)).length;
      return {
        label: puzzleText.difficulties[difficulty],
        detail: puzzleText.solvedOf(count, puzzles.length),
        done: count === puzzles.length,
        intent: { type: 'go', to: nextPuzzleRoute(difficulty, progress) },
      };
    });
    return {
      title: puzzleText.title,
      groups: [
        { note: puzzleText.dailyNote, rows: [daily, drills] },
        { heading: puzzleText.endgames, note: puzzleText.endgamesNote, rows: endgames },
      ],
    };
  }
}
