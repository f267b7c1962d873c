import { t } from '../../i18n/messages/guess.ts';
import { link, type Looks, type ScreenAction } from '../../screen/actions.ts';
import { makeHref } from '../../screen/routes.ts';
import { pickTags } from '../../views/game-links.ts';
import type { ReviewedGame } from './mode.ts';

/** `from` is the first move that the review's board does not show yet. */
export const linkToGuess = (game: ReviewedGame, from?: number, looks?: Looks): ScreenAction =>
  link(t('title'), makeHref('guess', { argument: game, ...pickTags(game), from }), looks);
