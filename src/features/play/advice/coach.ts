// The part of the game that explains. The first move does not need it, so `loadCoach` fetches it later.
export * from './advice.ts';
export { adviceView } from './view.ts';
export * from '../ending/lesson.ts';
export * from '../ending/weigh.ts';
