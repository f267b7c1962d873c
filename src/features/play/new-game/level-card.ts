import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isNamed, LADDER, type NamedLevel } from '../../../game/level.ts';
import { t } from '../../../i18n/messages/play-new-game.ts';
import type { Result } from '../../../player/result.ts';
import type { Settings } from '../../../player/settings.ts';
import { computeStatistics, countStars } from '../../../player/statistics.ts';
import { LANDMARKS, MAX_STRENGTH, strengthHistory } from '../../../player/strength.ts';
import type { Side } from '../../../rules/position.ts';
import { drawFace } from '../../../ui/face.ts';
import { switchField } from '../../../ui/fields.ts';
import { aboutLevel, levelName, opponentName } from '../../../ui/names.ts';
import { drawStars } from '../../../ui/stars.ts';

export type LevelChoice = Pick<Settings, 'level' | 'strength'>;

/** The least strength of each way of playing. docs/people.md says what they rest on. */
const BANDS = [
  [90, 'calculating'],
  [76, 'strong'],
  [65, 'seasoned'],
  [50, 'learning'],
  [36, 'wary'],
  [15, 'careless'],
  [0, 'greedy'],
] as const;

const aboutStrength = (strength: number): string => t(`plays.${BANDS.find(([least]) => strength >= least)![1]}`);

/** Ben as chosen, and the three ways to choose: any strength, a named level, or Match me. */
export function drawLevelCard(
  { level, strength: picked }: LevelChoice,
  side: Side,
  results: readonly Result[] | undefined,
  choose: (choice: Partial<LevelChoice>) => void,
): TemplateResult {
  const matched = strengthHistory(results ?? []).at(-1)!;
  // Master is beyond the end of the scale.
  const strength = isNamed(level) ? (LANDMARKS[level] ?? MAX_STRENGTH) : level === 'match' ? matched : picked;
  const hasNumber = level === 'custom' || (level === 'match' && results !== undefined);
  const name = opponentName({ level: hasNumber ? 'custom' : level, strength });
  const about = hasNumber ? aboutStrength(strength) : aboutLevel(level);
  const pick = (strength: number): void => choose({ level: 'custom', strength });
  const drawLandmark = (named: NamedLevel): TemplateResult =>
    html`<label class="level ${named === level ? 'chosen' : ''}">
      <input
        type="radio"
        name="level"
        aria-label=${levelName(named)}
        aria-describedby="${named} ${named === level ? 'about' : ''}"
        .checked=${live(named === level)}
        @change=${() => choose({ level: named })}
      />
      ${levelName(named)}
      <span id=${named}
        >${drawStars(countStars(computeStatistics(results?.filter((row) => row.level === named) ?? [])))}</span
      >
    </label>`;
  return html`<div class="ben">
    <div class="who">
      ${drawFace({ level, side })} <b>${name}</b>
      <p class="note" id="about">${about}</p>
    </div>
    <input
      type="range"
      max=${MAX_STRENGTH}
      aria-label=${t('slider')}
      aria-valuetext=${t('slider.value', { name, about })}
      .style=${`--share: ${strength / MAX_STRENGTH}`}
      .value=${live(String(strength))}
      @input=${({ target }: Event) => pick((target as HTMLInputElement).valueAsNumber)}
    />
    <div class="levels" role="radiogroup" aria-label=${t('level')}>${LADDER.map(drawLandmark)}</div>
    ${switchField(t('match'), level === 'match', (isOn) => (isOn ? choose({ level: 'match' }) : pick(matched)))}
  </div>`;
}
