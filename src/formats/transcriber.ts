import { withoutBlanks } from '../game/kept-record.ts';
import { fitPlay } from '../game/play-details.ts';
import { LONGEST_TEXT, type Heading } from '../game/record.ts';
import { MOST_SIDE_LINES } from '../game/variations.ts';
import type { Position, Side } from '../rules/position.ts';
import { Annotator } from './annotator.ts';
import { attach } from './attach.ts';
import { joinNotes, LONG_TEXT, refusal, tidyNames } from './heading.ts';
import { tidyName } from './names.ts';
import { MAX_WRITTEN_MOVES, MISSING, PASS, type Entry, type Problem, type Step, type WrittenMove } from './record.ts';
import { Recorder } from './recorder.ts';

const MAX_SLIP_LENGTH = 12;
const MENDABLE: readonly Problem['kind'][] = [
  'illegal-move',
  'move-after-end',
  'out-of-turn',
  'illegal-pass',
  'unreadable-move',
  'no-turn',
];

/** A recorder that goes on writing after a bad move, so that the game can be corrected. */
export class Transcriber extends Recorder {
  readonly written: WrittenMove[];

  constructor(
    start: Position,
    readonly annotator: Annotator = new Annotator(),
  ) {
    super(start);
    this.written = annotator.main;
  }

  /** `side` is the colour that the record gives the move, if it gives one. */
  write(move: Step, side?: Side): void {
    if (typeof move === 'object') return this.annotator.take(move);
    this.annotator.write(move);
    if (this.annotator.isInVariation) return;
    if (move === PASS) return this.pass();
    if (this.written.length >= MAX_WRITTEN_MOVES) return;
    if (typeof move === 'string') {
      const text = tidyName(move, MAX_SLIP_LENGTH);
      this.written.push(text);
      return this.refuse({ kind: 'unreadable-move', number: this.written.length, text });
    }
    const wasLegal = !this.problem;
    this.place(move, side);
    const kind = this.problem?.kind;
    // Either way, the side on turn is left without its move.
    if (wasLegal && (kind === 'illegal-pass' || kind === 'out-of-turn')) this.written.push(MISSING);
    this.written.push(move);
  }

  override entry(heading: Heading = {}): Entry {
    const { start, moves, written, problem } = this;
    if (problem && !MENDABLE.includes(problem.kind)) return refusal(problem, heading);
    const annotations = this.annotator.written;
    if (annotations && annotations.length - 1 > MOST_SIDE_LINES) {
      return refusal({ kind: 'many-variations', limit: MOST_SIDE_LINES }, heading);
    }
    const details = withoutBlanks({
      ...tidyNames(heading),
      note: joinNotes([heading.note, ...this.annotator.notes]),
      given: Math.min(heading.given ?? 0, written.length) || undefined,
    });
    const tree = annotations && attach(start, annotations);
    if ([details.note ?? '', ...Object.values(tree?.comments ?? {})].some(({ length }) => length > LONGEST_TEXT)) {
      return refusal(LONG_TEXT, heading);
    }
    if (!problem) {
      return { record: { start, moves, ...details, ...withoutBlanks(fitPlay(heading, { start, moves })), ...tree } };
    }
    const { forfeit, timeControl, times } = heading;
    const play = withoutBlanks({ forfeit, timeControl, times });
    const lack = problem.kind === 'no-turn' && { lacksTurn: true };
    return {
      problem,
      draft: { start, moves: written, doubts: [], ...details, ...play, ...lack, ...(annotations && { annotations }) },
    };
  }
}

export function transcribe(start: Position, moves: readonly Step[], heading?: Heading): Entry {
  const game = new Transcriber(start);
  for (const move of moves) game.write(move);
  return game.entry(heading);
}
