import { html } from 'lit';
import type { HelpView } from '../../modes/help.ts';
import type { ListView } from '../../modes/list-view.ts';
import type { RecordView } from '../../modes/record.ts';
import type { StudyView } from '../../modes/study-view.ts';
import type { Draw } from '../app.ts';
import './help.ts';
import './import.ts';
import './list.ts';
import './record.ts';
import './study.ts';

export const drawStudy: Draw<StudyView> = (view, header, settings) =>
  html`<reversi-study .view=${view} .settings=${settings}>${header}</reversi-study>`;
export const drawList: Draw<ListView> = (view, header) => html`<reversi-list .view=${view}>${header}</reversi-list>`;
export const drawImport: Draw<ListView> = (view, header) =>
  html`<reversi-import .view=${view}>${header}</reversi-import>`;
export const drawRecord: Draw<RecordView> = (view, header) =>
  html`<reversi-record .view=${view}>${header}</reversi-record>`;
export const drawHelp: Draw<HelpView> = (view, header) => html`<reversi-help .view=${view}>${header}</reversi-help>`;
