import { tidyName } from '../formats/names.ts';
import type { PlayTags } from '../formats/play-details.ts';
import type { Game } from '../game/game.ts';
import type { Line } from '../game/line.ts';
import { LINK_ID_PREFIX } from '../game/link-game.ts';
import { MAX_STRENGTH } from '../player/strength.ts';
import type { Side } from '../rules/position.ts';
import { makeHref, parseCount, type Href, type Route } from '../screen/routes.ts';

export const parseSide = (text: string | undefined): Side | undefined =>
  text === 'black' || text === 'white' ? text : undefined;

/** What a link says about a game besides its moves. */
export interface Tags extends PlayTags {
  /** The player's side against Ben. */
  readonly you?: Side;
  /** The length of a dealt opening. */
  readonly given?: number;
  readonly black?: string;
  readonly white?: string;
  readonly date?: string;
  /** The id of the player's own game. It means nothing on another device. */
  readonly game?: string;
  /** The strength at which the moves are graded. */
  readonly strength?: number;
}

/** The names and date of a game by link are private, and a browser can share its address. */
export const pickTags = ({ you, given, black, white, date, game, strength, lost, by, clock, spent }: Tags): Tags => ({
  you,
  given: given || undefined,
  ...(!game?.startsWith(LINK_ID_PREFIX) && { black, white, date }),
  game,
  strength,
  lost,
  by,
  clock,
  spent,
});

/** The clock and the times are left to the stored game, which keeps the address short. */
export const tagsOfOwn = ({ player, given, names, entry, id, forfeit }: Game): Tags =>
  pickTags({
    you: player === 'both' ? undefined : player,
    given,
    ...names,
    date: entry?.date,
    game: id,
    lost: forfeit?.loser,
    by: forfeit?.reason,
  });

/** The review of one of the player's own games. */
export const linkToReview = (game: Game): Href => makeHref('review', { argument: game, ...tagsOfOwn(game) });

const parseStrength = (text?: string): number | undefined => {
  const strength = parseCount(text, MAX_STRENGTH, -1);
  return strength < 0 ? undefined : strength;
};

export const parseTags = (
  { you, given, black, white, date, game, strength, lost, by, clock, spent }: Route<keyof Tags>['query'],
  line: Line,
): Tags => ({
  you: parseSide(you),
  given: parseCount(given, line.moves.length, 0) || undefined,
  black: black && tidyName(black),
  white: white && tidyName(white),
  date: date && tidyName(date),
  game,
  strength: parseStrength(strength),
  lost,
  by,
  clock,
  spent,
});
