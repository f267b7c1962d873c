import { withTimedMove } from '../../game/clock.ts';
import {
  canUndo,
  hasBegun,
  isHuman,
  isUnderWay,
  redo,
  undo,
  withForfeit,
  withLevel,
  type Game,
} from '../../game/game.ts';
import type { Level } from '../../game/level.ts';
import { endPosition, lineKey, replay } from '../../game/line.ts';
import { isFinished, type Forfeit } from '../../game/outcome.ts';
import { SLOWNESS, timeToFollow } from '../../game/pace.ts';
import { recentTurns } from '../../game/recent.ts';
import { localDay } from '../../learning/daily.ts';
import { emptyCount, isLegal } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { Mode, unlessAborted, type PortsWith } from '../../screen/mode.ts';
import type { GameSlot } from '../../storage/schema.ts';
import { feedbackOn } from '../../views/feedback.ts';
import { Adviser, type LoadCoach } from './advice/adviser.ts';
import { Clock } from './clock.ts';
import { Ending, type LoadLesson } from './ending/ending.ts';
import type { PlayFacts, PlayIntent, Tap } from './facts.ts';
import { Dealer, setUpGame, type NewGameIntent } from './new-game/dealer.ts';

type Needs = 'store' | 'timer' | 'entropy';

/** A move waits this long at most for the one before it to be saved. */
const SAVE_WAIT_MS = 1000;
const OPENING_PAUSE_MS = 500;
/** On the clock, Ben's pause before a move takes at most this share of his time. */
const PAUSE_SHARE = 0.01;
/** He keeps this much back for each empty square, since his clock also runs while a slow phone draws the board. */
const RESERVE_MS = 60;

/**
 * Plays the moves, and is the only link between its parts: advice, the clock, new games and the ending.
 * The game itself lives in the store, where another tab can change it too.
 */
export class PlayMode extends Mode<PlayFacts, PlayIntent, Needs> {
  private readonly adviser: Adviser;
  private readonly dealer = new Dealer(this.ports);
  private readonly ending: Ending;
  private readonly clock: Clock = new Clock(this.ports, this);
  private isResigning = false;
  private tap?: Tap;
  private replays = 0;
  /** Identifies the game as it was last acted on. */
  private actedOn = '';
  private saving: Promise<unknown> = Promise.resolve();
  /** Set while a change to the game is on its way, when taps would land on the wrong position. */
  private isBusy = false;
  /** The last game that a move on this screen made. */
  private moved?: Game;
  private wasPlayedHere = false;

  constructor(
    ports: PortsWith<Needs>,
    private readonly slot: GameSlot,
    loadCoach: LoadCoach & LoadLesson,
  ) {
    super(ports);
    this.adviser = new Adviser(ports, this, loadCoach);
    this.ending = new Ending(ports, loadCoach);
  }

  override get game(): Game {
    return this.ports.store.state[this.slot]!;
  }

  /** It starts with a person's first move, and waits for the board to be in sight, for a save, and for Ben's files. */
  get isClockRunning(): boolean {
    const isHeld = this.isStopped || this.isBusy || this.ports.page.isCovered();
    return !isHeld && isUnderWay(this.game) && (this.isPersonsTurn || !this.trouble);
  }

  facts(): PlayFacts {
    const { game, trouble, replays, clock } = this;
    const { store, timer } = this.ports;
    const { progress } = store.state;
    const { help, line, wasPastWarning } = this.adviser;
    const { isChoosing, results } = this.dealer;
    const isNewHere =
      !progress.seen.includes('welcome') && progress.lessons.length === 0 && !game.practice && !hasBegun(game);
    const fate = !store.isSaving ? 'unsaved' : game.afterEnd ? 'after-end' : 'kept';
    const leaving = isUnderWay(game) ? fate : undefined;
    const ofParts = { overlay: help ?? this.tap, line, wasPastWarning, isChoosing, results, ending: this.ending.facts };
    const clocks = game.timeControl && { black: clock.left('black'), white: clock.left('white') };
    const isResigning = this.isResigning && isUnderWay(game);
    return {
      ...ofParts,
      game,
      clocks,
      isResigning,
      trouble,
      replays,
      isNewHere,
      leaving,
      progress,
      today: localDay(timer.now()),
    };
  }

