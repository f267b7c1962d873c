import type { PropertyValues } from 'lit';
import { customElement } from 'lit/decorators.js';
import { emit } from '../../ui/events.ts';
import { ReversiList } from '../../ui/list-screen.ts';
import type { GamesIntent } from './mode.ts';

/** My games. While games are being selected, keys reach the foot's buttons, which are a page of rows away. */
@customElement('reversi-games')
export class ReversiGames extends ReversiList {
  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.onKey(event));
  }

  private onKey(event: KeyboardEvent): void {
    const remove = this.view.actions?.at(-1);
    const isElsewhere = event.composedPath().some((node) => node instanceof Element && node.matches('input, dialog'));
    if (!remove || isElsewhere) return;
    const send = (intent: GamesIntent): void => emit(this, 'intent', intent);
    if (event.key === 'Escape') send({ type: 'stop-selecting' });
    else if (event.key === 'a' && (event.ctrlKey || event.metaKey)) send({ type: 'select-all' });
    else if ((event.key === 'Delete' || event.key === 'Backspace') && !remove.disabled) this.press(remove, this);
    else return;
    event.preventDefault();
  }

  protected override updated(changed: PropertyValues<this>): void {
    super.updated(changed);
    if (!changed.get('view')?.actions) return;
    // The outcome of a deletion is told above the list.
    const { status, actions } = this.view;
    if (status && status.text !== changed.get('view')?.status?.text && (status.isProblem || !actions)) scrollTo(0, 0);
    // What had the focus has gone, with the foot or with the deleted games.
    if (!actions && (status || document.activeElement === document.body))
      this.querySelector<HTMLElement>('[slot=header]')?.focus();
  }
}
