import { PlayMode } from '../modes/play.ts';
import type { Square } from '../rules/square.ts';
import type { GameSlot } from '../storage/schema.ts';
import { drawTable } from '../ui/app.ts';
import { screenOf, type AppPorts, type Opener, type Screen } from './screen.ts';

/** Everything but the play screen is one chunk, loaded when it is first needed. */
const loadRest = (): Promise<typeof import('./more-routes.ts')> => import('./more-routes.ts');

const drawPlay = drawTable(3.5);

export function playScreen(ports: AppPorts, slot: GameSlot): Screen {
  const deal = async (): Promise<readonly Square[] | undefined> =>
    loadRest().then(
      ({ randomOpening }) => randomOpening(),
      () => void ports.page.reportMissingFiles(),
    );
  return screenOf(new PlayMode(ports, slot, deal), drawPlay);
}

/** Rejects if the screen's code cannot be loaded. */
export async function openerOf(screen: string): Promise<Opener | undefined> {
  if (screen === '') return (_, ports) => playScreen(ports, 'game');
  const { OPENERS } = await loadRest();
  return Object.hasOwn(OPENERS, screen) ? OPENERS[screen] : undefined;
}