  /** The one step that decides what happens next. Running it twice does no harm. */
  override refresh(): void {
    const { store, entropy } = this.ports;
    if (!store.state[this.slot]) this.track(store.saveGame(this.slot, setUpGame(entropy)));
    this.readClock();
    const { game, wasPlayedHere } = this;
    const { level, strength } = hasBegun(game) ? game : store.state.settings;
    const isAsChosen = level === game.level && (level !== 'custom' || strength === game.strength);
    const key = [
      game.id,
      game.level,
      game.strength,
      level,
      isAsChosen || strength,
      lineKey(game),
      isFinished(game),
      this.isBenPaused,
    ].join();
    if (level === 'match' && game.level === level && !hasBegun(game)) void this.followRecord(game);
    if (key === this.actedOn) return;
    this.actedOn = key;
    const isFresh = game === this.moved;
    this.tap = undefined;
    this.replays = 0;
    this.isBusy = false;
    this.adviser.followGame(isFresh);
    this.ending.clear();
    if (isFinished(game) && hasBegun(game))
      this.run((signal) => this.ending.read(game, { isFresh, wasPlayedHere }, signal));
    else this.run((signal) => (isAsChosen ? this.letBenMove(signal) : this.changeLevel(level, signal)));
    this.clock.read();
  }

  override handle(intent: PlayIntent): void {
    this.readClock();
    this.clock.save();
    const { game, adviser } = this;
    this.isResigning = intent.type === 'ask-resign' && intent.isOpen;
    void this.dealer.showChoices(intent.type === 'choose-game' && intent.isOpen);
    switch (intent.type) {
      case 'undo':
        if (!canUndo(game)) return;
        if (adviser.isSeekingHint) this.cancel();
        return adviser.tellsCost('undo') ? undefined : this.commit(undo(game));
      case 'redo':
        return this.commit(redo(game));
      case 'resign':
        return this.forfeit({ loser: intent.loser, reason: 'resignation' });
      case 'replay':
        return this.replay();
      case 'hint':
        return this.hint();
      case 'show-line':
        return adviser.toggleLine();
      case 'keep-move':
        adviser.keepMove();
        return this.resume();
      case 'retry':
        return adviser.isSeekingHint ? this.hint() : this.resume();
      case 'new-game':
      case 'play-level':
      case 'again':
        return this.startGame(intent);
    }
  }

  override selectSquare(square: Square): void {
    const { game, adviser, tap } = this;
    if (adviser.line) return adviser.hideLine();
    if (!this.isPersonsTurn) return;
    if (!adviser.help && square === recentTurns(game, game.player, game.given).at(-1)?.square) return this.replay();
    const { store } = this.ports;
    const isPreviewed = !adviser.help && tap?.kind === 'preview' && tap.square === square;
    if (!isLegal(endPosition(game), square)) return this.show({ kind: 'illegal', square });
    if (store.state.settings.confirm && !isPreviewed) return this.show({ kind: 'preview', square });
    if (!store.state.progress.seen.includes('welcome')) store.addProgress({ seen: ['welcome'] });
    if (adviser.isTellingCost('undo')) this.show(undefined);
    this.run((signal) => this.place(square, signal));
  }

  override stop(): void {
    super.stop();
    this.clock.read();
    this.adviser.hideLine();
    this.ending.stop();
  }

  commit(game: Game): void {
    if (game === this.game) return;
    const { store, page } = this.ports;
    this.wasPlayedHere = true;
    this.track(game.id === this.game.id ? store.saveGame(this.slot, game) : store.startGame(this.slot, game));
    this.refresh();
    page.render();
  }

  private get isPersonsTurn(): boolean {
    return !this.isBusy && !isFinished(this.game) && isHuman(this.game, endPosition(this.game).turn);
  }

  /** He does not think while his clock is paused. */
  private get isBenPaused(): boolean {
    const { game } = this;
    const isTimed = game.timeControl !== undefined && isUnderWay(game);
    return isTimed && !isHuman(game, endPosition(game).turn) && this.ports.page.isCovered();
  }

