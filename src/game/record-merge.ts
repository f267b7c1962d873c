import { positionKey } from '../rules/position.ts';
import { longDigestOf } from './digest.ts';
import { dateKey, idForRecord, SHARED_ANALYSIS_ID, withoutBlanks, type KeptRecord } from './kept-record.ts';
import { mergeLinkPlay } from './link-game.ts';
import { buildTree, linesOf, linesWithout, placesOf } from './move-tree.ts';
import { fitPlay, type PlayDetails } from './play-details.ts';
import { joinText, PARAGRAPH_BREAK, partKey, SEPARATORS, splitText, unionOf } from './record-parts.ts';
import { LONGEST_TEXT, placeKey, type Comments, type Heading, type MoveTree } from './record.ts';
import { MOST_SIDE_LINES } from './variations.ts';

/** The most that a stored name may have. */
const LONGEST_NAMES = 300;

/** One of two copies that meet. */
interface Copy {
  readonly record: KeptRecord;
  /** Whether the player has changed or deleted this part of it in the other copy. */
  isReplaced(subject: string, value: string | number): boolean;
}
type Pair = readonly [Copy, Copy];

function copyOf(record: KeptRecord, other: KeptRecord): Copy {
  // A part that this copy has replaced and holds nevertheless was put back on purpose.
  const own = new Set(record.replaced);
  const replaced = new Set(other.replaced?.filter((digest) => !own.has(digest)));
  return {
    record,
    isReplaced: (subject, value) => replaced.size > 0 && replaced.has(longDigestOf(partKey(subject, value))),
  };
}

/** Whether it still has the moves, names and date that its id was made from, so that any others are later. */
const isAsFirstKept = (record: KeptRecord): boolean =>
  !record.replaced && record.id === idForRecord(record, record.kind);

/** Undefined if nothing is left of either text. */
function mergeText(
  pair: Pair,
  subject: string,
  texts: readonly (string | undefined)[],
  separator: string,
): string | undefined {
  const parts = pair.flatMap((copy, index) =>
    splitText(texts[index], separator).filter((part) => !copy.isReplaced(subject, part)),
  );
  return joinText(parts, texts, separator);
}

function mergeField(pair: Pair, field: keyof typeof SEPARATORS): string | undefined {
  const [known, arriving] = pair.map(({ record }) => record[field]);
  if (!known || !arriving || known === arriving) return known ?? arriving;
  if (field === 'date' && dateKey(known) === dateKey(arriving)) return known;
  const [isKnownOlder, isArrivingOlder] = pair.map(({ record }) => field !== 'note' && isAsFirstKept(record));
  if (isKnownOlder !== isArrivingOlder) return isKnownOlder ? arriving : known;
  return mergeText(pair, field, [known, arriving], SEPARATORS[field]) ?? known;
}

function mergeComments(pair: Pair): Comments {
  const [known, arriving] = pair.map(({ record }) => record.comments ?? {});
  const texts = Object.keys({ ...known, ...arriving }).map((place) => {
    const text = mergeText(pair, place, [known[place], arriving[place]], PARAGRAPH_BREAK);
    // A blank never replaces a comment, unless its move was deleted with it.
    const isMoveGone = !text && pair[known[place] ? 0 : 1].isReplaced('place', place);
    return [place, isMoveGone ? undefined : (text ?? known[place] ?? arriving[place])];
  });
  return withoutBlanks(Object.fromEntries(texts));
}

/** A game has one main line, so two that were corrected differently have none in common. */
function mergeMain(pair: Pair, [known, arriving]: readonly string[]): string | undefined {
  if (pair[0].record.kind === 'analysis') return arriving.startsWith(known) ? arriving : known;
  const mains = pair.map(({ record }) => placeKey(record.moves));
  const left = new Set(mains.filter((main, index) => !pair[index].isReplaced('main', main)));
  return mains[0] === mains[1] || left.size === 1 ? ([...left][0] ?? mains[0]) : undefined;
}

