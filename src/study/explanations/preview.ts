// A line on the board in the game's place, and the words that go with it.
import { findDelay, highlightsAt, type Aspect, type Explanation } from '../../coach/explanation.ts';
import type { Turn } from '../../game/line.ts';
import { plain, type Phrase } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import { discCounts, isOver, opposite, type Position, type Side } from '../../rules/position.ts';
import { isCorner } from '../../rules/square.ts';
import type { BoardView, Mark, Message } from '../../ui/views.ts';
import { presentBoard } from '../../views/board-views.ts';
import { mention } from '../../views/words.ts';
import { phrase, t } from '../../i18n/messages/preview.ts';
import type { PlayOut } from './play-out.ts';
import { chooseVoice, type Voice } from './sentences.ts';
import { figureFor } from './views.ts';

/** The banner tells of this many moves, the newest last. */
const MOVES_TOLD = 2;

const byColours = ({ explanation }: PlayOut): Voice => chooseVoice(explanation.position.turn);

const nameSide = ({ explanation }: PlayOut, voice: Voice, side: Side): { who: Voice['mover']; name: string } =>
  side === explanation.position.turn
    ? { who: voice.mover, name: voice.moverName }
    : { who: voice.other, name: voice.otherName };

const forcesPass = ({ side, after }: Turn): boolean => after.turn === side && !isOver(after);

/** Who plays where, and the pass or the end of the game that follows. */
function sayTurn(line: PlayOut, voice: Voice, turn: Turn): Phrase {
  const { side, square, after } = turn;
  const discs = discCounts(after);
  const delay = findDelay(line.explanation, line.name);
  const isDelay = delay?.index === line.turns.indexOf(turn);
  return sentences(
    isDelay && phrase('waits', { ...nameSide(line, voice, side), corner: mention(delay.corner) }),
    phrase(isCorner(square) ? 'takesCorner' : 'plays', { ...nameSide(line, voice, side), square: mention(square) }),
    forcesPass(turn) && t('passes', nameSide(line, voice, opposite(side))),
    isOver(after) && t('ends', discs),
  );
}

/** The label of a still board that has the other side's reply on it, which nobody has played. */
export function labelReply(explanation: Explanation, aspect: Aspect, voice: Voice): string | undefined {
  const reply = figureFor(explanation, aspect).moves.at(1);
  return reply === undefined
    ? undefined
    : t('label', { who: voice.other, name: voice.otherName, square: mention(reply) });
}

/** The board at the line's step. Without a `voice`, the sides go by their colours. */
export function previewBoard(line: PlayOut, voice = byColours(line)): { position: Position; board: BoardView } {
  const turns = line.turns.slice(0, line.step);
  const newest = turns.at(-1)!;
  const position = newest.after;
  const numbers = turns.map(({ square, side }, index): Mark => {
    const number = index + 1;
    const spoken = t('mark.number', { number, ...nameSide(line, voice, side) });
    return { kind: 'number', square, side, text: String(number), spoken };
  });
  const flipped = newest.flips.map((square): Mark => ({ kind: 'flipped', square, spoken: t('mark.flipped') }));
  const concerned = [...new Set(highlightsAt(line.explanation, line.name, line.step))].map((square): Mark => ({
    kind: 'danger',
    square,
    spoken: t('mark.concerned'),
  }));
  const move = { ...nameSide(line, voice, newest.side), square: mention(newest.square) };
  const preview = t('label', move);
  const marks = [...flipped, ...concerned, ...numbers];
  return { position, board: presentBoard(position, false, { last: newest.square, marks, preview, coordinates: true }) };
}

/** For the banner: how far the line has got, and its newest moves. */
export function previewMessage(line: PlayOut, voice = byColours(line)): Message {
  const { step, length, turns } = line;
  const told = turns.slice(Math.max(0, step - MOVES_TOLD), step);
  return { lead: t('place', { step, length }), rest: sentences(...told.map((turn) => sayTurn(line, voice, turn))) };
}

/** For a screen reader: the whole line at once while it plays by itself, and then each move that is stepped to. */
export function sayPreview(line: PlayOut, voice = byColours(line)): string {
  const { step, length, turns, isStepped, point } = line;
  const told = isStepped ? [turns[step - 1]] : turns.slice(0, point);
  const lead = isStepped ? t('place', { step, length }) : t('notTheGame');
  return plain(sentences(lead, ...told.map((turn) => sayTurn(line, voice, turn))));
}