  private readClock(): void {
    const { game, clock } = this;
    const loser = endPosition(game).turn;
    clock.read();
    if (game.timeControl && clock.left(loser) === 0) this.forfeit({ loser, reason: 'time' });
  }

  private forfeit(forfeit: Forfeit): void {
    if (!isUnderWay(this.game)) return;
    this.clock.save();
    const game = (this.moved = withForfeit(this.game, forfeit));
    this.ports.page.playFeedback({ flips: 0, isCorner: false, event: game.player === forfeit.loser ? 'loss' : 'win' });
    this.commit(game);
  }

  private resume(): void {
    this.actedOn = '';
    this.refresh();
  }

  private track(saved: Promise<void>): void {
    const wait = new AbortController();
    this.saving = Promise.race([saved, this.ports.timer.pause(SAVE_WAIT_MS, wait.signal)]).finally(() => wait.abort());
  }

  /** The screen never runs more than one move ahead of the disk. */
  private async place(square: Square, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    this.isBusy = true;
    this.readClock();
    await unlessAborted(signal, this.saving);
    const game = (this.moved = withTimedMove(this.game, square, this.clock.used));
    this.ports.page.playFeedback(feedbackOn(game, game.player));
    this.commit(game);
  }

  /** It takes the place of any help. */
  private show(tap?: Tap): void {
    if (this.adviser.isSeekingHint) this.cancel();
    this.adviser.dismiss();
    this.tap = tap;
  }

  private replay(): void {
    this.tap = undefined;
    this.replays++;
  }

  private async letBenMove(signal: AbortSignal): Promise<void> {
    const { searcher, store, timer } = this.ports;
    const { pace } = store.state.settings;
    const { game } = this;
    const position = endPosition(game);
    const last = replay(game).at(-1);
    const isBensTurn = !isFinished(game) && !isHuman(game, position.turn);
    if (this.isBenPaused) return;
    // Ben has yet to answer after a reload too. On the clock he does not warn, since that would take his time.
    const warning =
      !game.timeControl && (game === this.moved || (isBensTurn && hasBegun(game))) && this.adviser.warn(signal);
    if (!isBensTurn) return void (await warning);
    const { level, strength, seed } = game;
    const leftMs = game.timeControl && Math.max(0, this.clock.left(position.turn) - emptyCount(position) * RESERVE_MS);
    const pauseMs = last ? timeToFollow(last, pace) : SLOWNESS[pace] * OPENING_PAUSE_MS;
    const [square, isWarned] = await Promise.all([
      searcher.move({ position, last, level, strength, seed, leftMs }, signal),
      warning,
      timer.pause(Math.min(pauseMs, (leftMs ?? Infinity) * PAUSE_SHARE), signal),
    ]);
    if (!isWarned) await this.place(square, signal);
  }

  private hint(): void {
    const { adviser } = this;
    adviser.hideLine();
    if (this.isPersonsTurn && (adviser.isSeekingHint || !adviser.tellsCost('hint')))
      this.run((signal) => adviser.hint(signal));
  }

  /** A reset or a restore moves the strength of a Match me game that has yet to begin. */
  private async followRecord(game: Game): Promise<void> {
    const strengths = await this.dealer.strengthsAt(game.level, game);
    const now = this.game;
    const isWaiting = !this.isStopped && now.id === game.id && now.level === game.level && !hasBegun(now);
    if (isWaiting && !this.isBusy && strengths.strength !== now.strength)
      this.commit(withLevel(now, now.level, strengths));
  }

  private async changeLevel(level: Level, signal: AbortSignal): Promise<void> {
    this.isBusy = true;
    const strengths = await unlessAborted(signal, this.dealer.strengthsAt(level, this.game));
    this.commit(withLevel(this.game, level, strengths));
  }

  private startGame(intent: NewGameIntent): void {
    // Before the task starts, since a change of level makes `refresh` start one of its own.
    const choices = this.dealer.choose(intent, this.game);
    this.refresh();
    this.isBusy = true;
    this.run(async (signal) => {
      await unlessAborted(signal, this.ending.weighed);
      const [game] = await unlessAborted(signal, Promise.all([this.dealer.deal(choices, this.game), this.saving]));
      this.commit(game);
    });
  }
}
