import { t } from '../i18n/messages/app.ts';
import type { Arrival } from '../screen/arrival.ts';

declare global {
  interface Window {
    launchQueue?: {
      setConsumer(consumer: (launch: { targetURL?: string; files: FileSystemFileHandle[] }) => void): void;
    };
  }
}

const isInField = (event: Event): boolean => (event.composedPath()[0] as Element).matches?.(':read-write');

/** Only listens. What arrives is read by Open a game, which is a download of its own. */
export function listenForArrivals(receive: (arrival: Arrival) => void): void {
  const { dataset } = document.documentElement;
  let isOwnDrag = false;

  const take = (event: Event, data: DataTransfer): void => {
    if (!event.defaultPrevented) receive({ text: data.getData('text'), files: [...data.files] });
    event.preventDefault();
  };
  // A field takes text, but would let the browser leave the app for a file.
  const isTaken = (event: DragEvent): boolean =>
    event.dataTransfer!.types.includes('Files') || !(isOwnDrag || isInField(event));

  addEventListener('paste', (event) => isInField(event) || take(event, event.clipboardData!));
  addEventListener('dragstart', () => (isOwnDrag = true));
  addEventListener('dragend', () => (isOwnDrag = false));
  addEventListener('dragover', (event) => {
    if (!isTaken(event)) return void delete dataset.drop;
    event.preventDefault();
    dataset.drop = t('drop');
  });
  addEventListener('dragleave', (event) => event.relatedTarget ?? delete dataset.drop);
  addEventListener('drop', (event) => {
    delete dataset.drop;
    if (isTaken(event)) take(event, event.dataTransfer!);
  });

  // The launch that opened this window is waiting already, and the page is at its address. Before version 146,
  // Chrome also repeats the last launch after a reload.
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  let isRunning = false;
  window.launchQueue?.setConsumer(({ targetURL: link, files }) => {
    if (isRunning || (files.length > 0 && load.type === 'navigate')) receive({ link, files });
  });
  isRunning = true;
}
