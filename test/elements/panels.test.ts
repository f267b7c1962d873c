import { expect, fixture, html, nextFrame, oneEvent } from '@open-wc/testing';
import { emulateMedia, sendKeys } from '@web/test-runner-commands';
import { DEFAULT_SETTINGS } from '../../src/player/settings.ts';
import { commonPhrase, mention } from '../../src/views/words.ts';
import '../../src/ui/disc.ts';
import '../../src/ui/settings/sheet.ts';
import '../../src/ui/status-banner.ts';
import { expectAccessible, focused, nameOf, one, press, record, update } from '../support/elements.ts';

describe('reversi-disc', () => {
  afterEach(() => emulateMedia({ reducedMotion: 'no-preference' }));

  async function animationsAroundFlip() {
    const disc = await fixture(html`<reversi-disc side="black"></reversi-disc>`);
    const before = disc.shadowRoot.getAnimations().length;
    disc.side = 'white';
    await disc.updateComplete;
    return [before, disc.shadowRoot.querySelector('div').getAnimations().length];
  }

  it('turns over when its side changes, and not when it appears', async () => {
    expect(await animationsAroundFlip()).to.eql([0, 1]);
  });

  it('keeps still when motion is to be reduced', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    expect(await animationsAroundFlip()).to.eql([0, 0]);
  });
});

describe('reversi-status-banner', () => {
  it('makes the squares of a message tappable on request', async () => {
    const message = { lead: commonPhrase('try', { square: mention(19) }) };
    const banner = await fixture(html`<reversi-status-banner .message=${message}></reversi-status-banner>`);
    const pointed = record(banner, 'square-point');
    expect(banner.shadowRoot.querySelectorAll('button')).to.have.length(0);
    banner.linksSquares = true;
    await banner.updateComplete;
    banner.shadowRoot.querySelector('button').click();
    expect([banner.shadowRoot.querySelector('strong').innerText, pointed]).to.eql(['Try D3.', [{ square: 19 }]]);
  });

  it('scrolls a message that does not fit, at its full size, and only then is a tab stop', async () => {
    const banner = await fixture(
      html`<reversi-status-banner style="width: 300px; height: 80px"></reversi-status-banner>`,
    );
    const look = async (rest) => {
      await update(banner, { message: { lead: 'Blunder.', rest } });
      await nextFrame();
      const text = one(banner, '.said');
      return [text.getAttribute('tabindex'), getComputedStyle(text).fontSize];
    };
    const [tabStop, size] = await look('Short.');
    expect(tabStop).to.equal(null);
    expect(await look('It gives up a corner. '.repeat(20))).to.eql(['0', size]);
    await expectAccessible(banner);
    document.documentElement.style.fontSize = '200%';
    const doubled = await look('It gives up a corner. '.repeat(21));
    document.documentElement.style.fontSize = '';
    expect(doubled).to.eql(['0', `${2 * parseFloat(size)}px`]);
  });

  it('shows text as text, and sends the intent of an offer unless it is disabled', async () => {
    const offers = [
      { label: 'Play again', intent: { type: 'again' } },
      { label: 'Hint', intent: { type: 'hint' }, disabled: true },
    ];
    const message = { lead: '<b>Ann</b> wins.', rest: 'Well played.' };
    const banner = await fixture(
      html`<reversi-status-banner .message=${message} .offers=${offers}></reversi-status-banner>`,
    );
    const intents = record(banner, 'intent');
    for (const button of banner.shadowRoot.querySelectorAll('button')) button.click();
    expect(banner.shadowRoot.querySelector('p').textContent).to.equal('<b>Ann</b> wins. Well played.');
    expect(intents).to.eql([{ type: 'again' }]);
  });
});

describe('reversi-settings-sheet', () => {
  const sheetWith = (settings, fixedLevel) =>
    fixture(
      html`<reversi-settings-sheet open .settings=${settings} .fixedLevel=${fixedLevel}></reversi-settings-sheet>`,
    );

  it('sends each change, and none for its own properties', async () => {
    const sheet = await sheetWith(DEFAULT_SETTINGS);
    const changes = record(sheet, 'settings-change');
    const labels = [...sheet.shadowRoot.querySelectorAll('label')];
    for (const name of ['Show legal moves', 'Dark']) labels.find((label) => label.textContent.trim() === name).click();
    sheet.settings = { ...DEFAULT_SETTINGS, sound: true };
    await sheet.updateComplete;
    expect(changes).to.eql([{ dots: false }, { theme: 'dark' }]);
  });

  it('says where the level is chosen, and which one a game under way stays on', async () => {
    const noteOf = async (fixedLevel) =>
      (await sheetWith({ ...DEFAULT_SETTINGS, level: 'hard' }, fixedLevel)).shadowRoot.querySelector('p').textContent;
    expect(await noteOf(undefined)).to.contain('tap Ben');
    expect(await noteOf('easy')).to.contain('This game stays on Easy');
  });

  it('is accessible, and changes a choice with the arrows and a switch with Space', async () => {
    const sheet = await sheetWith(DEFAULT_SETTINGS);
    const changes = record(sheet, 'settings-change');
    await expectAccessible(sheet);
    await press('Tab');
    expect(nameOf(focused().closest('label'))).to.equal('Show legal moves');
    await press('Space');
    sheet.shadowRoot.querySelector('fieldset input').focus();
    await press('ArrowRight');
    expect(changes).to.eql([{ dots: false }, { pace: 'slow' }]);
  });

  it('reports Escape', async () => {
    const sheet = await sheetWith(DEFAULT_SETTINGS);
    await nextFrame();
    const closed = oneEvent(sheet, 'sheet-close');
    await sendKeys({ press: 'Escape' });
    expect((await closed).type).to.equal('sheet-close');
  });
});
