import { perft as countLines } from '../../rules/perft.ts';
import { START } from '../../rules/position.ts';
import { parseInteger, type Command } from '../command.ts';

/** Fourteen plies already take about half an hour. */
const MAX_PLIES = 14;

export const perft: Command = {
  summary: 'Counts the positions N plies from the start',
  operands: ['N'],
  details: `A pass uses a ply, and a game that ends sooner counts once. N goes up to ${MAX_PLIES}.`,
  run: ({ operands }) => console.log(String(countLines(START, parseInteger(operands[0], 'N', 0, MAX_PLIES)))),
};
