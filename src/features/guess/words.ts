import { t } from '../../i18n/messages/guess.ts';
import type { Side } from '../../rules/position.ts';
import type { Tags } from '../../views/game-links.ts';
import { playerName, whoPlays } from '../../views/words.ts';
import { LOSS_STEPS, POINTS_FOR_GAME } from './score.ts';

export const nameSeat = (game: Tags, side: Side): string => game[side] || playerName(whoPlays(side, game.you));

export const sayRules = (): string => t('rules', { game: POINTS_FOR_GAME, near: LOSS_STEPS[1], far: LOSS_STEPS[2] });
