import { css, html, type TemplateResult } from 'lit';
import { endPosition, type Line } from '../../game/line.ts';
import { t } from '../../i18n/messages/repertoire.ts';
import { canStar, type Repertoire } from '../../learning/repertoire.ts';
import { squareName, type Square } from '../../rules/square.ts';
import { link, type ScreenAction } from '../../screen/actions.ts';
import { makeHref } from '../../screen/routes.ts';
import { sends } from '../../ui/events.ts';
import { star } from '../../ui/stars.ts';
import type { ExplorerIntent } from './explorer-mode.ts';

// What the explorer shows of the repertoire.

export interface StarView {
  readonly label: string;
  readonly isOn: boolean;
  readonly intent: ExplorerIntent;
}

export function presentStar(repertoires: readonly Repertoire[], line: Line, square: Square): StarView | undefined {
  if (!canStar(line)) return undefined;
  return {
    label: t('star', { square: squareName(square) }),
    isOn: repertoires.some((repertoire) => repertoire.starred(endPosition(line)).includes(square)),
    intent: { type: 'star', square },
  };
}

export const drawStar = ({ label, isOn, intent }: StarView): TemplateResult =>
  html`<button
    class="star"
    aria-label=${label}
    title=${label}
    aria-pressed=${isOn}
    data-meaning=${`${label} ${isOn}`}
    @click=${sends(intent)}
  >
    ${star(isOn)}
  </button>`;

export const starStyles = css`
  li button.star {
    display: grid;
    flex: none;
    place-content: center;
    width: var(--row-end);
    padding: 0;
  }
  .star svg {
    width: 22px;
    height: 22px;
  }
`;

export const linkToLines = (): ScreenAction => link(t('title'), makeHref('repertoire'), { icon: 'list' });

/** A drill for each colour whose lines go on from here. */
export const linkToDrills = (repertoires: readonly Repertoire[], line: Line): ScreenAction[] =>
  repertoires
    .filter((repertoire) => repertoire.movesAt(endPosition(line)).length > 0)
    .map(({ side }) => link(t('drill', { side }), makeHref('repertoire-drill', { argument: line, side })));
