import { makeRow } from '../../game/kept-record.ts';
import { endPosition, lineKey } from '../../game/line.ts';
import { recentTurns } from '../../game/recent.ts';
import { isLegal, opposite, type Side } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { feedbackOn } from '../../views/feedback.ts';
import { Mode, unlessAborted, type PortsWith } from '../../screen/mode.ts';
import type { Sharing } from '../../screen/ports.ts';
import { makeHref } from '../../screen/routes.ts';
import { agree, branch, classify, withLetter, type Arrival } from './arrival.ts';
import {
  isMyTurn,
  isUnsent,
  lastLetter,
  letterTo,
  timeAfter,
  withOwnName,
  withPlay,
  withSide,
  type LinkGame,
} from './game.ts';
import { makeLink, type Letter } from './letter.ts';
import type { StoredGames } from './stored-games.ts';

export type FriendIntent =
  | { type: 'take-back' | 'replay' | 'copy' | 'sent-by-hand' | 'show-details' | 'close-sheet' | 'edit-note' }
  | { type: 'send'; text: string }
  | { type: 'set-name'; name: string }
  | { type: 'set-side'; side: Side }
  | { type: 'choose-line'; line: 'link' | 'own' };

/** What the latest link, tap or sending led to. */
export type News =
  | { kind: 'arrived'; arrival: Arrival; letter: Letter }
  | { kind: 'illegal' | 'preview'; square: Square }
  | { kind: 'copied' | 'cancelled' };

/** `by-hand` shows a link that could be neither shared nor copied. */
export type Sheet = { kind: 'details' } | { kind: 'by-hand'; link: string };

export interface FriendFacts {
  readonly game: LinkGame;
  readonly news?: News;
  readonly sheet?: Sheet;
  /** A link that differs from the game. Nothing is played until the player has chosen between them. */
  readonly rival?: Letter;
  /** How often the player has asked to see the friend's move again, since the latest news. */
  readonly replays: number;
  readonly canTakeBack: boolean;
  readonly isSaved: boolean;
}

/** A game against a friend, in which each turn travels as a link. */
export class FriendMode extends Mode<FriendFacts, FriendIntent, 'store' | 'timer'> {
  private sheet?: Sheet;
  private replays = 0;
  private remembered?: string;

  constructor(
    ports: PortsWith<'store' | 'timer'>,
    private readonly games: StoredGames,
    private readonly sharing: Sharing,
    private linked: LinkGame,
    private news?: News,
  ) {
    super(ports);
  }

  facts(): FriendFacts {
    const { linked: game, news, sheet, replays } = this;
    const rival = news?.kind === 'arrived' && news.arrival === 'differs' ? news.letter : undefined;
    const canTakeBack = !rival && game.moves.length > (game.sent ?? 0);
    return { game, news, sheet, rival, replays, canTakeBack, isSaved: this.ports.store.isSaving };
  }

  /** A link that is opened in another tab moves the game on here too. */
  override refresh(): void {
    const { linked } = this;
    this.remember();
    this.run(async (signal) => {
      const latest = await unlessAborted(signal, this.games.latest(linked));
      if (linked !== this.linked) return;
      const { rival } = this.facts();
      if (rival && agree(latest, rival.line)) return this.change(withLetter(latest, rival, this.now));
      if (!rival && lineKey(latest) !== lineKey(linked)) this.tell(undefined);
      this.linked = latest;
      this.remember();
    });
  }

  override selectSquare(square: Square): void {
    const { game, news, rival } = this.facts();
    if (rival || !isMyTurn(game)) return;
    if (square === recentTurns(game, game.you).at(-1)?.square) return this.replay();
    const isPreviewed = news?.kind === 'preview' && news.square === square;
    if (!isLegal(endPosition(game), square)) this.tell({ kind: 'illegal', square });
    else if (this.ports.store.state.settings.confirm && !isPreviewed) this.tell({ kind: 'preview', square });
    else {
      this.play([...game.moves, square]);
      this.ports.page.playFeedback(feedbackOn(this.linked, game.you));
    }
  }

  override handle(intent: FriendIntent): void {
    const { game, canTakeBack } = this.facts();
    switch (intent.type) {
      case 'take-back':
        return canTakeBack ? this.play(game.moves.slice(0, -1)) : undefined;
      case 'replay':
        return this.replay();
      case 'send':
        return void this.send(intent.text);
      case 'copy':
        return void this.copy();
      case 'sent-by-hand':
        this.sheet = undefined;
        return this.markSent(game);
      case 'show-details':
      case 'close-sheet':
        this.sheet = intent.type === 'show-details' ? { kind: 'details' } : undefined;
        return;
      case 'set-name':
        return this.change(withOwnName(game, intent.name, this.now));
      case 'set-side':
        return this.setSide(intent.side);
      case 'choose-line':
        return void this.chooseLine(intent.line);
      case 'edit-note':
        // The form finds the game by its id, so even one without a move has to be stored.
        void this.games.save(game);
        return this.ports.page.go(makeHref('keep', { argument: game, game: game.id }));
    }
  }

