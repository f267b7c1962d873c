import { parseSquare, type Square } from '../../rules/square.ts';

/** A square, or the text that stands where one should be. */
export type WrittenMove = Square | string;

export type WordToken =
  | {
      kind: 'moves';
      moves: readonly WrittenMove[];
      /** Indexes of the moves that follow a pass. */ passes: readonly number[];
    }
  /** Shaped like a square but off the board, such as `i9`: a slip among moves, a label elsewhere. */
  | { kind: 'near-square'; text: string }
  | { kind: 'word'; text: string };

/** Words that stand between moves without making their line prose. */
const FILLER = /^(black|white|b|w|and|then|plays|passes|move)$/i;
const PIECE = /([a-h][1-8])|(pass|pa|ps)|(_+)|(?:(?![a-h][1-8]).)+/gi;
/** A colour or a move number with no gap after it, as in `Bf5` and `1f5`. */
const PREFIX = /^(?:\d{1,2}|[bw])(?=[a-h][1-8]$)/i;

/** Tells moves, written together or alone, from other words. A filler gives nothing. */
export function readWord(text: string): WordToken | undefined {
  const lone = parseSquare(text);
  if (lone !== undefined) return { kind: 'moves', moves: [lone], passes: [] };
  if (FILLER.test(text)) return undefined;
  const moves: WrittenMove[] = [];
  const passes: number[] = [];
  let squareCount = 0;
  for (const [piece, square, pass, gap] of text.replace(PREFIX, '').matchAll(PIECE)) {
    if (pass) passes.push(moves.length);
    else if (!gap) moves.push(parseSquare(piece) ?? piece);
    if (square) squareCount++;
  }
  if (squareCount === moves.length) return { kind: 'moves', moves, passes };
  // Mostly squares: a transcript with a slip in it, which must be reported.
  if (squareCount >= 2 && 4 * squareCount >= text.length) {
    const [first] = moves;
    const label = typeof first === 'string' && (first.length > 2 || first.endsWith('_')) ? 1 : 0;
    return { kind: 'moves', moves: moves.slice(label), passes: passes.map((index) => index - label) };
  }
  return { kind: /^[a-z]\d{1,2}$/i.test(text) ? 'near-square' : 'word', text };
}
