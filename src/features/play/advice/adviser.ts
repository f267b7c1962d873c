import { gradeMove, isPastBlundering } from '../../../coach/grades.ts';
import { hintKey, movesStrength, type Game } from '../../../game/game.ts';
import { endPosition, lineKey, replay } from '../../../game/line.ts';
import { isFinished } from '../../../game/outcome.ts';
import { strengthHistory } from '../../../player/strength.ts';
import { emptyCount, legalMoves } from '../../../rules/position.ts';
import { unlessAborted, type PortsWith } from '../../../screen/mode.ts';
import type { PlayOut } from '../../../study/explanations/play-out.ts';
import { evaluateMove } from '../../../study/reviews/evaluate-move.ts';
import { SearchError } from '../../../worker/protocol.ts';
import type * as Coach from './advice.ts';

export type LoadCoach = () => Promise<typeof Coach>;

export type Help =
  { kind: 'seeking-hint' } | { kind: 'help-costs'; asked: 'hint' | 'undo' } | { kind: 'advice'; advice: Coach.Advice };

/** Hints, warnings of blunders, and what help costs. */
export class Adviser {
  help?: Help;
  /** The advice's line, while it is on the board. */
  line?: PlayOut;
  /** Set if the player's last move was a bad one, but drew no warning since the game was lost already. */
  wasPastWarning = false;
  /** The line whose last move the player has kept after a warning. */
  private keptLine?: string;
  private coach?: typeof Coach;

  constructor(
    private readonly ports: PortsWith<'store' | 'timer'>,
    private readonly table: { readonly game: Game; commit(game: Game): void },
    private readonly loadCoach: LoadCoach,
  ) {}

  get isSeekingHint(): boolean {
    return this.help?.kind === 'seeking-hint';
  }

  /** A player of whom nothing is known is taken for a newcomer. */
  private get strength(): number {
    return this.table.game.ownStrength ?? strengthHistory([])[0];
  }

  isTellingCost(asked: 'hint' | 'undo'): boolean {
    return this.help?.kind === 'help-costs' && this.help.asked === asked;
  }

  /** Says what help would cost, if it costs anything and that is not on show yet. Returns whether it does. */
  tellsCost(asked: 'hint' | 'undo'): boolean {
    const { game } = this.table;
    if (!movesStrength(game) || game.assisted || isFinished(game) || this.isTellingCost(asked)) return false;
    this.help = { kind: 'help-costs', asked };
    return true;
  }

  /** Drops what no longer applies once the game has changed, by a move on this screen or otherwise. */
  followGame(isByMove: boolean): void {
    const { game } = this.table;
    // Ben's reply may come between the two taps on Undo.
    if (!isByMove || !this.isTellingCost('undo') || isFinished(game)) this.dismiss();
    if (!isByMove || replay(game).at(-1)?.side === game.player) this.wasPastWarning = false;
  }

  dismiss(): void {
    this.help = undefined;
    this.hideLine();
  }

  toggleLine(): void {
    const { help } = this;
    if (this.line || help?.kind !== 'advice') this.hideLine();
    else this.line = new this.coach!.PlayOut(this.ports, help.advice.explanation, 'worse');
  }

  hideLine(): void {
    this.line?.stop();
    this.line = undefined;
  }

  keepMove(): void {
    this.keptLine = lineKey(this.table.game);
  }

  async hint(signal: AbortSignal): Promise<void> {
    this.help = { kind: 'seeking-hint' };
    const position = endPosition(this.table.game);
    const search = this.ports.searcher.study({ position, purpose: 'hint' }, signal);
    const [report, coach] = await unlessAborted(signal, Promise.all([search, this.fetchCoach()]));
    if (!coach) return this.dismiss();
    this.advise(coach.hintFrom(position, report, this.strength), this.table.game);
  }

  /** Says so if the last move is the player's and a blunder, and resolves to whether it is. */
  async warn(signal: AbortSignal): Promise<boolean> {
    const { store, searcher } = this.ports;
    const { game } = this.table;
    const last = replay(game).at(-1);
    if (!store.state.settings.warns || last?.side !== game.player || lineKey(game) === this.keptLine) return false;
    const { before, square } = last;
    const move = hintKey(before, square);
    if (legalMoves(before).length === 1 || game.hints?.includes(move)) return false;
    const found = await evaluateMove(searcher, { before, square }, signal).catch((error: unknown) => {
      // Play goes on if the engine cannot answer.
      if (!(error instanceof SearchError)) throw error;
    });
    if (!found) return false;
    const scores = { ...found, strength: this.strength };
    const isBlunder = gradeMove(scores, emptyCount(before)) === 'blunder';
    this.wasPastWarning = !isBlunder && isPastBlundering(scores, emptyCount(before));
    const coach = isBlunder && (await unlessAborted(signal, this.fetchCoach()));
    if (!coach) return false;
    const warnings = [...(game.warnings ?? []).filter((known) => known.move !== move), { move, found }];
    // The review has to grade at the same strength, even if that was a guess.
    this.advise(coach.warningFrom(before, found), { ...game, warnings, ownStrength: this.strength });
    return true;
  }

  /** Undefined if its code cannot be fetched. Play goes on without it. */
  private async fetchCoach(): Promise<typeof Coach | undefined> {
    this.coach = await this.loadCoach().catch((cause: unknown) => {
      this.ports.page.recoverFiles(cause);
      return undefined;
    });
    return this.coach;
  }

  /** The game remembers the moves that were suggested. */
  private advise(advice: Coach.Advice, game: Game): void {
    const suggested = advice.suggested.map((square) => hintKey(advice.explanation.position, square));
    this.help = { kind: 'advice', advice };
    this.table.commit({ ...game, assisted: true, hints: [...new Set([...(game.hints ?? []), ...suggested])] });
  }
}
