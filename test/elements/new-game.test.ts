import { expect, fixture, html } from '@open-wc/testing';
import '../../src/features/play/new-game/sheet.ts';
import { DEFAULT_SETTINGS } from '../../src/player/settings.ts';
import { expectAccessible, press, record } from '../support/elements.ts';

const WON = { id: 'a', at: 1, level: 'easy', player: 'black', own: 40, other: 24, assisted: false };

async function open(settings = {}, practice = false) {
  const sheet = await fixture(
    html`<reversi-new-game-sheet
      open
      .settings=${{ ...DEFAULT_SETTINGS, ...settings }}
      .results=${[WON]}
      .practice=${practice}
    ></reversi-new-game-sheet>`,
  );
  const find = (selector) => sheet.shadowRoot.querySelector(selector);
  const intents = record(sheet, 'intent');
  return {
    sheet,
    find,
    click: (selector) => (find(selector).click(), sheet.updateComplete),
    /** The heading, the slider, the chosen level, and whether Match me is on. */
    shown: () => [
      find('.who b').textContent,
      find('[type=range]').valueAsNumber,
      find('.level :checked')?.ariaLabel,
      find('.ben [role=switch]').checked,
    ],
    start: () => (find('.buttons .button:last-child').click(), intents.at(-1)),
  };
}

describe('reversi-new-game-sheet', () => {
  it('moves the slider to a level, and picks a strength with the arrows', async () => {
    const { sheet, find, click, shown, start } = await open();
    await click('[aria-label=Medium]');
    expect(shown()).to.eql(['Medium', 60, 'Medium', false]);
    expect(start()).to.include({ type: 'new-game', level: 'medium' });
    find('[type=range]').focus();
    await press('ArrowLeft', 'ArrowLeft');
    expect(shown()).to.eql(['Strength 58', 58, undefined, false]);
    expect(find('[type=range]').ariaValueText).to.equal('Strength 58. Plays like a newcomer to tournaments.');
    expect(start()).to.include({ type: 'new-game', level: 'custom', strength: 58 });
    await expectAccessible(sheet);
  });

  it('shows the strength of Match me, which stays when that is switched off', async () => {
    const { click, shown, start } = await open({ level: 'custom', strength: 80 });
    expect(shown()).to.eql(['Strength 80', 80, undefined, false]);
    await click('.ben [role=switch]');
    expect(shown()).to.eql(['Strength 29', 29, undefined, true]);
    expect(start()).to.include({ level: 'match' });
    await click('.ben [role=switch]');
    expect(start()).to.include({ level: 'custom', strength: 29 });
  });

  it('offers Resign as a target that a finger can hit', async () => {
    const { sheet, find } = await open();
    sheet.leaving = 'kept';
    await sheet.updateComplete;
    const { width, height } = find('.leaving button').getBoundingClientRect();
    expect(Math.round(Math.min(width, height))).to.be.at.least(44);
  });

  it('has no clock until one is picked, and keeps a typed time within its limits', async () => {
    const { sheet, find, click, start } = await open();
    expect([start().timeControl, find('details').open]).to.eql([undefined, false]);
    await click('summary');
    await click('details .choices label:nth-child(3) input');
    expect(start().timeControl).to.eql({ baseMs: 300_000, incrementMs: 0 });
    const fields = [...sheet.shadowRoot.querySelectorAll('[type=number]')];
    for (const [typed, minutes, seconds] of [
      ['7', 7, 7],
      ['999', 180, 60],
      ['', 1, 0],
      ['-2.5', 1, 0],
    ]) {
      for (const field of fields) {
        for (const type of ['input', 'change']) {
          Object.assign(field, { value: typed }).dispatchEvent(new Event(type));
          await sheet.updateComplete;
        }
      }
      expect(fields.map(({ valueAsNumber }) => valueAsNumber)).to.eql([minutes, seconds]);
      expect(start().timeControl).to.eql({ baseMs: minutes * 60_000, incrementMs: seconds * 1000 });
    }
    await expectAccessible(sheet);
  });

  it('offers a practice game only the level', async () => {
    const { find, click, start } = await open({ seat: 'both', varied: true }, true);
    await click('[aria-label=Hard]');
    expect([find('fieldset'), find('details')]).to.eql([null, null]);
    expect(start()).to.include({ type: 'play-level', level: 'hard' });
  });
});
