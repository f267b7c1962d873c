import { parseLine } from '../../formats/link.ts';
import { endPosition, type Line } from '../../game/line.ts';
import { isFinished } from '../../game/outcome.ts';
import type { Side } from '../../rules/position.ts';
import { BAD_LINK, makeScreen, type Openers, type Screen } from '../../screen/feature.ts';
import { parseSide } from '../../views/game-links.ts';
import type { Ports } from '../../screen/ports.ts';
import { makeHref } from '../../screen/routes.ts';
import type { GameSlot } from '../../storage/schema.ts';
import { loadCoach } from './advice/load-coach.ts';
import { PlayMode } from './mode.ts';
import { setUpGame } from './new-game/dealer.ts';
import { presentPlay } from './screen.ts';

declare module '../../screen/routes.ts' {
  interface Routes {
    play: object;
    /** With an argument, it starts a new practice game from there. */
    practice: { argument?: Line; side?: Side };
  }
}

const playScreen = (ports: Ports, slot: GameSlot): Screen =>
  makeScreen(new PlayMode(ports, slot, loadCoach), presentPlay);

export const routes: Openers<'play' | 'practice'> = {
  play: (_, ports) => playScreen(ports, 'game'),

  practice({ argument, query }, ports) {
    const { store, entropy } = ports;
    if (!argument) return store.state.practice ? playScreen(ports, 'practice') : makeHref('play');
    const line = parseLine(argument);
    if (!line) return BAD_LINK;
    const start = endPosition(line);
    if (isFinished(line)) return makeHref('analysis', { argument: line });
    const player = parseSide(query.side) ?? start.turn;
    void store.startGame('practice', setUpGame(entropy, { start, player, practice: true }));
    return makeHref('practice');
  },
};
