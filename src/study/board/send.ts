import { makeBoardString } from '../../formats/board-string.ts';
import { alongLine, isAnnotated, type GameRecord } from '../../game/record.ts';
import { makeTranscript } from '../../formats/transcript.ts';
import { positionKey, START } from '../../rules/position.ts';
import { gameFile, WRITERS } from '../../sharing/game-files.ts';
import { scoreSheet } from '../../sharing/score-sheet.ts';
import type { SaveOutcome, Sharing } from '../../screen/ports.ts';
import { parseRoute } from '../../screen/routes.ts';
import type { SendIntent } from './intents.ts';

type Delivery =
  | { kind: 'file'; outcome: SaveOutcome; name: string }
  | { kind: 'copied' | 'link-copied' | 'link-shared' }
  | { kind: 'failed'; text: string };

/** `leftOut` is set if the record has more than this way can take. */
export type Sent = Delivery & { readonly leftOut?: 'words' | 'words-and-lines' };

/** The moves alone would mean nothing from another start. */
function textOf(record: GameRecord): string {
  const isUsual = positionKey(record.start) === positionKey(START) && record.moves.length > 0;
  return [isUsual ? '' : makeBoardString(record.start), makeTranscript(record)].filter(Boolean).join(' ');
}

async function send(
  sharing: Sharing,
  { way, record, moves, address, heading }: SendIntent,
): Promise<Delivery | undefined> {
  const shown = alongLine(record, moves);
  if (way === 'copy') {
    const text = textOf(shown);
    return (await sharing.copy(text)) === 'copied' ? { kind: 'copied' } : { kind: 'failed', text };
  }
  if (way === 'share') {
    const outcome = await sharing.share(address);
    if (outcome === 'failed') return { kind: 'failed', text: sharing.linkTo(address) };
    return outcome === 'cancelled' ? undefined : { kind: outcome === 'copied' ? 'link-copied' : 'link-shared' };
  }
  const file =
    way === 'picture'
      ? await scoreSheet(shown, heading)
      : gameFile(way, [WRITERS[way](way === 'pgn' ? record : shown)]);
  return { kind: 'file', outcome: await sharing.save(file), name: file.name };
}

function leftOutBy({ way, record, address }: SendIntent): Sent['leftOut'] {
  const hasLines = way === 'share' && parseRoute(address).query.also !== undefined;
  if (way === 'pgn' || !isAnnotated(hasLines ? { ...record, sideLines: undefined } : record)) return undefined;
  return hasLines ? 'words' : 'words-and-lines';
}

/** Sends a game out of the app, and says what became of it. */
export async function sendGame(sharing: Sharing, intent: SendIntent): Promise<Sent | undefined> {
  const delivery = await send(sharing, intent);
  return delivery && { ...delivery, leftOut: leftOutBy(intent) };
}
