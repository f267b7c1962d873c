import { Connection } from '../storage/connection.ts';
import { newId } from '../storage/schema.ts';
import { sweepTabStorage } from '../storage/tab-storage.ts';
import { SearchPool } from '../worker/pool.ts';
import { Address } from './address.ts';
import './app.ts';
import type { ReversiApp } from './app.ts';
import { listenForArrivals } from './arrivals.ts';
import { Controller } from './controller.ts';
import { findOpener } from './features.ts';
import { playFeedback } from './feedback.ts';
import { Installer } from './installer.ts';
import { Languages } from './languages.ts';
import { timer } from './timer.ts';
import { Updates } from './updates.ts';

// Two copies of the app on one origin each have a database of their own.
const folder = new URL('.', location.href).pathname;

const controller = new Controller(document.querySelector<ReversiApp>('reversi-app')!, {
  database: new Connection(folder === '/' ? 'reversi' : `reversi ${folder}`),
  timer,
  entropy: { id: newId, seed: () => crypto.getRandomValues(new Uint32Array(1))[0] },
  findOpener,
  languages: new Languages(),
  makeAddress: (onChange, closeSheet) => new Address(onChange, closeSheet),
  makeSearcher: (onLost, onChange) => new SearchPool(WORKER_FILE, navigator.hardwareConcurrency, onLost, onChange),
  makeInstaller: (onChange) => new Installer(onChange),
  makeUpdates: (tell, onChange) => new Updates(tell, onChange),
  isHidden: () => document.hidden,
  playFeedback,
  keepData: async () => (await navigator.storage?.persist?.().catch(() => false)) ?? false,
  afterPaint: (step) => requestAnimationFrame(() => setTimeout(step)),
});

document.addEventListener('visibilitychange', () => controller.onVisibilityChange());
addEventListener('languagechange', () => void controller.followLanguage());
const started = controller.start();
listenForArrivals((arrival) => void started.then(() => controller.receive(arrival)));
void sweepTabStorage();
