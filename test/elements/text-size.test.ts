import { expect, fixture, html } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import '../../src/app/header.ts';
import { plain } from '../../src/i18n/phrase.ts';
import { START } from '../../src/rules/position.ts';
import '../../src/ui/board-screen.ts';
import { presentBoard } from '../../src/views/board-views.ts';
import { mention } from '../../src/views/words.ts';
import { all, click, one, update } from '../support/elements.ts';
import { isInside, loadPageStyles, misfits, overlap, setScreen, TEXT_SIZES } from '../support/layout.ts';

const action = (label, more) => ({ label, intent: { type: label }, ...more });
const explanation = (label, lead, rest, figure, offer) => ({
  message: { tag: { label, tone: 'bad', figure }, lead, rest },
  offers: [action(offer, { icon: 'next' })],
});
const [G2, H1] = [14, 7].map((square) => mention(square));
const SHORT = { message: { lead: 'Your move.' }, offers: [] };
/** About 150 letters, and 30% more. */
const ENGLISH = explanation(
  'Blunder',
  'You gave away a corner',
  [
    'Ben can now take ',
    H1,
    ' across your disc on ',
    G2,
    '. A corner is never flipped back, and the discs that he adds next to it along both edges will be safe as well.',
  ],
  'Costs about 18 discs',
  'Show me',
);
const GERMAN = explanation(
  'Patzer',
  'Du gibst eine Ecke her',
  [
    'Ben kann jetzt über deinen Stein auf ',
    G2,
    ' hinweg ',
    H1,
    ' nehmen. Eine Ecke wird nie wieder umgedreht, und auch die Steine, die er an beiden Rändern daneben setzt, sind dann bis zum Ende des Spiels sicher.',
  ],
  'Kostet etwa 18 Steine',
  'Zeigen',
);
const REVIEW = {
  ...SHORT,
  board: presentBoard(START, true, {}),
  tabs: [action('Your move, G2', { pressed: true }), action('Better: C7', { pressed: false })],
  actions: [action('Back', { isSmall: true, icon: 'back' }), action('Next mistake', { primary: true })],
};
const PHONE_LETTER = 0.48;
const SCREENS = [
  [320, 568],
  [360, 640],
  [390, 844],
  [568, 320],
  [844, 390],
  [1280, 800],
];

const rectOf = (element) => element.getBoundingClientRect();
const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);

/** A test machine's font can be far wider than a phone's, where a letter of prose takes under half an em. */
function spacingOfPhone() {
  const prose = plain(GERMAN.message.rest);
  const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font: '100px system-ui' });
  return `${PHONE_LETTER - pen.measureText(prose).width / 100 / prose.length}em`;
}

async function openReview() {
  const screen = await fixture(
    html`<reversi-board-screen .view=${REVIEW} .lines=${8}>
      <reversi-header slot="header" heading="Review"></reversi-header>
      <div slot="top" style="height: 1.5rem"></div>
    </reversi-board-screen>`,
  );
  const say = async (words) => {
    await update(screen, { view: { ...REVIEW, ...words } });
    await update(screen);
    return { board: rectOf(one(screen, 'reversi-board')).toJSON(), size: sizeOf(one(screen, 'p')) };
  };
  return { screen, say, first: await say(SHORT) };
}

before(() => Promise.all([loadPageStyles(), emulateMedia({ reducedMotion: 'reduce' })]));
after(() => setScreen(800, 600));

for (const [width, height] of SCREENS) {
  describe(`an explanation at ${width} by ${height}`, () => {
    it('shows whole, at one size, beside a large board that stays put', async () => {
      await setScreen(width, height);
      const { screen, say, first } = await openReview();
      expect(first.board.width).to.be.above(0.85 * Math.min(width, height));
      expect(first.size).to.be.at.least(width > 340 && height > 340 ? 16 : 14);
      expect(sizeOf(one(screen, '.columns'))).to.be.at.least(12);
      for (const words of [ENGLISH, GERMAN]) {
        if (words === GERMAN) one(screen, '.said').style.letterSpacing = spacingOfPhone();
        expect(await say(words)).to.eql(first);
        const said = one(screen, '.said');
        expect(said.scrollHeight - said.clientHeight, words.message.lead).to.be.at.most(1);
        expect(document.documentElement.scrollHeight).to.equal(height);
      }
    });

    for (const name of ['set to 200%', 'styled to 200%'])
      it(`doubles with text ${name}, and every word and button can be reached`, async () => {
        await setScreen(width, height);
        const { screen, say, first } = await openReview();
        const sizes = () => ['p', 'h1', '.tabs button', '.actions .button'].map((part) => sizeOf(one(screen, part)));
        const [usual, letter] = [sizes(), sizeOf(one(screen, '.columns'))];
        await setScreen(width, height, TEXT_SIZES[name]);
        const doubled = await say(SHORT);
        expect(await say(GERMAN)).to.eql(doubled);
        expect(sizes()).to.eql(usual.map((size) => 2 * size));
        expect(sizeOf(one(screen, '.columns'))).to.be.above(letter);
        expect(doubled.board.width).to.be.above(0.7 * first.board.width);
        expect(document.documentElement.scrollWidth).to.equal(width);

        const parts = all(screen, 'reversi-header, .bubble, reversi-board, .tabs, .actions').map(rectOf);
        expect(parts.filter((a) => parts.some((b) => a !== b && overlap(a, b)))).to.eql([]);
        expect(all(screen, '.tabs button, .actions button').flatMap((button) => misfits(button))).to.eql([]);
        const said = one(screen, '.said');
        for (let taps = 0; taps < 30 && said.matches('.scrolls:not(.at-end)'); taps++) {
          await click(one(screen, '.more .icon'));
          await update(screen);
        }
        expect(isInside(rectOf(one(screen, '.offers button')), rectOf(said))).to.be.true;
      });
  });
}

it('on a short screen, the score’s row does not come and go between the tabs of one move', async () => {
  await setScreen(320, 568);
  const { screen, say } = await openReview();
  const isScoreShown = () => getComputedStyle(one(screen, 'slot[name=top]')).opacity === '1';
  await say(GERMAN);
  expect(isScoreShown()).to.be.false;
  await say(SHORT);
  expect(isScoreShown()).to.be.false;
  await say({ ...SHORT, tabs: [action('Ben’s move, H1', { pressed: true })] });
  expect(isScoreShown()).to.be.true;
});
