import { TournamentCounts } from '../game/tournament-counts.ts';
import type { Page } from '../screen/ports.ts';

let counts: TournamentCounts | undefined;

/** Downloads the counts of tournament games once. If that fails, the page is told and there are none. */
export async function loadTournaments(page: Pick<Page, 'recoverFiles'>): Promise<TournamentCounts | undefined> {
  if (counts) return counts;
  try {
    const file = await import('../../assets/tournaments.json', { with: { type: 'json' } });
    return (counts ??= new TournamentCounts(file.default));
  } catch (error) {
    page.recoverFiles(error);
    return undefined;
  }
}
