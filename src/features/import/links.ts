// Links of ours in a paste, which open on their own screens.
import { makeLinkCode } from '../../formats/link.ts';
import type { Entry } from '../../formats/record.ts';
import { makeRoute, parseRoute, type Href } from '../../screen/routes.ts';

/** A link in the comments or the note of a PGN, SGF or GGF is only quoted. */
const RECORD = /^\s*(\[\w+\s+"|\(\s*;)/;

/** It ends in a letter or a digit, so what follows is the message's own punctuation. */
const FRIEND_LINK = /#\/friend\/\S{0,3000}\w/;
const GAME_LINK = /#\/(review|analysis)\/\S+/;

const findLink = (text: string, link: RegExp): string | undefined =>
  RECORD.test(text) ? undefined : link.exec(text)?.[0];

export function findFriendLink(text: string): Href | undefined {
  const hash = findLink(text, FRIEND_LINK);
  return hash ? makeRoute(parseRoute(hash)) : undefined;
}

/** A link to any other screen. `home` is this app's own address, since other sites have such addresses too. */
export function findScreenLink(text: string, home: string): Href | undefined {
  const rest = RECORD.test(text) ? undefined : text.split(home, 2).at(1);
  const path = rest && /^\w(\S{0,3000}\w)?/.exec(rest)?.[0];
  const address = path ? makeRoute(parseRoute(path)) : undefined;
  return address && GAME_LINK.test(address) ? undefined : address;
}

/** It opens as it would in a browser, except that the game is not taken for one of the player's own. */
export function findGameLink(text: string, entry: Entry): Href | undefined {
  const hash = findLink(text, GAME_LINK);
  if (!hash || !('record' in entry) || entry.record.comments || entry.record.note) return undefined;
  const { name, query } = parseRoute(hash);
  return makeRoute({
    name,
    argument: makeLinkCode(entry.record),
    query: { ...query, you: undefined, game: undefined },
  });
}
