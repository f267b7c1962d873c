// Web addresses that hold a game: our own links, and other sites'.
import { parseSquare } from '../rules/square.ts';
import { parseBoardString } from './board-string.ts';
import type { Cursor } from './cursor.ts';
import { readLinkCode } from './link.ts';
import { parsePlayTags } from './play-details.ts';
import type { Entry, Part, Start } from './record.ts';
import { Transcriber } from './transcriber.ts';

const OWN_LINK = /#\/(?:review|analysis)\/([-\w]{0,512})(\?[^\s"<>]*)?/y;
const ADDRESS =
  /(?:https?:\/\/|www\.|(?:\w{2}\.)?(?:eothello|liveothello|boardgamearena)\.com|playstrategy\.org|questgames\.net)(?:(?!#\/(?:review|analysis)\/)[^\s"<>]){1,2048}/iy;
/** A short stretch of squares in an address is only an id. */
const TRANSCRIPT = /[=/#]((?:f5|e6|d3|c4)(?:[a-h][1-8]|pa|ps|--){4,80})(?!\w)/i;
/** Othello Quest's, PlayStrategy's, and any that numbers a game or a table, as eOthello and Board Game Arena do. */
const GAME_NUMBER =
  /questgames\.net\/.*#game\/|playstrategy\.org\/\w{8}|liveothello\.com\/.*\d|[/?&](?:game|table|match|replay)s?(?:_?id)?[/=]\d/i;

function valueIn(address: string, name: string): string | undefined {
  const value = new RegExp(`[?&]${name}=([^&#]+)`).exec(address)?.[1].replaceAll('+', ' ');
  try {
    return value && decodeURIComponent(value);
  } catch {
    return value;
  }
}

export function takeOwnLink(cursor: Cursor): Entry | undefined {
  const link = cursor.take(OWN_LINK);
  if (!link) return undefined;
  const entry = readLinkCode(link[1]);
  if ('problem' in entry) return entry;
  const [black, white, date, given] = ['black', 'white', 'date', 'given'].map((name) => valueIn(link[2] ?? '', name));
  const game = new Transcriber(entry.record.start);
  for (const move of entry.record.moves) game.write(move);
  for (const sideLine of valueIn(link[2] ?? '', 'also')?.split('.') ?? []) {
    game.annotator.branch({ parent: 0, from: 0 });
    for (const name of sideLine.match(/..?/g) ?? []) game.write(parseSquare(name) ?? name);
  }
  const [lost, by, clock, spent] = ['lost', 'by', 'clock', 'spent'].map((name) => valueIn(link[2] ?? '', name));
  const play = parsePlayTags({ lost, by, clock, spent });
  return game.entry({ black, white, date, given: parseInt(given ?? '') || 0, ...play });
}

/** Hamlite's `forgat` lists discs that the players forgot to flip, so its moves are another game under the rules. */
function hamliteStart(address: string): Start | undefined {
  const number = parseInt(valueIn(address, 'forgat') ?? '');
  if (number > 0) return { problem: { kind: 'unflipped-disc', number } };
  const board = valueIn(address, 'start_board');
  if (!board) return undefined;
  const position = parseBoardString(board + (valueIn(address, 'start_color') ?? 'black')[0]);
  return position ? { position } : { problem: { kind: 'damaged-board' } };
}

export function takeSiteAddress(cursor: Cursor): Part | undefined {
  const address = cursor.take(ADDRESS)?.[0];
  if (!address) return undefined;
  const start = hamliteStart(address);
  const transcript = start ? (valueIn(address, 'kifu') ?? '') : TRANSCRIPT.exec(address)?.[1];
  if (transcript === undefined) return { kind: 'address', isGameNumber: GAME_NUMBER.test(address) };
  const names = transcript.replace(/pass|pa|ps|pp|\W/gi, '').match(/..?/g) ?? [];
  return { kind: 'begun', ...start, moves: names.map((name) => parseSquare(name) ?? name) };
}
