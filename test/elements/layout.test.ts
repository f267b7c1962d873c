import { expect, fixture, html } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import '../../src/app/header.ts';
import { TOPICS } from '../../src/coach/topics.ts';
import '../../src/features/play/ending/element.ts';
import { t as ending } from '../../src/i18n/messages/play-ending.ts';
import '../../src/features/play/new-game/sheet.ts';
import '../../src/features/statistics/screen.ts';
import { LEVELS } from '../../src/game/level.ts';
import { DEFAULT_SETTINGS } from '../../src/player/settings.ts';
import { computeStatistics } from '../../src/player/statistics.ts';
import { START } from '../../src/rules/position.ts';
import { presentBoard } from '../../src/views/board-views.ts';
import '../../src/ui/board-screen.ts';
import { drawFace } from '../../src/ui/face.ts';
import { levelName } from '../../src/ui/names.ts';
import { all, one, textOf, update } from '../support/elements.ts';
import { speak, TAGS } from '../support/languages.ts';
import { noteFaults, isInside, loadPageStyles, misfits, overlap, setScreen, TEXT_SIZES } from '../support/layout.ts';

const rectOf = (element) => element.getBoundingClientRect();
const win = (level, at) => ({ id: `r${at}`, at, level, player: 'black', own: 64, other: 0, assisted: false });

/** Runs `look` in every language, and expects it to note no fault. */
async function inEveryLanguage(look) {
  const faults = [];
  for (const tag of TAGS) {
    await speak(tag);
    await look((place, found) => noteFaults(faults, `${tag} ${innerWidth}x${innerHeight} ${place}`, found));
  }
  expect(faults.join('\n')).to.equal('');
}

before(() => Promise.all([loadPageStyles(), emulateMedia({ reducedMotion: 'reduce' })]));
after(() => Promise.all([setScreen(800, 600), emulateMedia({ reducedMotion: 'no-preference' })]));

describe('You', () => {
  const training = { rating: { history: [{ before: 600, rating: 1140 }] }, streak: 120 };
  const statistics = computeStatistics(Array.from({ length: 120 }, (_, at) => win('easy', at)));
  const facts = {
    levels: LEVELS.map((level) => ({ level, statistics })),
    strengths: [10, 100],
    discs: [],
    isWhole: true,
    ...training,
  };
  const byStage = ['opening', 'middle', 'ending'].map((stage) => [stage, 1]);

  it('gives the figures of the levels that were played, and charts the strength or else more than one game', async () => {
    const won = computeStatistics([{ ...win('easy', 0), own: 13 }]);
    const levels = LEVELS.map((level) => ({ level, statistics: level === 'easy' ? won : computeStatistics([]) }));
    const recordOf = (more) =>
      fixture(
        html`<reversi-statistics
          .facts=${{ levels, strengths: [], discs: [13], isWhole: true, ...training, ...more }}
        ></reversi-statistics>`,
      );
    const textWith = async (more) => textOf(one(await recordOf(more), '.content'));
    const record = await recordOf({});
    expect(textOf(one(record, 'summary'))).to.contain('Easy');
    expect(all(record, 'dd').map(textOf)).to.eql(['1', '1', '0', '0', '100%', '13', '1', '1']);
    expect(await textWith({}))
      .to.match(/Not played yet: .*Hard/)
      .and.not.contain('Your discs, game by game');
    expect(await textWith({ discs: [13, 13] })).to.contain('Your discs, game by game');
    expect(await textWith({ strengths: [20, 26, 26] })).to.contain('you play at about 26 of 100, nearest to Easy');
    const unplayed = levels.map(({ level }) => ({ level, statistics: computeStatistics([]) }));
    expect(await textWith({ levels: unplayed })).to.match(/No games yet.*120-day streak.*Back up and restore/s);
  });

  for (const width of [320, 390, 700]) {
    it(`fits ${width} px`, async () => {
      await setScreen(width, 568);
      const record = await fixture(html`<reversi-statistics .facts=${facts}></reversi-statistics>`);
      await inEveryLanguage(async (note) => {
        await Object.assign(record, { facts: { ...facts, gamesLacking: 4 } }).updateComplete;
        const content = record.shadowRoot.querySelector('.content');
        content.querySelector('details').open = true;
        await note('record', misfits(content));
        expect(content.querySelector('.losses').textContent).to.contain('4');
        for (let from = 0; from < TOPICS.length; from += 4) {
          const byTopic = TOPICS.slice(from).map((topic) => [topic, 1]);
          record.facts = { ...facts, insights: { accuracies: [100], games: 20, byTopic, byStage } };
          await record.updateComplete;
          await note(`record topics ${from}`, misfits(content));
        }
      });
    });
  }
});

