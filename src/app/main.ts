import '../ui/app.ts';
import type { ReversiApp } from '../ui/app.ts';
import { Controller } from './controller.ts';

/** Set by the build. */
declare const WORKER_FILE: string;

// Two copies of the app on one origin each have a database of their own.
const folder = new URL('.', location.href).pathname;
const databaseName = folder === '/' ? 'reversi' : `reversi ${folder}`;

void new Controller(document.querySelector<ReversiApp>('reversi-app')!, databaseName, WORKER_FILE).start();
