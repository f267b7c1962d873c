import { outcome } from '../game/outcome.ts';
import type { GameRecord } from '../game/record.ts';
import { positionKey, START } from '../rules/position.ts';
import { makeBoardString } from './board-string.ts';
import { dottedDate } from './dates.ts';
import { tidyName } from './names.ts';
import { makeMovetext } from './pgn-movetext.ts';
import { escapeTagValue, XOT_MOVES } from './pgn-text.ts';
import { makeTimeControl } from './play-details.ts';

const TERMINATIONS = { time: 'time forfeit', resignation: 'resignation' } as const;

/** Black's figure comes first. A forfeit has no count, so it is a point to none. */
function resultText(record: GameRecord): string {
  if (record.forfeit) return record.forfeit.loser === 'white' ? '1-0' : '0-1';
  const discs = outcome(record)?.discs;
  return discs ? `${discs.black}-${discs.white}` : '*';
}

/** Holds the whole record, so that reading it gives the same one. */
export function makePgn(record: GameRecord): string {
  const { start, given, forfeit, timeControl } = record;
  const result = resultText(record);
  const [black, white, date] = [record.black, record.white, record.date].map((text = '') => tidyName(text));
  const dotted = dottedDate(date);
  const tags = Object.entries({
    Event: '?',
    Date: dotted,
    Black: escapeTagValue(black) || '?',
    White: escapeTagValue(white) || '?',
    Result: result,
    Termination: forfeit && TERMINATIONS[forfeit.reason],
    TimeControl: timeControl && makeTimeControl(timeControl),
    DateText: escapeTagValue(date) === dotted ? '' : escapeTagValue(date),
    Variant: given === XOT_MOVES ? 'xot' : '',
    Dealt: given === XOT_MOVES ? 0 : given,
    // A game with no moves needs its position, or it would be only a heading.
    FEN: positionKey(start) === positionKey(START) && record.moves.length > 0 ? '' : makeBoardString(start),
  }).flatMap(([name, value]) => (value ? [`[${name} "${value}"]`] : []));
  return `${tags.join('\n')}\n\n${makeMovetext(record, result)}\n`;
}