describe('the rating card', () => {
  it('compares with a rating that the player has had, and never with the first guess', async () => {
    await speak('en');
    const history = [
      { before: 600, rating: 710 },
      { before: 710, rating: 760 },
    ];
    const card = await fixture(html`<reversi-rating-card .history=${history}></reversi-rating-card>`);
    expect(textOf(one(card, 'p'))).to.equal('One puzzle ago, it was 710.');
    await update(card, { history: history.slice(0, 1) });
    expect(textOf(one(card, 'p'))).to.equal('It moves with your first try at each puzzle.');
    expect(all(card, 'svg')).to.have.length(0);
  });
});

describe('a task of Today', () => {
  const view = {
    board: presentBoard(START, false, {}),
    message: { lead: '' },
    actions: [],
    steps: { states: ['done', 'current', 'open'], spoken: '2 of 3' },
  };

  async function taskCalled(heading) {
    const screen = await fixture(
      html`<reversi-board-screen .view=${view}
        ><reversi-header slot="header" heading=${heading}></reversi-header
      ></reversi-board-screen>`,
    );
    const header = screen.querySelector('reversi-header');
    await header.updateComplete;
    return { screen, header };
  }

  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [1280, 900],
  ]) {
    it(`keeps a title of two lines clear of its steps at ${width} by ${height}`, async () => {
      await setScreen(width, height);
      const { screen, header } = await taskCalled('1/3 · Jogadas silenciosas e paredes');
      const title = one(header, 'h1');
      expect(rectOf(title).bottom).to.be.at.most(rectOf(one(screen, '.steps')).top + 1);
    });

    it(`keeps a notice clear of its steps and its title at ${width} by ${height}`, async () => {
      await setScreen(width, height);
      const { screen, header } = await taskCalled('Today');
      await inEveryLanguage(async (note) => {
        for (const notice of ['offline-ready', 'unreachable']) {
          await update(header, { notice });
          const shown = [one(screen, '.steps'), one(header, 'h1')].filter(
            (part) => getComputedStyle(part).opacity !== '0',
          );
          const covered = shown.filter((part) => overlap(rectOf(part), rectOf(one(header, '.notice span'))));
          await note(
            notice,
            covered.map(({ localName }) => `covers ${localName}`),
          );
        }
      });
    });
  }
});

