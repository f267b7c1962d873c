import type { LessonId } from '../game/lessons.ts';
import type { Theme } from '../game/puzzles.ts';

export interface StepText {
  readonly goal: string;
  readonly explain: string;
  readonly right: string;
  /** `square` is the wrong move's name, such as `D3`. */
  readonly wrong: (square: string) => string;
}

export interface LessonText {
  readonly title: string;
  readonly summary: string;
  readonly steps: readonly StepText[];
}

/** The facts behind these sentences are listed in `src/game/lesson-data`, phrase by phrase. */
export const lessonText: Readonly<Record<LessonId, LessonText>> = {
  outflanking: {
    title: 'Trapping discs',
    summary: 'How to make a move and flip discs',
    steps: [
      {
        goal: 'Flip the ringed disc.',
        explain:
          'Place a disc so that a white disc lies between it and one of yours, in a straight line. That is called outflanking.',
        right:
          'The white disc was trapped between two of yours, so it turned black. Every move must flip at least one disc.',
        wrong: (square) =>
          `${square} is a legal move, but it traps the other white disc. Try the far side of the ringed one.`,
      },
      {
        goal: 'Flip three discs at once.',
        explain: 'You can trap a whole line of white discs, as long as there is no gap in it.',
        right: 'All three lay between your new disc and your old one, so all three flipped.',
        wrong: (square) =>
          `${square} flips fewer than three. Find your disc at one end of the ringed line, and play at the other end.`,
      },
      {
        goal: 'Flip along a diagonal.',
        explain:
          'Lines run across, up and down, and also at a slant. Start from your ringed disc and follow the slant.',
        right: 'Two discs flipped along the diagonal. From any square there are up to eight directions to look in.',
        wrong: (square) => `${square} flips along a row or a column. Look for white discs in a slanting line.`,
      },
    ],
  },
  directions: {
    title: 'Several directions',
    summary: 'One move can flip more than one line',
    steps: [
      {
        goal: 'Flip in two directions at once.',
        explain: 'Your new disc flips every line that it traps. Find the square that traps both ringed discs.',
        right: 'One disc, two lines. You never choose between lines: all of them flip.',
        wrong: (square) => `${square} traps only one line. Look for a square that touches both ringed discs.`,
      },
      {
        goal: 'Flip in three directions at once.',
        explain: 'From each square you can play, look across, up and down, and along both diagonals.',
        right: 'Three lines flipped: one across, one down and one diagonal.',
        wrong: (square) => `${square} traps fewer than three lines. Each line needs one of your discs at its far end.`,
      },
      {
        goal: 'Flip the ringed disc.',
        explain: 'Only lines that start at your new disc flip. The discs that you flip do not go on to flip others.',
        right: 'Yes: the ringed disc was in line with the disc that you placed. There are no chain reactions.',
        wrong: (square) =>
          square === 'C4'
            ? `${square} does not trap the ringed disc. Find a line from one of your discs, through it, to an empty square.`
            : `After ${square} the ringed disc sits between two of yours, but stays white. Your new disc did not trap it.`,
      },
    ],
  },
  passing: {
    title: 'Passing and the end',
    summary: 'When nobody can move, the most discs win',
    steps: [
      {
        goal: 'Leave White with no move.',
        explain:
          'A player who cannot flip anything must pass. White’s only move is the ringed corner. Take away the disc it needs.',
        right: 'White has to pass, so you move again, and take a corner.',
        wrong: (square) =>
          `After ${square}, White can still play H1. Follow the diagonal from there to find the white disc at its end.`,
      },
      {
        goal: 'Make sure you get the next turn.',
        explain:
          'If you have no move, you must pass too. If you have one, you must play. Here you have two to choose from.',
        right: 'Whatever White answers, you still have a move.',
        wrong: (square) =>
          `After ${square}, White plays A6 and you have nothing to flip. You pass, and White moves again.`,
      },
      {
        goal: 'End the game with one move.',
        explain:
          'The game ends when neither player can move, even if some squares are still empty. Whoever has more discs wins.',
        right: 'Nobody can play in the last two squares, so the game is over. You have more discs, and you win.',
        wrong: (square) => `After ${square}, White can play H8, so the game goes on.`,
      },
    ],
  },
  corners: {
    title: 'Corners',
    summary: 'The four best squares on the board',
    steps: [
      {
        goal: 'Take a corner.',
        explain: 'No line can pass through a corner, so a disc there can never be trapped.',
        right: 'That disc is yours for the rest of the game.',
        wrong: (square) => `A disc on ${square} can be flipped straight back. A disc in a corner cannot.`,
      },
      {
        goal: 'Find the corner you can take.',
        explain: 'A corner can be reached from far away. Check the long diagonals on every turn.',
        right: 'You reached it along the diagonal, and it can never be flipped.',
        wrong: (square) => `${square} is not a corner. Follow the long diagonal from your disc near the middle.`,
      },
      {
        goal: 'Keep White out of the corner.',
        explain: 'White is about to take A1. That needs a white disc at the far end of the diagonal. Can you flip it?',
        right: 'The diagonal has no white disc left, so White cannot take the corner now.',
        wrong: (square) => `${square} leaves a white disc on the diagonal, and White takes A1.`,
      },
    ],
  },
  'beside-corners': {
    title: 'Next to a corner',
    summary: 'The squares that give corners away',
    steps: [
      {
        goal: 'Move without giving up a corner.',
        explain:
          'The ringed squares lie diagonally next to empty corners. A disc there is often a stepping stone for White.',
        right: 'Good. You stayed away from the corners, and White cannot reach one.',
        wrong: (square) => `White traps your disc on ${square} and takes the corner behind it.`,
      },
      {
        goal: 'Take an edge, but give up no corner.',
        explain:
          'The edge squares beside an empty corner are risky too. Look for white discs further along the same edge.',
        right: 'You are on the edge, away from the corner, and White cannot reach it.',
        wrong: (square) =>
          square === 'G7'
            ? `${square} is not on the edge, and it is next to an empty corner. Look along the bottom row.`
            : `White traps your disc on ${square} along the edge, and takes H8.`,
      },
      {
        goal: 'Make sure of a corner.',
        explain:
          'White has a disc next to an empty corner. Get a disc on that diagonal, where White cannot flip it back.',
        right: 'Whatever White does, you can take the corner next, over the stepping stone.',
        wrong: (square) =>
          `After ${square}, White flips your disc on the diagonal straight back, and the corner is out of reach.`,
      },
    ],
  },
  'safe-discs': {
    title: 'Safe discs and edges',
    summary: 'Build discs that can never be flipped',
    steps: [
      {
        goal: 'Place a disc that can never be flipped.',
        explain:
          'Your corner is safe for good. So is any disc joined to it along an edge by an unbroken line of yours.',
        right: 'Now you have two safe discs. Once a corner is yours, the edge squares beside it are safe to take.',
        wrong: (square) => `White flips ${square} straight back. Build out from your corner instead.`,
      },
      {
        goal: 'Make seven safe discs.',
        explain: 'Your corner can trap a whole line of white discs along the edge.',
        right: 'Seven discs in a row from your corner, and all of them will count at the end.',
        wrong: (square) => `${square} leaves the top edge as it was, and White flips your new disc straight back.`,
      },
      {
        goal: 'Find an edge White cannot take back.',
        explain: 'Without a corner, edge discs can still be trapped along the edge. Watch for white discs beside them.',
        right: 'No white disc is left on that edge, so White cannot flip your disc now.',
        wrong: (square) =>
          `${square} leaves a white disc on the same edge, and White uses it to flip yours straight back.`,
      },
    ],
  },
  'fewer-discs': {
    title: 'Fewer can be better',
    summary: 'Why flipping the most is often a mistake',
    steps: [
      {
        goal: 'Flip as few discs as you can.',
        explain: 'Only the final count matters. Until then, each disc of yours is something for White to trap.',
        right: 'You flipped one disc, and White has only two moves to choose from.',
        wrong: (square) => `${square} flips several discs, and gives White five or more moves to choose from.`,
      },
      {
        goal: 'Leave White just one move.',
        explain:
          'You have 6 discs to White’s 18, but White is short of moves. A small flip in the right place keeps it that way.',
        right: 'White has to play B1, and you take the corner. A player with few moves must soon play a bad one.',
        wrong: (square) => `${square} leaves White four or more moves. Look for a small flip that opens nothing new.`,
      },
      {
        goal: 'Win from far behind.',
        explain: 'You trail 13 to 46, but a lead can vanish in a few moves. Do not just grab the most discs.',
        right: 'You flipped just one disc, and the big flips came later. You win 33 to 31.',
        wrong: (square) => `${square} flips five discs, but White takes the corner beside it. You lose 16 to 48.`,
      },
    ],
  },
  'quiet-moves': {
    title: 'Quiet moves and walls',
    summary: 'Give White nothing new to play',
    steps: [
      {
        goal: 'Flip only an inside disc.',
        explain:
          'An inside disc has no empty square around it once you have moved. Flipping only those is called a quiet move.',
        right: 'The disc you flipped is closed in on all sides, and White has no new moves.',
        wrong: (square) =>
          `${square} flips a disc that touches an empty square. That opens new moves, and White plays one.`,
      },
      {
        goal: 'Leave White’s wall standing.',
        explain:
          'The ringed discs form a wall. White cannot play to the left of it, because you have nothing there to trap.',
        right: 'The wall stands, so the left side stays closed to White. You can use those squares later.',
        wrong: (square) => `${square} breaks through the wall, and now White can play on the left side too.`,
      },
      {
        goal: 'Give White no new moves.',
        explain: 'Look for a quiet move: fill a hole among the discs, and leave the white discs on the outside alone.',
        right: 'A quiet move. White had six moves and now has four.',
        wrong: (square) => `${square} flips an outside disc, and White plays on a square that was closed before.`,
      },
    ],
  },
  'last-move': {
    title: 'The last move in a gap',
    summary: 'Odd and even in the endgame',
    steps: [
      {
        goal: 'Get the last move in both gaps.',
        explain:
          'Late in the game the empty squares form gaps. In a gap of two, whoever goes second often keeps the discs.',
        right: 'You took the single square, so White had to open the pair and you closed it. You win 35 to 29.',
        wrong: (square) => `${square} opens the pair, and White gets the last move there. You lose 29 to 35.`,
      },
      {
        goal: 'Play in the odd gap.',
        explain:
          'One gap has three squares and one has two. Go first in an odd gap and you can usually go last there too.',
        right: 'You, White, you: the last move in both gaps was yours. You win 35 to 29.',
        wrong: (square) => `${square} opens the even gap, and White closes it with a corner. You lose 27 to 37.`,
      },
      {
        goal: 'Count the gaps, and win.',
        explain: 'There are two gaps. Take the odd one, and leave White to open the even one.',
        right: 'White had to open the gap of four, and you had the last move in both. You win 35 to 29.',
        wrong: (square) =>
          `${square} opens the gap of four. White takes the single square that could have been yours, and you lose.`,
      },
    ],
  },
  counting: {
    title: 'Counting it out',
    summary: 'Work out the last moves before you play',
    steps: [
      {
        goal: 'Count both moves, and win.',
        explain:
          'It is 31 to 31. For each of your two moves, add the discs you gain, then take off those White flips back.',
        right: 'You placed one and flipped 3, and White flipped only 1 back. You win 34 to 30.',
        wrong: (square) => `${square} flips 4, but then White flips 5. You lose 31 to 33.`,
      },
      {
        goal: 'Look further ahead, and win.',
        explain:
          'Four squares are left, and you have two moves. For each, ask where White can answer, and who plays the rest.',
        right: 'White’s only answer is G1. The win is still there, and you get to finish it next.',
        wrong: (square) => `After ${square}, White plays G2 and gets the corner as well. You lose 30 to 34.`,
      },
      {
        goal: 'Choose the order that wins.',
        explain:
          'White cannot move, so both squares are yours. The order still matters: one move can set up the other.',
        right: 'The corner flipped G2, which let G7 flip a column too. You win 34 to 30.',
        wrong: (square) =>
          `Played first, ${square} flips only the diagonal. You get both squares, but you lose 30 to 34.`,
      },
    ],
  },
};

export const themeText: Readonly<Record<Theme, { readonly name: string; readonly hint: string }>> = {
  'force-pass': { name: 'Make Ben pass', hint: 'Look for a move that leaves Ben with no reply.' },
  'give-corner': { name: 'Offer a corner', hint: 'The winning move lets Ben take a corner. You can afford it.' },
  'odd-region': { name: 'The odd gap', hint: 'Count the empty squares in each gap, and play in the odd one.' },
  'leave-corner': { name: 'Not the corner', hint: 'You can take a corner, but the win starts somewhere else.' },
  'fewest-flips': { name: 'Less is more', hint: 'Flip as few discs as you can.' },
};
