import { endOf, type Line } from '../game/line.ts';
import { emptyCount, play, settle, START } from '../rules/position.ts';
import { squaresIn } from '../rules/square.ts';
import { symmetricKey } from '../rules/symmetry.ts';

/** A row's moves follow those of the row above it that is indented one space less. */
const TREE = `
f5d6 Perpendicular Opening
 c3d3c4 Tiger
  b3 Aubrey
  f4c5b3c2 Rose-Bill
   e6 Tamenori
  f4c5b4b5c6f3e6e3g6f6g5d7g3 Mainline Tiger
  f4e3 Brightwell
  f4e6 Leader's Tiger
  f4f6 Stephenson
   b4 Kung
   f3 Comp'Oth
   g5 No-Kung
 c4d3c5 Cat
  f4e3f3c2b4b3 Berner
  f4e3f3c2c6 Sakaguchi
 c4d3e6 Italian
 c4g5 No-Cat
  c6 Swallow
 c5f4d3 Horse
 c5f4e3c6d3f3 Ralle
 c5f4e3c6d3f6e6d7 Rose
  e7 Greenberg
  g3c4 Rose-Birth
   b4 Rose-birdie
    c3 Rose-Tamenori-Kling
   g5c3b4e2 Brightstein
  g4 Flat
   c4 Rotating Flat
    g6 Murakami Variation
 c5f4e3c6d7 Bhagat
 c5f4e3c6e6 Inoue
  f6 Iago
 c5f4e3c6f3 Shaman
f5f4 Parallel Opening
f5f6 Diagonal Opening
 c4f4 Semi-Wing Variation
 d3f4 Wing Variation
 e6f4c3 Buffalo
  c4 Hokuriku Buffalo
  d6f3c4c5b4 Tanida Buffalo
  d7f3 Maruoka Buffalo
 e6f4e3 Cow
  c5c4 Rose-v-Toth
   d3c3 Landau
   d3f3e2 Maruoka
   e7 Tanida
    b5e2 Sailboat
    g4 Aircraft
  c5g5 Cow Bat
  d6 Chimney
 e6f4g3d6 Lollipop
 e6f4g3f3g4 Hamilton
 e6f4g4 Raccoon Dog
 e6f4g5 Heath
  d6 Heath-Chimney
  e7d7 Iwasaki variation
  e7e3 Heath-Bat
 e6f4g6 Snake
  c5g4g5f3e3c4 Pyramid
 e6f4g7 X-square Opening`;

/** No named position has fewer empty squares. */
const FEWEST_EMPTIES = 42;

let namesByPosition: ReadonlyMap<string, string> | undefined;

function readTree(): Map<string, string> {
  const path: string[] = [];
  return new Map(
    [...TREE.matchAll(/^( *)(\w+) (.+)$/gm)].map(([, indent, moves, name]) => {
      path.splice(indent.length, Infinity, moves);
      return [symmetricKey(endOf({ start: START, moves: squaresIn(path.join('')) })), name];
    }),
  );
}

/** The last named position that the game passed through, in any orientation and by any order of moves. */
export function openingName({ start, moves }: Line): string | undefined {
  namesByPosition ??= readTree();
  let position = settle(start);
  let name = namesByPosition.get(symmetricKey(position));
  for (const square of moves) {
    if (emptyCount(position) <= FEWEST_EMPTIES) break;
    position = play(position, square);
    name = namesByPosition.get(symmetricKey(position)) ?? name;
  }
  return name;
}
