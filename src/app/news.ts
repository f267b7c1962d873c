import type { Progress } from '../learning/progress.ts';

/**
 * The name under which progress notes that the menu has shown today's session, unless it has or that is done.
 * Somebody who has yet to finish a game, a lesson or a puzzle is left to their board.
 */
export function unseenNews(progress: Progress, today: number, hasResults: boolean): string | undefined {
  const { lessons, puzzles, sessions = [], seen } = progress;
  const news = `today/${today}`;
  const hasBegun = hasResults || lessons.length > 0 || puzzles.length > 0;
  return hasBegun && !sessions.includes(today) && !seen.includes(news) ? news : undefined;
}
