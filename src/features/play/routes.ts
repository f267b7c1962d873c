import { parseLine } from '../../formats/link.ts';
import { hasBegun } from '../../game/game.ts';
import { LADDER, type NamedLevel } from '../../game/level.ts';
import { endPosition, type Line } from '../../game/line.ts';
import { isFinished } from '../../game/outcome.ts';
import { levelChoice } from '../../player/settings.ts';
import { MAX_STRENGTH } from '../../player/strength.ts';
import type { Side } from '../../rules/position.ts';
import { BAD_LINK, makeScreen, type Openers, type Screen } from '../../screen/feature.ts';
import { parseSide } from '../../views/game-links.ts';
import type { Ports } from '../../screen/ports.ts';
import { makeHref } from '../../screen/routes.ts';
import type { GameSlot } from '../../storage/schema.ts';
import { loadCoach } from './advice/load-coach.ts';
import { PlayMode } from './mode.ts';
import { Dealer, setUpGame } from './new-game/dealer.ts';
import { presentPlay } from './screen.ts';

declare module '../../screen/routes.ts' {
  interface Routes {
    play: object;
    /** With an argument, it starts a new practice game from there. */
    practice: { argument?: Line; side?: Side };
    /** Starts a game against Ben at a level, or at a strength. */
    versus: { argument: NamedLevel | 'match' | `${number}` };
  }
}

const playScreen = (ports: Ports, slot: GameSlot): Screen =>
  makeScreen(new PlayMode(ports, slot, loadCoach), presentPlay);

export const routes: Openers<'play' | 'practice' | 'versus'> = {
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

  async versus({ argument }, ports) {
    const { store } = ports;
    const strength = /^\d+$/.test(argument) && Number(argument) <= MAX_STRENGTH ? Number(argument) : undefined;
    const level = strength === undefined ? ([...LADDER, 'match'] as const).find((each) => each === argument) : 'custom';
    if (!level) return BAD_LINK;
    const { game, settings } = store.state;
    const seat = settings.seat === 'both' ? 'black' : settings.seat;
    store.changeSettings(levelChoice(level, strength));
    // A game against Ben that has not begun takes the level by itself.
    if (game && (hasBegun(game) || game.player === 'both'))
      void store.startGame('game', await new Dealer(ports).deal({ seat, varied: settings.varied, level }, game));
    // This address is replaced, so neither a reload nor Back deals again.
    return makeHref('play');
  },
};
