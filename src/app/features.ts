import { routes as play } from '../features/play/routes.ts';
import type { Opened } from '../screen/feature.ts';
import type { Ports } from '../screen/ports.ts';
import type { Route } from '../screen/routes.ts';

export type Opener = (route: Route, ports: Ports) => Opened | Promise<Opened>;

/** The game comes with the page. The other features would double its size, and the readers of records are the largest. */
async function loadRoutes(name: string): Promise<Readonly<Record<string, Opener>>> {
  if (Object.hasOwn(play, name)) return play;
  if (name === 'import' || name === 'enter') return (await import('../features/import/routes.ts')).routes;
  return (await import('./other-features.ts')).routes;
}

/** Undefined if there is no such route. Rejects if the feature's code cannot be loaded. */
export async function findOpener(name: string): Promise<Opener | undefined> {
  const routes = await loadRoutes(name);
  return Object.hasOwn(routes, name) ? routes[name] : undefined;
}
