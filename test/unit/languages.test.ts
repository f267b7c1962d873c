import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { afterEach, test } from 'node:test';
import { buildManifests } from '../../build/manifests.mjs';
import { OPENING_IDS } from '../../src/game/openings.ts';
import { dateAndTime, firstWeekday } from '../../src/i18n/dates.ts';
import { listSquares, formatList } from '../../src/i18n/intl.ts';
import { ENGLISH, setLanguage } from '../../src/i18n/language.ts';
import { plain } from '../../src/i18n/phrase.ts';
import { searchNames } from '../../src/views/openings/search-names.ts';
import { common, mention } from '../../src/views/words.ts';
import { speak, TAGS } from '../support/languages.ts';
import { Player } from '../support/player.ts';

afterEach(() => setLanguage(ENGLISH));

test('every language separates the items of both kinds of list', async () => {
  const lists = {};
  for (const tag of TAGS) {
    await speak(tag);
    lists[tag] = [plain(listSquares([0, 9, 18].map(mention))), formatList(['A1', 'B2', 'C3'])];
    for (const list of lists[tag]) assert.match(list, /^A1(, |、)B2(, |、| \p{L}+ )C3$/u, tag);
  }
  assert.deepEqual(lists['zh-Hans'], ['A1、B2 和 C3', 'A1、B2、C3']);
  assert.deepEqual(lists.en, ['A1, B2 and C3', 'A1, B2, C3']);
});

test('an opening is found by the name that is shown, by its English name, and in any kind of kana', async () => {
  const app = await new Player().open('#/openings-list');
  for (const [tag, name, ...texts] of [
    ['ja', '虎定石', '虎定石', 'とらじょうせき', 'トラジョウセキ', 'ﾄﾗｼﾞｮｳｾｷ', 'tiger', 'ＴＩＧＥＲ'],
    ['ja', 'バッファロー定石', 'ばっふぁろー', 'ﾊﾞｯﾌｧﾛｰ', 'buffalo'],
    ['ja', '縦取り', 'たてどり', 'perpendicular'],
    ['ja', '飛行機定石', 'ひこうき'],
    ['ja', '飛び出し牛', 'とびだし'],
    ['zh-Hans', '垂直开局', '垂直', 'Perpendicular'],
    ['fr', 'Cheminée', 'cheminee', 'chimney'],
    ['es', 'Vaca', 'vaca', 'cow'],
  ]) {
    await speak(tag);
    for (const text of texts) {
      await app.send({ type: 'search', text });
      assert.equal(app.screen.groups[0].rows[0]?.label, name, text);
    }
  }
});

test('every Japanese name has a reading with no kanji left in it', async () => {
  await speak('ja');
  for (const id of OPENING_IDS) assert.doesNotMatch(searchNames(id).at(-1), /\p{Script=Han}/u);
});

test('each language has a manifest in its own words, which is otherwise the same app', async () => {
  const manifests = Object.fromEntries(buildManifests());
  const english = readFileSync('manifest.webmanifest', 'utf8');
  const withoutWords = (text) =>
    JSON.parse(text, (key, value) => (/name|description|label|lang/.test(key) ? 0 : value));
  for (const tag of TAGS.filter((tag) => tag !== 'en')) {
    await speak(tag);
    const text = manifests[`manifest.${tag}.webmanifest`];
    const { lang, name, short_name: shortName } = JSON.parse(text);
    assert.deepEqual([lang, name, shortName], [tag, common('appName'), common('appName')]);
    assert.deepEqual(withoutWords(text), withoutWords(english));
    assert.doesNotMatch(text, /Today|Learn|Games|My games|against|review of/);
  }
});

test('a time is shown in the zone that the device is in now', (t) => {
  const home = process.env.TZ;
  t.after(() => (home === undefined ? delete process.env.TZ : (process.env.TZ = home)));
  const shownIn = (zone) => ((process.env.TZ = zone), dateAndTime(Date.UTC(2026, 9, 15, 20)));
  assert.match(shownIn('Europe/London'), /Oct 15.* 9:00/);
  assert.match(shownIn('Asia/Tokyo'), /Oct 16.* 5:00/);
});

test('the week starts on the same day in a browser that does not tell of weeks', (t) => {
  const regions = [...TAGS, 'en-US', 'en-GB', 'en-IN', 'en-AU', 'es-MX', 'es-CL', 'fr-CA', 'pt-PT', 'zh-TW', 'de-CH'];
  const firstDays = () => regions.map((region) => (setLanguage({ ...ENGLISH, region }), firstWeekday()));
  const told = firstDays();
  const { Locale } = Intl;
  t.after(() => (Intl.Locale = Locale));
  Intl.Locale = class extends Locale {
    get weekInfo() {
      return undefined;
    }
    getWeekInfo = undefined;
  };
  assert.deepEqual(firstDays(), told);
  assert.deepEqual(new Set(told), new Set([1, 7]));
});
