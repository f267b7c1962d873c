// Reads SGF and GGF as one format, since files mix their tags.
import type { TimeControl } from '../game/play-details.ts';
import type { Forfeit } from '../game/outcome.ts';
import { cellsOf, makePosition, START, type Cell, type Side } from '../rules/position.ts';
import { Annotator, type Fork } from './annotator.ts';
import type { Cursor } from './cursor.ts';
import { readTimestamp } from './dates.ts';
import { walkTree, type Property, type TreeMark } from './game-tree.ts';
import { readForfeit, readGgfBoard, readGgfClock, SPELLED_DATE, typeProblem, unescapeGgf } from './ggf.ts';
import { refusal } from './heading.ts';
import { isKnown, occasionNote, tidyText } from './names.ts';
import { parseDuration } from './play-details.ts';
import { MAX_WRITTEN_MOVES, PASS, type Entry, type Problem } from './record.ts';
import { Transcriber } from './transcriber.ts';
import { gameProblem, parsePoint, parsePoints, sizeProblem } from './sgf.ts';

const WRITTEN_PASS = /^(pa|ps|pass|tt|-{0,2})$/i;
const SETUP_CELLS = { AB: 'black', AW: 'white', AE: 'empty' } as const;
const DETAILS = { PB: 'black', PW: 'white', DT: 'date' } as const;
const OCCASION = { GN: 'Game', EV: 'Event', RO: 'Round', AN: 'Annotator' } as const;
/** SGF's judgements of a move, plain and emphasised. */
const MARKS = new Map([
  ['TE', ['!', '!!']],
  ['BM', ['?', '??']],
  ['IT', ['!?', '!?']],
  ['DO', ['?!', '?!']],
]);

/** Where the branches of one sequence of nodes part. The first of them carries on its line. */
interface Sequence {
  fork?: Fork;
  lastSide?: Side;
}

class TreeGame {
  private readonly annotator = new Annotator();
  private readonly sequences: Sequence[] = [];
  private lastSide?: Side;
  /** A node's comments are about its move, even if they stand before it. */
  private readonly waiting: Property[] = [];
  private hasNodeMoved = false;
  private spelledDate?: string;
  private cells: Cell[] = cellsOf(START);
  /** Unknown after a setup that names no side: the first move then tells. */
  private turn: Side | undefined = START.turn;
  private statedTurn?: Side;
  private transcriber?: Transcriber;
  private isGgf = false;
  private readonly details = new Map<string, string>();
  private readonly occasion: Record<string, string> = {};
  private forfeit?: Forfeit;
  private timeControl?: TimeControl;
  /** Of the main line's placements. GGF leaves out a time of 0. */
  private readonly times: (number | undefined)[] = [];
  /** These explain every other problem, so they come first. */
  private otherGame?: Problem;
  private otherRules?: Problem;
  private badSetup?: Problem;

  read(item: Property | TreeMark): void {
    if (typeof item === 'string') return this.endNode(item);
    const { name } = item;
    const value = item.value.trim();
    if (name === 'B' || name === 'W') this.move(name === 'B' ? 'black' : 'white', value);
    else if (name === 'CO' && value.startsWith(SPELLED_DATE)) this.spelledDate = value.slice(SPELLED_DATE.length);
    else if (['C', 'CO', 'GC', 'N'].includes(name) || MARKS.has(name)) this.waiting.push({ name, value });
    else if (this.annotator.isInVariation) {
      // A side line cannot be set up, so from here on it is kept as text.
      if (name in SETUP_CELLS) this.annotator.write(`${name}[${value}]`);
    } else if (this.transcriber && (name === 'BO' || (name in SETUP_CELLS && value !== '')))
      this.transcriber.refuse({ kind: 'edited-board', number: this.transcriber.moves.length });
    else if (name === 'AB' || name === 'AW' || name === 'AE') this.setUp(SETUP_CELLS[name], value);
    else if (name === 'PB' || name === 'PW' || name === 'DT')
      this.details.set(DETAILS[name], isKnown(value) ? value : '');
    else if (name === 'GN' || name === 'EV' || name === 'RO' || name === 'AN') this.occasion[OCCASION[name]] = value;
    else if (name === 'PL') this.statedTurn = /^[wo2]/i.test(value) ? 'white' : 'black';
    else if (name === 'RE') this.forfeit = readForfeit(value);
    else if (name === 'TI') this.timeControl = readGgfClock(value);
    else if (name === 'GM') this.otherGame ??= gameProblem(value);
    else if (name === 'SZ') this.otherRules ??= sizeProblem(value);
    else if (name === 'TY') this.otherRules ??= typeProblem(value);
    else if (name === 'BO') this.setBoard(value);
  }

