import { parseTopic, type Topic } from '../../coach/topics.ts';
import { localDay } from '../../learning/daily.ts';
import { dueDrills } from '../../learning/drills.ts';
import type { Line } from '../../game/line.ts';
import { BAD_LINK, makeScreen, type Openers, type Screen } from '../../screen/feature.ts';
import { parseTags, type Tags } from '../../views/game-links.ts';
import { parseLine } from '../../formats/link.ts';
import type { Ports } from '../../screen/ports.ts';
import { GameReview } from '../../study/reviews/game-review.ts';
import { findTopicMistakes, recentReviews } from '../../study/reviews/recent.ts';
import { parseCount, makeHref, type Href } from '../../screen/routes.ts';
import { joinSitting, type SittingQuery } from '../../study/sitting.ts';
import { readDrills } from '../../storage/read-drills.ts';
import { drillKey, drillSeries } from './drill-series.ts';
import { RetryMode, type Series } from './mode.ts';
import { presentRetry } from './screen.ts';

declare module '../../screen/routes.ts' {
  interface Routes {
    /** `moves` is the mistakes' indexes with dots between them, and `at` the place among them. */
    retry: Tags & { argument: Line; moves: string; at?: number };
    /** `set` is the digests of some drills with dots between them, and `at` the place among them. */
    drills: SittingQuery & { set?: string; at?: number };
    /** The player's own recent mistakes of one topic. */
    mistakes: { argument: Topic; at?: number };
  }
}

const MOST_OWN = 10;

const screenFor = (ports: Ports, series: Series, at?: string): Screen =>
  makeScreen(new RetryMode(ports, series, parseCount(at, series.tasks.length - 1, 0)), presentRetry);

export const routes: Openers<'retry' | 'drills' | 'mistakes'> = {
  async retry({ argument, query }, ports) {
    const line = parseLine(argument);
    const { moves = '' } = query;
    if (!line) return BAD_LINK;
    const players = parseTags(query, line);
    const review = await new GameReview(ports, { ...line, given: players.given ?? 0 }, undefined, players).load();
    const { strength } = review;
    const tasks = review.turns.flatMap(({ before: position, square: played }, index) =>
      moves.split('.').includes(String(index))
        ? [{ position, played, strength, finding: review.moves[index]?.finding }]
        : [],
    );
    if (tasks.length === 0) return makeHref('review', { argument: line, ...players });
    const href = (at: number): Href => makeHref('retry', { argument: line, moves, at, ...players });
    return screenFor(ports, { title: { kind: 'retry' }, tasks, players, href }, query.at);
  },

  async drills({ query }, ports) {
    const rows = await readDrills(ports.store);
    const sitting = joinSitting(query, ports);
    const byKey = new Map(rows.map((drill) => [drillKey(drill), drill]));
    const drills = query.set?.split('.').flatMap((key) => byKey.get(key) ?? []) ?? [];
    if (drills.length > 0) return screenFor(ports, drillSeries(ports, drills, sitting), query.at);
    if (sitting) return sitting.next;
    // The address names the drills, so that Back and a reload find one that is no longer due.
    const due = dueDrills(rows, localDay(ports.timer.now()));
    return due.length === 0 ? makeHref('puzzles') : makeHref('drills', { set: due.map(drillKey).join('.') });
  },

  async mistakes({ argument, query }, ports) {
    const topic = parseTopic(argument);
    if (!topic) return BAD_LINK;
    const tasks = findTopicMistakes(await recentReviews(ports), topic)
      .slice(0, MOST_OWN)
      .map(({ turn, finding }) => ({ position: turn.before, played: turn.square, finding }));
    if (tasks.length === 0) return makeHref('record');
    const href = (at: number): Href => makeHref('mistakes', { argument: topic, at });
    return screenFor(ports, { title: { kind: 'own', topic }, tasks, href }, query.at);
  },
};
