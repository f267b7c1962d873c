import type { Reason } from '../coach/reasons.ts';
import { squareName } from '../rules/square.ts';
import { counted, type Message } from './message.ts';

const COUNTED = {
  win: 'Counted out to the very end, it wins, and no move wins by more.',
  draw: 'Counted out to the very end, it holds the draw.',
  loss: 'Counted out to the end, every move loses to perfect play, and none loses by less.',
};

function explain(reason: Reason, other: string): string {
  switch (reason.kind) {
    case 'only-move':
      return 'It is your only move.';
    case 'wins-at-once':
      return 'It ends the game, and you win.';
    case 'corner':
      return 'It takes a corner, and a corner can never be flipped.';
    case 'forces-pass':
      return `${other} will have no move, so you play again.`;
    case 'counted':
      return COUNTED[reason.outcome];
    case 'wins-corner':
      return `Whatever ${other} replies, you can take the corner ${squareName(reason.corner)} next.`;
    case 'safe-edge':
      return 'It is a safe spot on the edge: that disc can never be flipped.';
    case 'keeps-corners':
      return `Most other moves let ${other} take a corner, and this one does not.`;
    case 'few-replies':
      return `It leaves ${other} fewer choices than most other moves do: ${counted(reason.count, 'move')}.`;
    case 'avoids-neighbours':
      return 'It keeps away from the squares next to an empty corner, unlike most of your moves.';
    case 'quiet':
      return 'It is a quiet move: it flips only discs that are buried inside.';
    case 'opens-nothing':
      return `It opens no new square for ${other} to play on.`;
    case 'keeps-options':
      return `It keeps your options open: whatever ${other} does, you have at least ${counted(reason.count, 'move')}.`;
    case 'tucked-in':
      return `It keeps your discs tucked in: fewer of them touch an empty square than after most other moves.`;
    case 'none':
      return reason.isTied
        ? 'Counted out to the end, no move is better, though it is not the only best one.'
        : 'There is no simple reason this time. It just came out best when looking ahead.';
  }
}

export const hintText = {
  explain,
  seeking: { lead: 'Looking for a good move…' } satisfies Message,
  /** `other` is the name of the opponent. */
  hint: (square: string, reason: Reason, other: string): Message => ({
    lead: `Try ${square}.`,
    rest: explain(reason, other),
  }),
};
