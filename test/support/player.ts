import assert from 'node:assert/strict';
import { Controller } from '../../src/app/controller.ts';
import { routes as others } from '../../src/app/other-features.ts';
import { routes as importing } from '../../src/features/import/routes.ts';
import { loadCoach } from '../../src/features/play/advice/load-coach.ts';
import { routes as play } from '../../src/features/play/routes.ts';
import { loadTournaments } from '../../src/study/tournaments.ts';
import { spoken } from '../../src/views/words.ts';
import { EngineSearcher, FakeAddress, FakeTimer, settle } from './fakes.ts';
import { MemoryDisk, WORKING } from './memory-database.ts';
import { nameOf, squareOf } from './plain.ts';
import { stateRow, storedGame } from './stored.ts';

globalThis.navigator ??= {};
// Loaded beforehand, since `settle` cannot see a wait for a file.
const OPENERS = new Map(Object.entries({ ...play, ...importing, ...others }));
export const ROUTE_NAMES = [...OPENERS.keys()];

let ids = 0;
const matches = (text, name) => (typeof name === 'string' ? text === name : name.test(text));

/** The whole app in Node, but for its elements: the controller, the features' modes and their words, over fakes. */
export class Player {
  disk = new MemoryDisk();
  timer = new FakeTimer();
  searcher = new EngineSearcher();
  updates = { reloads: 0, register() {}, check() {}, checkCache() {}, reload: () => this.updates.reloads++ };
  refuses = WORKING;
  isHidden = false;
  findOpener = async (name) => OPENERS.get(name);
  languages = { follow() {} };
  installer = {};
  heard = [];
  seed = 1;
  timesAskedToKeepData = 0;

  constructor(parts = {}) {
    Object.assign(this, parts);
  }

  /** Starts the app afresh on the same disk, as a reload does. */
  async open(hash = '#/', memo) {
    await Promise.all([
      loadCoach(),
      import('../../src/app/menu/facts.ts'),
      loadTournaments({ recoverFiles: assert.fail }),
    ]);
    this.root = Object.assign(new EventTarget(), { closeSheets() {} });
    this.controller = new Controller(this.root, {
      database: { tellOthers() {}, run: (_, work) => this.disk.run(work, (...request) => this.refuses(...request)) },
      timer: this.timer,
      entropy: { id: () => `new${++ids}`, seed: () => this.seed },
      findOpener: (name) => this.findOpener(name),
      languages: this.languages,
      makeAddress: (onChange) => (this.address = Object.assign(new FakeAddress([hash], onChange), { memos: [memo] })),
      makeSearcher: () => this.searcher,
      makeInstaller: (onChange) => Object.assign(this.installer, { onChange }),
      makeUpdates: () => this.updates,
      isHidden: () => this.isHidden,
      playFeedback: (feedback) => this.heard.push(feedback),
      keepData: async () => ++this.timesAskedToKeepData > 0,
      afterPaint: (step) => step(),
    });
    await this.controller.start();
    await settle();
    return this;
  }

  reload = () => this.open(this.address.hash, this.address.memo);

  /** Opens the app on a stored game. */
  resume(transcript, more = {}, hash = '#/') {
    this.disk.stores.state.set('game', stateRow(storedGame(transcript, more)));
    return this.open(hash);
  }

  put(store, rows) {
    for (const row of rows) this.disk.stores[store].set(row.id, row);
    return this;
  }

  emit(name, detail) {
    this.root.dispatchEvent(new CustomEvent(name, { detail }));
    return settle();
  }

  send = (intent) => this.emit('intent', intent);
  go = (to) => this.send({ type: 'go', to });
  back = () => this.send({ type: 'back' });
  set = (change) => this.emit('settings-change', change);
  tap = (name) => this.emit('square-select', { square: squareOf(name) });
  rows = (store) => this.disk.rows(store);

  get game() {
    return this.disk.slot('game');
  }

  get screen() {
    return this.root.view.present();
  }

  get banner() {
    return spoken(this.screen.message);
  }

  get cells() {
    return this.screen.board.cells;
  }

  get counts() {
    return this.screen.seats.map(({ discs }) => discs);
  }

  /** The names of the squares with a mark that is spoken like this. */
  marked = (name) =>
    (this.screen.board.marks ?? []).filter((mark) => matches(mark.spoken, name)).map(({ square }) => nameOf(square));

  /** A button or a row, by its label. */
  button(name) {
    const {
      offers = [],
      actions = [],
      tabs = [],
      groups = [],
      details,
      pager,
      aside,
      ending,
      firstLink,
      takeaway,
      moments = [],
      links = [],
      message,
      headerAction,
    } = this.screen;
    const rows = groups.flatMap(({ rows }) => rows.flatMap((row) => [row, ...(row.extras ?? [])]));
    const all = [
      ...offers,
      ...actions,
      ...tabs,
      ...rows,
      ...moments,
      ...links,
      ...[headerAction, firstLink, takeaway, aside, ending?.step, message?.link].filter(Boolean),
      ...(pager?.actions ?? []),
      ...(details?.groups.flatMap((group) => group.actions) ?? []),
    ];
    return all.find(({ label }) => matches(label, name));
  }

  press(name) {
    const button = this.button(name);
    assert.ok(button?.intent && !button.disabled, `${name} cannot be pressed`);
    return this.send(button.intent);
  }

  move = () => this.tap(nameOf(this.screen.board.legal[0]));

  async playToEnd() {
    while (this.screen.board.legal.length > 0) await this.move();
  }
}