describe('the ending', () => {
  const face = { level: 'master', side: 'white' };
  const seat = (side) => ({ side, name: 'Ben', detail: '1', discs: 32, active: false });
  const screen = {
    board: presentBoard(START, false, {}),
    message: { lead: '' },
    seats: [seat('black'), { ...seat('white'), face }],
    actions: [{ label: 'OK', intent: {} }],
  };

  function endings() {
    const level = levelName('beginner');
    const values = { level: levelName('beginner'), strength: 88, spread: 12 };
    const playedLike = ending('playedLike', values);
    const step = (kind, detail = `${kind}.detail`) => ({
      label: ending(kind, { ...values, level: levelName('expert') }),
      detail: ending(detail, values),
      picture: drawFace(face),
    });
    const wins = (who, name) => ending('wins', { who, name });
    const usual = { mood: 'won', isFresh: false, counts: { own: 44, other: 20 }, face, earned: [] };
    const best = ending('best', { level, count: 44 });
    return {
      earned: {
        ...usual,
        headline: wins('you'),
        earned: [ending('first-unaided'), best],
        step: step('level-up', 'harder.detail'),
      },
      weighed: {
        ...usual,
        headline: wins('you'),
        earned: [ending('first-win-at', values)],
        playedLike,
        step: step('harder'),
      },
      again: {
        ...usual,
        headline: wins('ben'),
        remark: ending('remark.close'),
        playedLike,
        step: step('gentler', 'gentler.strength'),
      },
      helped: {
        ...usual,
        headline: wins('you'),
        earned: [best],
        remark: ending('helped'),
        step: step('gentler', 'gentler.level'),
      },
      lost: { ...usual, headline: wins('ben'), remark: ending('outsideRecord'), step: step('closer') },
      named: { ...usual, face: undefined, headline: wins('named', 'Maximiliane Wohlmuth'), step: step('learn') },
    };
  }

  // The first is a phone that enlarges text by zooming to 200%.
  for (const [width, height] of [
    [195, 390],
    [320, 568],
    [360, 720],
    [568, 320],
    [1280, 800],
  ]) {
    for (const [size, setting] of Object.entries(TEXT_SIZES))
      it(`fits ${width} by ${height}, with text ${size}`, async () => {
        await setScreen(width, height, setting);
        const page = await fixture(
          html`<reversi-board-screen .view=${screen} .lines=${3} ends roomy ended>
            <reversi-header slot="header" heading="Reversi"></reversi-header>
            <reversi-ending slot="ending" .view=${endings().lost}></reversi-ending>
          </reversi-board-screen>`,
        );
        const card = page.querySelector('reversi-ending');
        await inEveryLanguage(async (note) => {
          for (const [name, view] of Object.entries(endings())) {
            card.view = view;
            await card.updateComplete;
            const [room, result, tile] = ['.room', '.result', '.tile'].map((part) =>
              card.shadowRoot.querySelector(part),
            );
            const others = [
              room.lastElementChild,
              result,
              ...page.shadowRoot.querySelectorAll('reversi-board, .actions'),
            ];
            // Text never shrinks, so a word that is wider than the whole card has to break.
            const mayBreak = rectOf(room).width < 10 * parseFloat(getComputedStyle(room).fontSize);
            await note(`ending ${name}, ${size}`, [
              ...[...misfits(room), ...misfits(tile)].filter((fault) => !(mayBreak && fault.endsWith('breaks'))),
              ...(isInside(rectOf(result), rectOf(room)) ? [] : ['the face is cut']),
              ...others.flatMap((other) =>
                overlap(rectOf(tile), rectOf(other)) ? `the step covers ${other.className || 'the board'}` : [],
              ),
            ]);
          }
        });
      });
  }
});

describe('New game', () => {
  for (const [width, height] of [
    [568, 320],
    [320, 568],
    [667, 375],
    [844, 390],
  ]) {
    it(`fits ${width} by ${height} without scrolling`, async () => {
      await setScreen(width, height);
      const sheet = await fixture(
        html`<reversi-new-game-sheet open .settings=${DEFAULT_SETTINGS} .results=${[]}></reversi-new-game-sheet>`,
      );
      await inEveryLanguage(async (note) => {
        const dialog = sheet.shadowRoot.querySelector('dialog');
        const choose = async (input, place) => {
          input.click();
          await sheet.updateComplete;
          const excess = dialog.scrollHeight - dialog.clientHeight;
          // Every pair of a choice and a warning has its own height, but each text needs measuring only once.
          const hasNewText = !sheet.leaving || ['two', 'link', 'ben'].includes(place);
          const faults = excess > 0 ? [`scrolls by ${excess} px`] : hasNewText ? misfits(dialog) : [];
          await note(`new ${place} ${sheet.leaving}`, faults);
        };
        const [ben, two, link] = dialog.querySelectorAll('fieldset:first-child input');
        for (const leaving of [undefined, 'kept', 'after-end', 'unsaved']) {
          sheet.leaving = leaving;
          await choose(two, 'two');
          await choose(link, 'link');
          await choose(ben, 'ben');
          for (const input of dialog.querySelectorAll('.level input')) await choose(input, input.ariaLabel);
          const slider = dialog.querySelector('[type=range]');
          for (const strength of [0, 20, 40, 55, 70, 80, 100]) {
            Object.assign(slider, { value: strength }).dispatchEvent(new Event('input'));
            await choose(slider, strength);
          }
        }
      });
    });
  }
});
