import type { Fault } from '../coach/faults.ts';
import type { Difficulty } from '../game/puzzles.ts';
import type { Side } from '../rules/position.ts';
import { squareName } from '../rules/square.ts';
import { commonText } from './common.ts';
import { counted, type Message } from './message.ts';
import { studyText } from './review.ts';

export const exerciseText = {
  tryAgain: 'Try again',
  skip: 'Skip',
  next: 'Next',
  finish: 'Finish',
  answer: 'Answer',
  solution: 'Solution',
  checking: { lead: 'Let’s see…' } satisfies Message,
  ringed: 'ringed',
  count: (title: string, number: number, total: number): string => `${number}/${total} · ${title}`,
};

/** What is wrong with a try, as far as it can be said without giving the answer away. */
function clue(fault: Fault): string {
  if (fault.kind === 'gave-corner') return `It gives up the corner ${squareName(fault.corner)}.`;
  if (fault.kind === 'beside-corner') return `It is next to the empty corner ${squareName(fault.corner)}.`;
  return 'There is something better.';
}

export const retryText = {
  title: 'Try again',
  drillsTitle: 'From your games',
  pose: (side: Side, played: string, slippedWin: boolean): Message => ({
    lead: `Find ${slippedWin ? 'the win' : 'a better move'} for ${commonText.sides[side]}.`,
    rest: `In the game, ${commonText.sides[side]} played ${played}.`,
  }),
  playedInGame: 'played in the game',
  best: (square: string, why: string): Message => ({ lead: `Yes, ${square} is best.`, rest: why }),
  goodEnough: (square: string, best: string): Message => ({
    lead: `Yes, ${square} works.`,
    rest: `Ben’s own choice is ${best}, and yours does the job too.`,
  }),
  wrong: (square: string, lost: number, exact: boolean, fault: Fault): Message => ({
    lead: `${square} costs ${studyText.discs(lost, exact)}.`,
    rest: clue(fault),
  }),
  answer: (square: string, why: string): Message => ({ lead: `The answer is ${square}.`, rest: why }),
};

export const puzzleText = {
  title: 'Puzzles',
  daily: 'Daily puzzle',
  difficulties: { easy: 'Easy', medium: 'Medium', hard: 'Hard' } satisfies Record<Difficulty, string>,
  named: (difficulty: string, number: number): string => `${difficulty} puzzle ${number}`,
  pose: { lead: 'Black to play and win.', rest: 'Only one move wins, and Ben defends perfectly.' } satisfies Message,
  goOnFromBefore: { lead: 'Your move.', rest: 'The win is still there.' } satisfies Message,
  keeps: (square: string): Message => ({ lead: `${square} keeps the win.` }),
  goOn: (replies: readonly string[]): Message => ({
    lead: 'Your move.',
    rest: replies.length > 0 ? `Ben played ${replies.join(' and ')}. Keep the win.` : 'Ben has to pass. Keep the win.',
  }),
  solved: (own: number, other: number, theme?: string): Message => ({
    lead: `Solved! You win ${own}–${other}.`,
    rest: theme && `The theme: ${theme}.`,
  }),
  wrong: (square: string, margin: number, line: readonly string[]): Message => ({
    lead: margin === 0 ? `${square} only draws.` : `${square} loses by ${-margin}.`,
    rest: line.length > 0 ? `Best play goes on: ${line.join(' ')}.` : undefined,
  }),
  hint: (square: string): Message => ({ lead: `Try ${square}.` }),
  themeHint: (hint: string): Message => ({ lead: 'A clue.', rest: hint }),
  solution: (line: readonly string[]): Message => ({
    lead: `${line[0]} wins.`,
    rest: `Best play is ${line.join(' ')}.`,
  }),
  dailyDetail: (isSolved: boolean, streak: number): string =>
    `${isSolved ? 'Solved today.' : 'The same for everybody.'}${streak > 0 ? ` Streak: ${counted(streak, 'day')}.` : ''}`,
  drillsDetail: (due: number, resting: number): string =>
    due > 0
      ? `${counted(due, 'position')} to put right.`
      : resting > 0
        ? `${counted(resting, 'position')} will come back in a few days.`
        : 'Review a game, and your blunders come back here.',
  dailyNote: 'A streak survives one missed day in a week.',
  endgames: 'Play and win',
  endgamesNote: 'Endgames with one winning move.',
  solvedOf: (solved: number, total: number): string => `${solved} of ${total} solved`,
};

export const lessonsText = {
  title: 'Lessons',
  intro: 'Each takes a minute or two, on the real board. The first three teach the rules.',
  right: (text: string): Message => ({ lead: 'Well done.', rest: text }),
  wrong: (text: string): Message => ({ lead: 'Not quite.', rest: text }),
  hint: (goal: string, square: string): Message => ({ lead: goal, rest: `Try ${square}.` }),
  nextLesson: 'Next lesson',
  numbered: (number: number, title: string): string => `${number}. ${title}`,
  steps: (done: number, total: number): string => `${done}/${total}`,
  play: 'Play Ben',
  playNote: 'For a gentle first game, choose Beginner or Match me in Settings.',
};
