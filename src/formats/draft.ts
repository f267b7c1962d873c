import { withoutBlanks } from '../game/kept-record.ts';
import { fitPlay } from '../game/play-details.ts';
import type { GameRecord } from '../game/record.ts';
import { isLegal, play, settle, type Position } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { attach } from './attach.ts';
import { realign } from './realign.ts';
import type { GameDraft, Problem, WrittenMove } from './record.ts';
import { transcribe } from './transcriber.ts';
import { writtenLines } from './written-lines.ts';

/** Plays the moves up to the first that is not legal. */
export function legalPart(start: Position, written: readonly WrittenMove[]): { moves: Square[]; end: Position } {
  const moves: Square[] = [];
  let end = settle(start);
  for (const move of written) {
    if (typeof move === 'string' || !isLegal(end, move)) break;
    moves.push(move);
    end = play(end, move);
  }
  return { moves, end };
}

export function findProblem({ start, moves, lacksTurn }: GameDraft): Problem | undefined {
  if (lacksTurn) return { kind: 'no-turn' };
  const entry = transcribe(start, moves);
  return 'problem' in entry ? entry.problem : undefined;
}

/** The game up to its first bad move, with all its comments and variations. Those beyond that move stay as text. */
export function draftToRecord(draft: GameDraft): GameRecord {
  const { start, black, white, date, note, given = 0, annotations } = draft;
  const { moves } = legalPart(start, draft.moves);
  return {
    start,
    moves,
    ...withoutBlanks({ black, white, date, note, given: Math.min(given, moves.length) || undefined }),
    ...withoutBlanks(fitPlay(draft, { start, moves })),
    ...(annotations && attach(start, realign(annotations, draft.moves))),
  };
}

/** A record that was read whole, for the player to change. */
export function recordToDraft({ sideLines, comments, ...game }: GameRecord): GameDraft {
  const annotations = writtenLines({ ...game, sideLines, comments });
  return { ...game, doubts: [], ...((sideLines ?? comments) && { annotations }) };
}

/** Puts doubtful squares back into the game, or takes them out of it. */
export function toggleDoubt(draft: GameDraft, index: number): GameDraft {
  const { at, moves, isRead } = draft.doubts[index];
  const shift = isRead ? -moves.length : moves.length;
  return {
    ...draft,
    moves: [...draft.moves.slice(0, at), ...(isRead ? [] : moves), ...draft.moves.slice(isRead ? at - shift : at)],
    doubts: draft.doubts.map((doubt, other) =>
      other === index ? { ...doubt, isRead: !isRead } : other > index ? { ...doubt, at: doubt.at + shift } : doubt,
    ),
  };
}
