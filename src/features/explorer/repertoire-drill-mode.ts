import { endPosition, replay } from '../../game/line.ts';
import { makeStarDrill } from '../../learning/repertoire-drills.ts';
import { Repertoire } from '../../learning/repertoire.ts';
import { play } from '../../rules/position.ts';
import { seededRandom, type Random } from '../../rules/random.ts';
import type { Square } from '../../rules/square.ts';
import { symmetricKey } from '../../rules/symmetry.ts';
import { unlessAborted } from '../../screen/mode.ts';
import { makeHref } from '../../screen/routes.ts';
import { Exercise, type ExerciseFacts, type ExerciseIntent, type ExercisePorts } from '../../study/exercise/mode.ts';
import type { Round } from './drill-mode.ts';
import { chooseReply, type CountGames } from './repertoire-replies.ts';

export type RepertoireDrillIntent = ExerciseIntent | { type: 'restart' | 'other-reply' };

export type Stage =
  | { kind: 'playing' | 'done' }
  | { kind: 'right' | 'slip'; square: Square }
  /** Ben's last move has no answer in the lines, though another move there has. */
  | { kind: 'gap'; square: Square; games: number }
  | { kind: 'shown'; squares: readonly Square[] };

export interface RepertoireDrillFacts extends ExerciseFacts<Stage> {
  readonly round: Round;
  /** How many starred moves the player has made in the round, and how many of them at the first try. */
  readonly made: number;
  readonly right: number;
}

/** Asks for the player's starred moves for as long as there are any. */
export class RepertoireDrillMode extends Exercise<RepertoireDrillFacts, RepertoireDrillIntent, Stage> {
  private readonly random: Random;
  /** The positions of the gaps that were shown. Each interrupts the player only once. */
  private readonly gaps = new Set<string>();

  constructor(
    ports: ExercisePorts,
    private round: Round,
    private readonly countGames: CountGames,
    seed: number,
  ) {
    super(ports, endPosition(round.line), { kind: 'playing' });
    this.random = seededRandom(seed);
  }

  /** Read at each use, since another tab can change it. */
  private get repertoire(): Repertoire {
    return new Repertoire(this.ports.store.state.progress, this.round.side);
  }

  facts(): RepertoireDrillFacts {
    const { round, repertoire } = this;
    const asked = replay(round.line).flatMap(({ before, square }, index) =>
      index >= round.from && repertoire.starred(before).includes(square) ? [index] : [],
    );
    const right = asked.filter((index) => !round.slips.includes(index)).length;
    return { ...this.exercise, round, made: asked.length, right };
  }

  override start(): void {
    this.goOn();
  }

  override refresh(): void {
    if (!this.isOpen) return;
    const squares = this.repertoire.starred(this.position);
    if (squares.length === 0) this.tryAgain();
    else if (this.stage.kind === 'shown') this.stage = { kind: 'shown', squares };
  }

  override handle(intent: RepertoireDrillIntent): void {
    super.handle(intent);
    const { line, from } = this.round;
    if (intent.type === 'restart') {
      this.update({ line: { start: line.start, moves: line.moves.slice(0, from) }, slips: [] });
      this.tryAgain();
    } else if (intent.type === 'other-reply' && this.stage.kind === 'gap') {
      this.update({ line: { start: line.start, moves: line.moves.slice(0, -1) } });
      this.tryAgain(true);
    }
  }

  protected tryAgain(staysInLines = false): void {
    this.pose(endPosition(this.round.line), { kind: 'playing' });
    this.goOn(staysInLines);
  }

  protected override help(): void {
    const position = endPosition(this.round.line);
    const squares = this.repertoire.starred(position);
    if (squares.length === 0) return this.tryAgain();
    this.pose(position, { kind: 'shown', squares });
    this.noteSlip(squares[0], squares);
  }

  protected attempt(square: Square): void {
    const starred = this.repertoire.starred(this.position);
    const isRight = starred.includes(square);
    this.move(square);
    this.stage = { kind: isRight ? 'right' : 'slip', square };
    if (!isRight) return this.noteSlip(square, starred);
    this.extend(square);
    this.goOn();
  }

  private noteSlip(played: Square, starred: readonly Square[]): void {
    const { line, slips } = this.round;
    if (slips.includes(line.moves.length)) return;
    this.update({ slips: [...slips, line.moves.length] });
    this.ports.store.addDrill(makeStarDrill(endPosition(line), played, starred, this.ports.timer.now()));
  }

  private update(change: Partial<Round>): void {
    const { line, from, side, slips } = (this.round = { ...this.round, ...change });
    const address = makeHref('repertoire-drill', { argument: line, side, from, slips: slips.join('.') || undefined });
    this.ports.page.remember(address);
  }

  private extend(square: Square): void {
    const { start, moves } = this.round.line;
    this.update({ line: { start, moves: [...moves, square] } });
  }

  private stopAtEnd(): void {
    const { line, from, side } = this.round;
    const last = replay(line).slice(from).at(-1);
    if (last && last.side !== side && this.repertoire.movesAt(last.before).length > 0) {
      this.gaps.add(symmetricKey(last.after));
      this.stage = { kind: 'gap', square: last.square, games: this.countGames(last.before, last.square) };
    } else this.stage = { kind: 'done' };
  }

  /** Plays Ben's moves, and those of the player's that only lead on to a star, until there is one to ask for. */
  private goOn(staysInLines = false): void {
    const mayLeave = (square: Square): boolean =>
      !staysInLines && !this.gaps.has(symmetricKey(play(this.position, square)));
    this.isOpen = this.repertoire.starred(this.position).length > 0;
    if (this.isOpen) return;
    this.run(async (signal) => {
      while (this.repertoire.starred(this.position).length === 0) {
        const move = chooseReply(this.repertoire, this.position, this.countGames, this.random, mayLeave);
        if (move === undefined) return this.stopAtEnd();
        await unlessAborted(signal, this.playOut([move], signal));
        this.extend(move);
      }
      this.isOpen = true;
    });
  }
}
