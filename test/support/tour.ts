import { midgamePuzzles } from '../../src/coach/midgame-puzzles.ts';
import { LESSON_IDS } from '../../src/learning/lessons.ts';
import { WHOLE_GAME, WIPE_OUT } from './games.ts';

/** The screens that are checked in every language. A test in Node makes sure that no route is missing. */
export const TOUR = [
  'games',
  'record',
  'help',
  'backup',
  'import',
  'enter?moves=f5+d6+c9+d3',
  'setup',
  `keep/${WIPE_OUT}`,
  'learn',
  'learn/counting',
  'lessons',
  ...LESSON_IDS.map((id) => `lesson/${id}`),
  'puzzles',
  'puzzles/wedges',
  'puzzle/daily',
  'today',
  'counting/1-1',
  'counting/7-1?help=answer',
  'finish',
  'puzzle/next?topic=corners&chapter=corners',
  'drills',
  `midgame/${midgamePuzzles()[0].id}`,
  `retry/${WIPE_OUT}?moves=7`,
  `review/${WIPE_OUT}?you=white&at=7`,
  'mistakes/fewer-discs',
  'openings/f5d6c3',
  'openings-list',
  'openings-drill/f5d6?side=black',
  'friend/f5',
  'linked?side=white',
  'practice/f5d6',
  `analysis/${WHOLE_GAME}?at=54`,
];
