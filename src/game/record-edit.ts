import { withoutBlanks, type KeptRecord } from './kept-record.ts';
import { buildTree, linesWithout, placesOf } from './move-tree.ts';
import { fitPlay } from './play-details.ts';
import { joinText, PARAGRAPH_BREAK, SEPARATORS, splitText, TEXT_FIELDS, unionOf } from './record-parts.ts';
import { placeKey, type Comments, type MoveTree } from './record.ts';

type Text = string | undefined;

function editText(stored: Text, before: Text, after: Text, separator: string): Text {
  if (after === before) return stored;
  if (stored === before) return after;
  const old = splitText(before, separator);
  const theirs = splitText(stored, separator).filter((part) => !old.includes(part));
  return joinText([...splitText(after, separator), ...theirs], [after, stored], separator);
}

function editComments(stored: Comments = {}, before: Comments = {}, after: Comments = {}): Comments {
  const places = Object.keys({ ...stored, ...after });
  const texts = places.map((place) => [place, editText(stored[place], before[place], after[place], PARAGRAPH_BREAK)]);
  return withoutBlanks(Object.fromEntries(texts));
}

function editTree(stored: MoveTree, before: MoveTree, after: MoveTree): MoveTree {
  const old = placesOf(before);
  /** Takes off a line's last moves, as far as the other side has deleted them. */
  const shortened = (tree: MoveTree, other: MoveTree): string[] => {
    const kept = placesOf(other);
    return linesWithout(tree, (place) => old.has(place) && !kept.has(place));
  };
  const theirs = shortened(stored, after);
  const ours = shortened(after, stored);
  const isMainChanged = placeKey(after.moves) !== placeKey(before.moves);
  const isMainOurs =
    isMainChanged && (placeKey(stored.moves) === placeKey(before.moves) || ours[0].startsWith(theirs[0]));
  const comments = editComments(stored.comments, before.comments, after.comments);
  return buildTree(
    stored.start,
    isMainOurs ? placeKey(after.moves) : placeKey(stored.moves),
    [...ours, ...theirs],
    comments,
  );
}

/** Makes the change from `before` to `after` in `stored`, which another tab may have changed since. Both changes stand. */
export function applyEdit(stored: KeptRecord, before: KeptRecord, after: KeptRecord): KeptRecord {
  const changed = <Field extends keyof KeptRecord>(field: Field): KeptRecord[Field] =>
    (after[field] === before[field] ? stored : after)[field];
  const texts = TEXT_FIELDS.map((field) => [
    field,
    editText(stored[field], before[field], after[field], SEPARATORS[field]),
  ]);
  // The moves of a game by link are its play, which no edit touches.
  const tree = stored.kind === 'link' ? stored : editTree(stored, before, after);
  const play = { forfeit: changed('forfeit'), timeControl: changed('timeControl'), times: changed('times') };
  return withoutBlanks({
    ...stored,
    ...tree,
    ...fitPlay(play, tree),
    ...Object.fromEntries(texts),
    you: changed('you'),
    given: Math.min(changed('given') ?? 0, tree.moves.length) || undefined,
    at: changed('at'),
    analysed: changed('analysed'),
    edited: Math.max(stored.edited, after.edited),
    replaced: unionOf(stored.replaced, after.replaced),
  });
}
