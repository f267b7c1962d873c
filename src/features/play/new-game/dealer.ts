import { newGame, type Game, type GameSetup, type Names, type Strengths } from '../../../game/game.ts';
import type { Level } from '../../../game/level.ts';
import type { Result } from '../../../player/result.ts';
import { levelChoice, type Settings } from '../../../player/settings.ts';
import { knownStrength, strengthHistory } from '../../../player/strength.ts';
import { START } from '../../../rules/position.ts';
import { pick } from '../../../rules/random.ts';
import type { Square } from '../../../rules/square.ts';
import type { PortsWith } from '../../../screen/mode.ts';
import type { Entropy } from '../../../screen/ports.ts';

type Choices = Pick<Settings, 'seat' | 'varied' | 'level'> & Pick<Game, 'names' | 'timeControl'>;

/** A `strength` goes with the level `custom`. Without one, Ben plays at the last that was picked. */
export type NewGameIntent =
  | ({ type: 'new-game'; level?: Level; strength?: number } & Omit<Choices, 'level'>)
  | { type: 'play-level'; level: Level; strength?: number }
  | { type: 'again' };

/** The play mode applies the chosen level, as it does to any game that has not begun. */
export function setUpGame(entropy: Entropy, setup?: Partial<GameSetup>): Game {
  const usual = { start: START, moves: [], player: 'black', level: 'easy', strength: 0, practice: false } as const;
  return newGame({ ...usual, ...setup, id: entropy.id(), seed: entropy.seed() });
}

/** Offers the choices for a new game, and sets one up. */
export class Dealer {
  /** Whether the choices are on show. */
  isChoosing = false;
  /** The whole record, read for those choices. */
  results?: readonly Result[];

  constructor(private readonly ports: PortsWith<'store' | 'entropy'>) {}

  async showChoices(isOpen: boolean): Promise<void> {
    this.isChoosing = isOpen;
    if (!isOpen) return;
    this.results = (await this.ports.store.all('results')).rows;
    this.ports.page.render();
  }

  /** Keeps what the player chose in the settings. The rest is as in the `last` game. */
  choose(intent: NewGameIntent, last: Game): Choices {
    const { store } = this.ports;
    if (intent.type === 'new-game') {
      const { seat, varied, names, timeControl, level = store.state.settings.level } = intent;
      store.changeSettings({ seat, varied, ...levelChoice(level, intent.strength) });
      return { seat, varied, level, names, timeControl };
    }
    if (intent.type === 'play-level') store.changeSettings(levelChoice(intent.level, intent.strength));
    const { seat, level } = store.state.settings;
    const isEither = seat === 'either' && last.player !== 'both' && !last.practice;
    const { names, timeControl } = last;
    return { seat: isEither ? seat : last.player, varied: last.given > 0, level, names, timeControl };
  }

  /** A practice game is followed by another from the same position. */
  async deal({ seat, varied, level, timeControl, names: typed = {} }: Choices, last: Game): Promise<Game> {
    const { entropy } = this.ports;
    const { start, practice } = last;
    const strengths = await this.strengthsAt(level, last);
    const moves = varied ? await this.pickOpening() : [];
    const player = seat !== 'either' ? seat : entropy.seed() % 2 ? 'white' : 'black';
    const names = Object.entries(typed).flatMap(([side, name]) => (name.trim() ? [[side, name.trim()]] : []));
    const named = player === 'both' && names.length > 0 && { names: Object.fromEntries(names) as Names };
    return setUpGame(entropy, {
      start: practice ? start : START,
      moves,
      player,
      level,
      practice,
      ...strengths,
      ...named,
      ...(timeControl && { timeControl }),
    });
  }

  /** The list is large, and few players use it. If it cannot be fetched, the game begins as usual. */
  private async pickOpening(): Promise<Square[]> {
    try {
      const { balancedOpenings } = await import('../../../game/balanced-openings.ts');
      return pick(balancedOpenings(), Math.random);
    } catch (cause) {
      this.ports.page.recoverFiles(cause);
      return [];
    }
  }

  /** Ben's strength and the player's in a game that follows `last`. If the record cannot be read whole, they stay as they were. */
  async strengthsAt(level: Level, last: Game): Promise<Strengths> {
    const { store } = this.ports;
    const { rows, isWhole } = await store.all('results');
    const before = isWhole ? undefined : last.level === 'match' ? last.strength : last.ownStrength;
    const ownStrength = before ?? knownStrength(rows);
    const matched = before ?? strengthHistory(rows).at(-1)!;
    const strength = level === 'match' ? matched : level === 'custom' ? store.state.settings.strength : 0;
    return { strength, ...(ownStrength !== undefined && { ownStrength }) };
  }
}
