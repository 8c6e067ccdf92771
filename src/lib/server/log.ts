import { pino } from 'pino';

/** JSON lines on standard error. Log ids and counts, never a student's name or text. */
export const log = pino({ level: process.env.MARKROOM_LOG ?? 'info' }, process.stderr);
