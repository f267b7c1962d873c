import { chooseDrills, drillKind } from '../../coach/drill-choice.ts';
import { tellAtStrength, withOptionsOf, type Verdict } from '../../coach/findable.ts';
import { findTopic, type ExplainedMove } from '../../coach/habits.ts';
import type { JudgedMove } from '../../coach/summary.ts';
import { localDay } from '../../learning/daily.ts';
import { newDrill, roomForDrills, type Drill } from '../../learning/drills.ts';
import { currentDrills } from '../../learning/repertoire-drills.ts';
import { hintKey, type Game } from '../../game/game.ts';
import type { Judgement } from '../../game/judgement.ts';
import { endPosition, lineKey, replay, type Line, type Turn } from '../../game/line.ts';
import { movesToReview, reviewParts } from '../../game/review-parts.ts';
import { emptyCount, legalMoves } from '../../rules/position.ts';
import { gameIdOf } from '../../storage/schema.ts';
import { SearchError, type Finding } from '../../worker/protocol.ts';
import { unlessAborted } from '../../screen/mode.ts';
import type { Ports } from '../../screen/ports.ts';
import type { Tags } from '../../views/game-links.ts';
import { inForeground } from './background.ts';
import { findShownStrength } from './strength.ts';

export type ReviewPorts = Pick<Ports, 'store' | 'searcher' | 'timer'>;

/** Why a move gets no grade. */
export type Excuse = 'given' | 'forced' | 'hinted';

export interface ReviewedMove extends JudgedMove {
  readonly turn: Turn;
  readonly finding: Verdict;
}

type Part = [from: number, to: number];

function isPlayable(line: Line): boolean {
  try {
    return Boolean(endPosition(line));
  } catch {
    return false;
  }
}

/** A stored judgement, if it fits the move. */
function findingFor({ before: start, square }: Turn, stored?: Judgement | null): Finding | undefined {
  if (!stored) return undefined;
  const finding = { ...stored, follows: stored.follows ?? [square] };
  const lines = [finding.line, finding.follows, ...(finding.options ?? []).map(({ line = [] }) => line)];
  return finding.follows[0] === square && lines.every((moves) => isPlayable({ start, moves })) ? finding : undefined;
}

/** The review of one game: what is stored, and the search for the rest. */
export class GameReview {
  readonly turns: readonly Turn[];
  /** Undefined where a move has not been looked at yet. */
  readonly moves: (ReviewedMove | undefined)[];
  /** What every move is graded at. If it has to be estimated, it is known before the first move is. */
  strength?: number;
  /** The same moves' findings as they are stored, which hold for any strength. */
  private readonly findings: (Finding | undefined)[];
  /** What the player was told of each move in the game. No later search overrules it. */
  private readonly warned: readonly (Finding | undefined)[];
  private hasNews = false;

  constructor(
    private readonly ports: ReviewPorts,
    private readonly game: Line & { readonly given: number },
    /** The game as it is stored, if it is one of the player's own. */
    readonly own?: Game & { readonly at?: number },
    /** What the address says. */
    private readonly asked: Pick<Tags, 'you' | 'strength'> = {},
  ) {
    this.strength = asked.strength ?? (own?.player === 'both' ? undefined : own?.ownStrength);
    this.turns = replay(game);
    this.moves = this.turns.map(() => undefined);
    this.findings = this.turns.map(() => undefined);
    this.warned = this.turns.map((turn) =>
      findingFor(turn, own?.warnings?.find(({ move }) => move === hintKey(turn.before, turn.square))?.found),
    );
  }

  get isWhole(): boolean {
    return !this.moves.includes(undefined);
  }

  get known(): ReviewedMove[] {
    return this.moves.filter((move) => move !== undefined);
  }

  excuseFor(index: number): Excuse | undefined {
    const { before, square } = this.turns[index];
    if (index < this.game.given) return 'given';
    if (legalMoves(before).length === 1) return 'forced';
    return this.own?.hints?.includes(hintKey(before, square)) ? 'hinted' : undefined;
  }

  private accept(index: number, searched: Finding): void {
    const warned = this.warned[index];
    const found = warned ? withOptionsOf(warned, searched) : searched;
    const turn = this.turns[index];
    if (this.findings[index] === found) return;
    this.findings[index] = found;
    const place = { index, side: turn.side, empties: emptyCount(turn.before) };
    const finding = tellAtStrength({ ...found, strength: this.strength }, place.empties);
    this.moves[index] = { ...finding, ...place, chosen: !this.excuseFor(index), turn, finding };
  }