  entry(isWhole: boolean): Entry {
    const problem = this.otherGame ?? this.otherRules ?? (isWhole ? this.badSetup : { kind: 'truncated' });
    this.details.set('date', this.spelledDate ?? readTimestamp(this.details.get('date') ?? ''));
    const details = [...this.details].map(([key, text]) => [key, this.isGgf ? unescapeGgf(text) : text] as const);
    const { forfeit, timeControl } = this;
    const times = this.times.some((ms) => ms !== undefined) ? this.times.map((ms) => ms ?? 0) : undefined;
    const heading = { ...Object.fromEntries(details), note: occasionNote(this.occasion), forfeit, timeControl, times };
    return problem ? refusal(problem, heading) : this.started(START.turn).entry(heading);
  }

  private annotate(): void {
    for (const { name, value } of this.waiting.splice(0)) {
      const text = tidyText(this.isGgf ? unescapeGgf(value) : value);
      const marks = MARKS.get(name);
      if (marks) this.annotator.mark(marks[Number(value === '2')]);
      else if (name === 'GC' || (name === 'CO' && !this.transcriber)) this.annotator.note(text);
      else this.annotator.comment(text);
    }
  }

  private endNode(mark: TreeMark): void {
    this.annotate();
    this.hasNodeMoved = false;
    if (mark === ')') this.sequences.pop();
    if (mark !== '(') return;
    const above = this.sequences.at(-1);
    if (above?.fork) {
      this.annotator.branch(above.fork);
      this.lastSide = above.lastSide;
    } else if (above) Object.assign(above, { fork: this.annotator.place, lastSide: this.lastSide });
    this.sequences.push({});
  }

  private started(firstMover: Side): Transcriber {
    return (this.transcriber ??= new Transcriber(
      makePosition(this.cells, this.statedTurn ?? this.turn ?? firstMover),
      this.annotator,
    ));
  }

  private move(side: Side, value: string): void {
    // GGF has all its moves in one node.
    if (this.isGgf || this.hasNodeMoved) this.annotate();
    this.hasNodeMoved = true;
    const transcriber = this.started(side);
    // In a side line, only a pass can show that one side moves twice.
    if (side === this.lastSide && this.annotator.isInVariation) transcriber.write(PASS);
    this.lastSide = side;
    const [point, , time] = value.replace(/\s/g, '').split('/');
    const move = WRITTEN_PASS.test(point) ? PASS : (parsePoint(point) ?? point);
    transcriber.write(move, side);
    if (move !== PASS && !this.annotator.isInVariation && this.times.length < MAX_WRITTEN_MOVES)
      this.times.push(parseDuration(time));
  }

  /** Discs are set on top of the standard start, so a handicap need name only its corners. */
  private setUp(cell: Cell, points: string): void {
    if (points === '') return;
    const squares = parsePoints(points);
    if (!squares) this.badSetup ??= { kind: 'damaged-board' };
    for (const square of squares ?? []) this.cells[square] = cell;
    this.turn = undefined;
  }

  private setBoard(value: string): void {
    const board = readGgfBoard(value);
    this.isGgf = true;
    if ('kind' in board) this.badSetup ??= board;
    else [this.cells, this.statedTurn] = [cellsOf(board), board.turn];
  }
}

/** Reads the game that starts at the cursor. */
export function* readTreeGame(cursor: Cursor): Generator<undefined, Entry> {
  const game = new TreeGame();
  return game.entry(yield* walkTree(cursor, (item) => game.read(item)));
}
