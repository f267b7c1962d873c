import type { Turn } from '../../../game/line.ts';
import { phrase, t } from '../../../i18n/messages/endgame.ts';
import type { Phrase } from '../../../i18n/phrase.ts';
import { sentences } from '../../../i18n/sentences.ts';
import { discCount } from '../../../rules/position.ts';
import { mention } from '../../../views/words.ts';

/** No line breaks within a sum. Beside a square, which is a button, that takes a word joiner. */
const unbroken = (sum: Phrase): Phrase =>
  [sum]
    .flat()
    .flatMap((part) => (typeof part === 'object' ? [part, '\u2060'] : String(part).replaceAll(' ', '\u00a0')));

const sayTurn = ({ side, square, before, after }: Turn): Phrase => {
  const total = discCount(after, 'black');
  const change = Math.abs(total - discCount(before, 'black'));
  return unbroken(phrase(side === 'black' ? 'tally.gain' : 'tally.loss', { square: mention(square), change, total }));
};

/** The count as club players keep it: their own discs alone, up with each move and down with each reply. */
export function sayTally(turns: readonly Turn[]): Phrase {
  const steps = turns
    .flatMap((turn, index) => [
      ...(turn.side === turns[index - 1]?.side ? [t('tally.pass', { side: turn.side })] : []),
      sayTurn(turn),
    ])
    .reduce((first, second) => phrase('tally.then', { first, second }));
  return sentences(t('tally.start', { discs: discCount(turns[0].before, 'black') }), phrase('tally.steps', { steps }));
}