  private async findStrength(): Promise<number> {
    const { ports, game, own, asked } = this;
    const side = asked.you ?? (own?.player === 'both' ? undefined : own?.player);
    return (this.strength ??= await findShownStrength(ports.searcher, { ...game, hints: own?.hints }, side));
  }

  /** Takes the stored findings that fit their moves. Unless `ofAnyEngine`, an older engine's are left. */
  async load(ofAnyEngine = false): Promise<this> {
    const row = await this.ports.store.review(lineKey(this.game));
    if (!row || (!ofAnyEngine && row.engine !== this.ports.searcher.engine)) return this;
    try {
      await this.findStrength();
    } catch (error) {
      // Nothing can be graded yet. `complete` tries again, and reports it.
      if (error instanceof SearchError) return this;
      throw error;
    }
    const { judgements, earlier = [] } = row;
    for (const [index, turn] of this.turns.entries()) {
      const stored = judgements[index - this.turns.length + judgements.length] ?? earlier[index];
      const finding = findingFor(turn, stored);
      if (finding) this.accept(index, finding);
    }
    return this;
  }

  /** Searches every part that is not known whole, starting with the move at `first`. Stopping early keeps what is known. */
  complete(signal: AbortSignal, onNews: () => void = () => {}, first = -1): Promise<void> {
    const holdsFirst = ([from, to]: Part): number => Number(from <= first && first < to);
    return inForeground(this.ports.searcher, () =>
      this.finish(signal, async (parts) => {
        parts.sort((a, b) => holdsFirst(b) - holdsFirst(a));
        await Promise.all(parts.map((part) => this.search(part, signal, onNews)));
      }),
    );
  }

  /** One part at a time, so that no other question waits long. Each is stored, in case the app is closed. */
  completeGently(signal: AbortSignal): Promise<void> {
    return this.finish(signal, async (parts) => {
      for (const part of parts) {
        await this.search(part, signal);
        this.keep();
      }
    });
  }

  private async finish(signal: AbortSignal, searchAll: (parts: Part[]) => Promise<void>): Promise<void> {
    signal.throwIfAborted();
    if (this.strength === undefined)
      await unlessAborted(
        signal,
        this.findStrength().then(() => this.load()),
      );
    const parts = reviewParts(this.turns).filter((part) => this.moves.slice(...part).includes(undefined));
    const keep = (): void => this.keep();
    signal.throwIfAborted();
    signal.addEventListener('abort', keep);
    await searchAll(parts);
    signal.removeEventListener('abort', keep);
    this.keep();
    await this.keepDrills();
  }

  private async search([from, to]: Part, signal: AbortSignal, onNews?: () => void): Promise<void> {
    const hear = (found: readonly Finding[]): void => {
      found.forEach((finding, back) => this.accept(to - 1 - back, finding));
      this.hasNews = true;
      onNews?.();
    };
    const moves = movesToReview(this.turns).slice(from, to);
    hear(await unlessAborted(signal, this.ports.searcher.review({ moves }, signal, hear)));
  }

  private keep(): void {
    if (!this.hasNews) return;
    this.hasNews = false;
    const { findings } = this;
    const gap = findings.lastIndexOf(undefined) + 1;
    this.ports.store.saveReview({
      id: lineKey(this.game),
      engine: this.ports.searcher.engine,
      judgements: findings.slice(gap) as Judgement[],
      earlier: findings.slice(0, gap).map((finding) => finding ?? null),
    });
  }

  /** The player's own worst mistakes come back as drills. Which those are is known only from the whole game. */
  private async keepDrills(): Promise<void> {
    const { store, timer } = this.ports;
    const { own, strength } = this;
    if (!own || own.player === 'both') return;
    const game = gameIdOf(own.id);
    const today = localDay(timer.now());
    const drillFor = (move: ExplainedMove): Drill => ({
      ...newDrill(move.turn.before, move.turn.square, drillKind(move)!, today),
      games: [game],
      at: own.at ?? timer.now().getTime(),
      answer: move.finding.line[0],
      strength,
      ...(findTopic(move) && { topic: findTopic(move) }),
    });
    const { rows } = await store.all('drills');
    const storedAs = ({ id }: Drill): Drill | undefined => rows.find((row) => row.id === id);
    const isKept = (move: ExplainedMove): boolean => {
      const stored = storedAs(drillFor(move));
      // An earlier release did not note a drill's games.
      return stored !== undefined && (stored.games?.includes(game) ?? true);
    };
    let room = roomForDrills(currentDrills(rows, store.state.progress), today);
    for (const drill of chooseDrills(this.known, own.player, isKept).map(drillFor))
      if (storedAs(drill) || room-- > 0) store.addDrill(drill);
  }
}
