import { parseLine } from '../../formats/link.ts';
import type { Line } from '../../game/line.ts';
import { linesOf, parseSideLines, buildTree } from '../../game/move-tree.ts';
import { placeKey, type MoveTree } from '../../game/record.ts';
import { MOST_SIDE_LINES, withLines } from '../../game/variations.ts';
import { BAD_LINK, makeScreen, type Openers } from '../../screen/feature.ts';
import { sharing } from '../../sharing/sharing.ts';
import { parseTags, type Tags } from '../../views/game-links.ts';
import { makeEditor, openSubject } from '../../study/records/open.ts';
import { parseCount } from '../../screen/routes.ts';
import { Records } from '../../storage/records.ts';
import { AnalysisMode } from './mode.ts';
import { presentAnalysis } from './screen.ts';

declare module '../../screen/routes.ts' {
  interface Routes {
    /** `also` is the side lines' transcripts with dots between them. `line` and `at` are the place. With no argument it is the last analysis. */
    analysis: Tags & { argument?: Line; at?: number; line?: number; also?: string; values?: 'hidden' };
  }
}

export const routes: Openers<'analysis'> = {
  async analysis({ argument, query }, ports) {
    const main = parseLine(argument);
    if (!main) return BAD_LINK;
    if ((query.also ?? '').split('.').length > MOST_SIDE_LINES) return { refused: 'long-link' };
    const last = argument || query.also !== undefined ? undefined : await new Records(ports.sync).lastAnalysed();
    const asked: MoveTree = last ?? buildTree(main.start, placeKey(main.moves), parseSideLines(main.start, query.also));
    const tags = parseTags(query, asked);
    const subject = last ? { editor: makeEditor(ports, last, last) } : await openSubject(ports, asked, tags);
    // The place is counted in the address's lines, which the record may have outgrown.
    const stored = linesOf(subject.editor.record);
    const lines = query.also === undefined && query.line ? stored : linesOf(asked);
    const current = parseCount(query.line, lines.length - 1, 0);
    const cursor = parseCount(query.at, lines[current].length, lines[current].length);
    const variations = withLines({ lines, current, cursor }, stored);
    const origin = { tags, isFromMenu: !argument, hidesValues: query.values === 'hidden' };
    return makeScreen(new AnalysisMode(ports, sharing, subject, origin, variations), presentAnalysis);
  },
};
