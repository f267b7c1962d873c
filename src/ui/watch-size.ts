import type { ReactiveElement } from 'lit';

/** Tells an element of its size, and of each change to it, while the element is in the page. */
export function watchSize(host: ReactiveElement, onResize: (size: DOMRectReadOnly) => void): void {
  const observer = new ResizeObserver(([{ contentRect }]) => onResize(contentRect));
  host.addController({
    hostConnected: () => observer.observe(host),
    hostDisconnected: () => observer.disconnect(),
  });
}
