import { chooseMove } from '../../src/engine/ben.ts';
import { STUDIES, styleOf } from '../../src/engine/levels.ts';
import { predict } from '../../src/engine/people/predict.ts';
import { finish } from '../../src/engine/search/deepen.ts';
import { withLines, reviewMoves, study } from '../../src/engine/study.ts';
import { useWeights } from './positions.ts';

let tasks = 0;
/** Resolves after everything that is ready to run, as a short wait does. */
const nextTask = () => new Promise((resolve) => (tasks++, setImmediate(() => (tasks--, resolve()))));

/** Waits until the app has nothing left to do by itself. */
export async function settle() {
  do await new Promise(setImmediate);
  while (tasks > 0);
}

/** Pauses take no time, and the date is what the test says. */
export class FakeTimer {
  date = new Date(2027, 2, 1, 12);
  ticks = 0;
  now = () => new Date(this.date.getTime() + this.ticks++ / 10);
  timestamp = () => 0;
  pause = (_, signal) => nextTask().then(() => signal.throwIfAborted());
}

/** A searcher that answers when the test says so. It ignores withdrawals, as a reply that is already on its way does. */
export class ControlledSearcher {
  engine = 'test';
  isDownloading = false;
  asked = [];

  move = (question, signal) => this.ask(question, signal);
  study = (question, signal, onProgress) => this.ask(question, signal, onProgress);
  review = (question, signal, onProgress) => this.ask(question, signal, onProgress);
  predict = (question, signal) => this.ask(question, signal);
  warmUp() {}

  ask(question, signal, onProgress) {
    return new Promise((resolve, reject) => {
      const answer = (value) => (resolve(value), settle());
      const fail = (error) => (reject(error), settle());
      this.asked.push({ ...question, signal, onProgress, answer, fail });
    });
  }

  get wanted() {
    return this.asked.filter(({ signal }) => !signal.aborted);
  }
}

/** Only the moves and the plan decide a review, and many tests review the same game. */
const reviews = new Map();

/** The real engine on this thread, with a small budget of work. */
export class EngineSearcher extends ControlledSearcher {
  solveFrom = 14;
  reviewPlan = { depth: 4, solveFrom: 12, selectivity: 15 };

  constructor(public work = 100_000) {
    super();
    useWeights();
  }

  move = (question, signal) =>
    this.think(question, signal, () => chooseMove(question, styleOf(question.level, question.strength), question.seed));

  study = (question, signal) => this.think(question, signal, () => this.studyQuickly(question));
  review = (question, signal) => this.think(question, signal, () => this.reviewOnce(question.moves));
  predict = (question, signal) => this.think(question, signal, () => predict(question.choices, question.strengths));

  *reviewOnce(moves) {
    const key = JSON.stringify([moves, this.reviewPlan]);
    if (!reviews.has(key)) reviews.set(key, yield* reviewMoves(moves, () => this.reviewPlan));
    return structuredClone(reviews.get(key));
  }

  *studyQuickly({ position, purpose }) {
    const { plan } = STUDIES[purpose];
    const report = yield* study(position, {
      ...plan,
      ...(plan.work && { work: this.work, solveFrom: this.solveFrom }),
    });
    return purpose === 'hint' ? withLines(position, report) : report;
  }

  async think(question, signal, steps) {
    this.asked.push({ ...question, signal });
    await nextTask();
    signal.throwIfAborted();
    return finish(steps());
  }
}

/** The browser's history, as a list. */
export class FakeAddress {
  memos = [];

  constructor(
    public entries,
    public onChange,
  ) {}

  get hash() {
    return this.entries.at(-1);
  }

  get memo() {
    return this.memos[this.entries.length - 1];
  }

  go(hash, replace, memo) {
    this.entries.splice(replace ? -1 : Infinity, 1, hash);
    this.memos[this.entries.length - 1] = memo;
    this.onChange();
  }

  moveOn(hash) {
    if (this.entries.at(-2) === hash) this.back();
    else this.go(hash, true);
  }

  remember(hash, memo) {
    this.entries.splice(-1, 1, hash);
    this.memos[this.entries.length - 1] = structuredClone(memo);
  }

  back() {
    if (this.entries.length > 1) this.entries.pop();
    this.go(this.entries.length > 0 ? this.hash : '#/', true, this.memo);
  }

  showSheet() {}
}