function mergeTrees(pair: Pair): MoveTree | undefined {
  const lines = pair.map(({ record, isReplaced }) => linesWithout(record, (place) => isReplaced('place', place)));
  const main = mergeMain(pair, [lines[0][0], lines[1][0]]);
  return main === undefined ? undefined : buildTree(pair[0].record.start, main, lines.flat(), mergeComments(pair));
}

/** The later of the choices that still stand, if any does. */
function mergeChoice<Field extends 'you' | 'given'>(pair: Pair, field: Field): KeptRecord[Field] | undefined {
  const standing = pair.filter(({ record: { [field]: value }, isReplaced }) => {
    return value && value !== 'both' && !isReplaced(field, value);
  });
  return standing.sort((a, b) => b.record.edited - a.record.edited)[0]?.record[field];
}

/** Each copy fills the other's gaps. Where they differ, the choice is the same on every device. */
function mergeDetails(pair: Pair, line: MoveTree): PlayDetails {
  const [first, second] = pair
    .map(({ record }) => fitPlay(record, line))
    .sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  return { ...first, ...withoutBlanks(second) };
}

/** The same moves can be two games, which ended in different ways. */
export const forfeitsAgree = ({ forfeit: a }: PlayDetails, { forfeit: b }: PlayDetails): boolean =>
  !a || !b || (a.loser === b.loser && a.reason === b.reason);

function covers(whole: MoveTree, part: MoveTree): boolean {
  const places = placesOf(whole);
  return linesOf(part).every((line) => places.has(placeKey(line)));
}

function areRelated(known: KeptRecord, arriving: KeptRecord): boolean {
  if (known.kind !== arriving.kind || positionKey(known.start) !== positionKey(arriving.start)) return false;
  if (!forfeitsAgree(known, arriving)) return false;
  return !known.id.startsWith(SHARED_ANALYSIS_ID) || covers(known, arriving) || covers(arriving, known);
}

const fits = ({ black = '', white = '', note = '', comments = {}, sideLines = [] }: Heading & MoveTree): boolean =>
  Math.max(black.length, white.length) <= LONGEST_NAMES &&
  sideLines.length <= MOST_SIDE_LINES &&
  [note, ...Object.values(comments)].every((text) => text.length <= LONGEST_TEXT);

/**
 * Merges two copies of a record, field by field. A blank never replaces text, and two different texts are both kept,
 * unless the player has replaced one with the other. Undefined if they cannot be one record, and must stay two.
 */
export function mergeRecords(known: KeptRecord, arriving: KeptRecord): KeptRecord | undefined {
  if (!areRelated(known, arriving)) return undefined;
  const pair: Pair = [copyOf(known, arriving), copyOf(arriving, known)];
  const play = known.kind === 'link' ? mergeLinkPlay(known, arriving) : mergeTrees(pair);
  if (!play) return undefined;
  const merged = withoutBlanks({
    ...known,
    black: mergeField(pair, 'black'),
    white: mergeField(pair, 'white'),
    date: mergeField(pair, 'date'),
    note: mergeField(pair, 'note'),
    you: mergeChoice(pair, 'you') ?? 'both',
    given: Math.min(mergeChoice(pair, 'given') ?? 0, play.moves.length) || undefined,
    at: known.kind === 'imported' ? known.at : Math.max(known.at, arriving.at),
    edited: Math.max(known.edited, arriving.edited),
    analysed: Math.max(known.analysed ?? 0, arriving.analysed ?? 0) || undefined,
    replaced: unionOf(known.replaced, arriving.replaced),
    ...play,
    ...(known.kind === 'imported' && mergeDetails(pair, { start: known.start, moves: play.moves })),
  });
  const isInDispute = (side: 'black' | 'white'): boolean =>
    merged[side] !== known[side] && merged[side] !== arriving[side];
  const hasOtherPlayers = known.kind !== 'link' && isInDispute('black') && isInDispute('white');
  return hasOtherPlayers || !fits(merged) ? undefined : merged;
}