  private get now(): number {
    return timeAfter(this.linked, this.ports.timer.now().getTime());
  }

  /** The address is the game's last link. The memo makes a reload of it the player's own game, even with no storage. */
  private remember(): void {
    const { game, rival } = this.facts();
    const link = makeLink(lastLetter(game));
    // The next screen's address is in place before this one is stopped, and must not be written over.
    const state = [link, game.id, game.at].join();
    if (this.isStopped || rival || state === this.remembered) return;
    this.remembered = state;
    this.ports.page.remember(link, makeRow({ ...game, note: undefined }));
  }

  /** It shows at once, and is saved when it can be. */
  private change(game: LinkGame, news?: News): void {
    this.linked = game;
    this.tell(news);
    void this.games.save(game);
    this.remember();
  }

  private tell(news: News | undefined): void {
    this.news = news;
    this.replays = 0;
  }

  /** What a link led to stays, with its offer. */
  private replay(): void {
    if (this.news?.kind !== 'arrived') this.news = undefined;
    this.replays++;
  }

  private play(moves: readonly Square[]): void {
    const at = this.now;
    this.change({ ...this.linked, moves, at, movedAt: at });
  }

  private setSide(side: Side): void {
    const { linked, news, now } = this;
    if (side === linked.you) return;
    const seated = withSide(linked, side, now);
    if (news?.kind !== 'arrived') return this.change(seated);
    const { letter, arrival } = news;
    // The link that has just been opened may hold a move that was unsent here.
    if (letter.to === side) return this.change(withLetter(seated, letter, now));
    // A newcomer may have tapped the only button in sight, so the way back is offered.
    this.change(seated, arrival === 'new' ? { ...news, arrival: 'other-side' } : undefined);
  }

  /** Both lines are kept. Later links are compared with the chosen one, since it has the later time. */
  private async chooseLine(choice: 'link' | 'own'): Promise<void> {
    const { linked: own, news, now } = this;
    if (news?.kind !== 'arrived') return;
    const { letter } = news;
    const lines = await this.games.lines(own.id);
    if (news !== this.news) return;
    const known = news.arrival === 'differs' ? lines.find((line) => agree(line, letter.line)) : undefined;
    const linked = branch(own, letter, this.games.newId(own.id));
    const other = (known && withPlay(known, linked)) ?? linked;
    const at = Math.max(now, other.at + 1);
    void this.games.save(choice === 'own' ? other : own);
    if (choice === 'own') this.change({ ...own, at });
    else this.change({ ...other, at }, { kind: 'arrived', arrival: classify(other, letter), letter });
    this.ports.page.render();
  }

  private async send(text: string): Promise<void> {
    const { linked: game } = this;
    const link = makeLink(letterTo(opposite(game.you), game));
    const outcome = await this.sharing.share(link, text);
    if (outcome === 'failed') this.sheet = { kind: 'by-hand', link: this.sharing.linkTo(link) };
    else if (outcome !== 'cancelled') this.markSent(game, outcome === 'copied' || undefined);
    else if (!this.facts().rival) this.tell({ kind: 'cancelled' });
    this.ports.page.render();
  }

  private async copy(): Promise<void> {
    const { linked: game } = this;
    const link = this.sharing.linkTo(makeLink(lastLetter(game)));
    if ((await this.sharing.copy(link)) === 'failed') this.sheet = { kind: 'by-hand', link };
    else if (isMyTurn(game)) this.change(this.linked, { kind: 'copied' });
    else this.markSent(game, true);
    this.ports.page.render();
  }

  /** A share sheet may be left open beside the board, so `game` need not be the game as it stands. */
  private markSent(game: LinkGame, copied?: true): void {
    const { linked, now } = this;
    const letter = letterTo(opposite(game.you), game);
    const news: News | undefined = copied && { kind: 'copied' };
    if (!agree(linked, game)) {
      void this.games.save(branch(linked, letter, this.games.newId(linked.id)));
      return this.change({ ...linked, at: now + 1 }, { kind: 'arrived', arrival: 'differs', letter });
    }
    const sent = game.moves.length;
    if (sent < (linked.sent ?? 0)) return;
    const moves = sent > linked.moves.length ? game.moves : linked.moves;
    this.change({ ...linked, moves, sent, copied: isUnsent(game) ? copied : copied && linked.copied, at: now }, news);
  }
}
