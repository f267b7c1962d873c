import type { Verdict } from '../../coach/findable.ts';
import type { Position } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import type { Searcher } from '../../worker/protocol.ts';
import { unlessAborted } from '../../screen/mode.ts';

/** Reviews one move alone. With `against`, that move is taken for the best, so an earlier verdict stands. */
export async function evaluateMove(
  searcher: Searcher,
  move: { readonly before: Position; readonly square: Square; readonly against?: Square; readonly strength?: number },
  signal: AbortSignal,
): Promise<Verdict> {
  const { before, square, against, strength } = move;
  const asked = searcher.review({ moves: [{ before, square, against }] }, signal, () => {});
  return { ...(await unlessAborted(signal, asked))[0], ...(strength !== undefined && { strength }) };
}
