import type { Problem } from '../formats/record.ts';
import type { Side } from '../rules/position.ts';
import { squareName } from '../rules/square.ts';

const SIDE_NAMES: Readonly<Record<Side, string>> = { black: 'Black', white: 'White' };

/** Quotes from the record are part of the sentence, so it must be shown as text and never as markup. */
export function describeProblem(problem: Problem): string {
  switch (problem.kind) {
    case 'illegal-move':
      return `Move ${problem.number}, ${squareName(problem.square)}, is not a legal move.`;
    case 'move-after-end':
      return `Move ${problem.number}, ${squareName(problem.square)}, comes after the end of the game.`;
    case 'out-of-turn':
      return `Move ${problem.number}, ${squareName(problem.square)}, is played by ${SIDE_NAMES[problem.side]} out of turn.`;
    case 'illegal-pass':
      return `${SIDE_NAMES[problem.side]} passes at move ${problem.number}, but has a legal move.`;
    case 'unreadable-move':
      return `Move ${problem.number}, "${problem.text}", is not a square from A1 to H8.`;
    case 'board-size':
      return `This game is played on the ${problem.columns}x${problem.rows} board. Only 8x8 games can be read.`;
    case 'variant':
      return `This is a game of "${problem.name}". Only standard Reversi can be read.`;
    case 'damaged-board':
      return 'The position cannot be read. A board needs 64 cells (X, O or -) and the side to move (X or O).';
    case 'edited-board':
      return `The record sets up discs after move ${problem.number}. Only the start can be set up.`;
    case 'damaged-link':
      return 'The link is damaged or incomplete. Ask for it to be sent again.';
    case 'truncated':
      return 'The record is cut off before its end.';
    case 'too-large':
      return `This is too large to read. The limit is ${problem.limit / 2 ** 20} MB.`;
    case 'not-text':
      return 'This file is neither text nor a WTHOR database. Save it as plain text in UTF-8.';
    case 'no-moves':
      return 'This game has a heading but no moves.';
    case 'nothing-found':
      return 'No game or position was found. Give moves such as f5d6c3, a board, or a PGN, GGF, SGF or WTHOR file.';
  }
}
