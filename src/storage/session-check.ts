import * as v from 'valibot';
import { OUTCOMES, TASK_KINDS, type Session } from '../learning/session.ts';
import { time } from './checks.ts';

const task = v.object({ kind: v.picklist(TASK_KINDS), id: v.string(), outcome: v.optional(v.picklist(OUTCOMES)) });
const session = v.object({ day: v.number(), at: time, tasks: v.array(task), rating: v.number() });

export const isSession = (value: unknown): value is Session => v.is(session, value);
