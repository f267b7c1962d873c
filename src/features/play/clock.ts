import { timeBetween, timeLeft, timeUsed, withTimeOf } from '../../game/clock.ts';
import type { Game } from '../../game/game.ts';
import { endPosition, lineKey } from '../../game/line.ts';
import type { Side } from '../../rules/position.ts';
import type { PortsWith } from '../../screen/mode.ts';

const SECOND_MS = 1000;

interface Table {
  readonly game: Game;
  readonly isClockRunning: boolean;
  refresh(): void;
}

/** Runs the clock of the side on turn, and saves what it has used whenever its seconds change or it stops. */
export class Clock {
  /** By the side on turn, in the whole game, at the last reading. */
  used = 0;
  /** The game at the last reading. */
  private game?: Game;
  /** When that was, if the clock has run since. */
  private since?: number;
  private tick?: AbortController;

  constructor(
    private readonly ports: PortsWith<'store' | 'timer'>,
    private readonly table: Table,
  ) {}

  left(side: Side): number {
    const { game } = this.table;
    return timeLeft(game, side, this.isOn(game) && side === endPosition(game).turn ? this.used : undefined);
  }

  /** Brings the clock up to date, and starts or stops it. Doing so twice does no harm. */
  read(): void {
    const { timer, store, page } = this.ports;
    const { game, isClockRunning } = this.table;
    const { since } = this;
    this.tick?.abort();
    this.since = undefined;
    if (!game.timeControl) return;
    const now = timer.timestamp();
    const { turn } = endPosition(game);
    const used = this.isOn(game) ? this.used + timeBetween(since ?? now, now) : 0;
    // Another tab may have counted further.
    this.used = Math.max(used, timeUsed(game, turn));
    this.game = game;
    if (!isClockRunning) return void (since !== undefined && this.save());
    this.since = now;
    this.tick = new AbortController();
    timer.pause(this.left(turn) % SECOND_MS || SECOND_MS, this.tick.signal).then(
      () => {
        this.table.refresh();
        // Saves that fail would pile up.
        if (store.isSaving) this.save();
        page.render();
      },
      () => {},
    );
  }

  save(): void {
    const { game } = this.table;
    if (!this.isOn(game)) return;
    const charged = withTimeOf(game, { used: { [endPosition(game).turn]: this.used } });
    if (charged !== game) this.ports.store.saveClock(charged);
  }

  /** Whether the last reading was of this game's turn. */
  private isOn(game: Game): boolean {
    return this.game?.id === game.id && lineKey(this.game) === lineKey(game);
  }
}
