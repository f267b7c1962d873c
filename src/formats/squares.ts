import { parseSquare, type Square } from '../rules/square.ts';

/** The squares of a transcript that has nothing between its moves. */
export const squaresIn = (transcript: string): Square[] =>
  (transcript.match(/../g) ?? []).flatMap((name) => parseSquare(name) ?? []);
