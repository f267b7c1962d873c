import type { Level } from '../game/level.ts';
import type { Side } from '../rules/position.ts';
import { t as levelText } from '../i18n/messages/levels.ts';
import { t } from '../i18n/messages/ui.ts';

export const sideName = (side: Side): string => t(`side.${side}`);
export const levelName = (level: Level): string => t(`level.${level}.name`);
/** The level of a game or a result, or the strength that was picked for it. */
export const opponentName = ({ level, strength }: { level: Level; strength?: number }): string =>
  level === 'custom' && strength !== undefined ? t('strength', { strength }) : levelName(level);
export const aboutLevel = (level: Level): string => levelText(level);
export const settingsName = (): string => t('settings');
