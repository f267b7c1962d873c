import { midgamePuzzles } from '../../src/coach/midgame-puzzles.ts';
import { makeLink } from '../../src/features/friend/letter.ts';
import { START } from '../../src/rules/position.ts';
import { squaresOf } from './plain.ts';

const LETTER = makeLink({ game: 'visit', to: 'white', line: { start: START, moves: squaresOf('f5') } });

/** An address for every route but those of the game itself, which the random runs leave and return to. */
export const SCREENS = [
  'practice/f5?side=white',
  'learn',
  'lessons',
  'lesson/corners',
  'puzzles',
  'puzzle/daily',
  'today',
  'openings/f5d6',
  'openings-list?name=tiger',
  'openings-drill/f5d6?side=black',
  'repertoire',
  'repertoire-drill/f5d6?side=black',
  'games',
  'record',
  'analysis',
  'setup/f5',
  'review/f5d6c3d3c4',
  'retry/f5d6c3?moves=1.2',
  'guess/f5d6c3d3c4?side=both',
  'drills',
  'counting/4-1',
  'finish',
  'mistakes/corners',
  `midgame/${midgamePuzzles()[0].id}`,
  'import',
  'keep/f5d6c3',
  LETTER.slice('#/'.length),
  'linked?side=black',
  'enter?moves=f5+d6+c9',
  'backup',
  'install',
  'help',
];
