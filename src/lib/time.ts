/** Times are stored in UTC. Days are counted and shown in the school's zone. */
import { fromDate, parseDateTime, toCalendarDateTime } from '@internationalized/date';

const formats = new Map<string, Intl.DateTimeFormat>();

// Making a format costs far more than using it.
function format(at: Date, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat('en-GB', options));
  return formats.get(key)!.format(at);
}

export function formatDay(at: Date, timeZone: string): string {
  return format(at, { dateStyle: 'medium', timeZone });
}

export function formatMoment(at: Date, timeZone: string): string {
  return format(at, { dateStyle: 'medium', timeStyle: 'short', timeZone });
}

/** Reads the value of a `datetime-local` input. */
export function fromLocalInput(value: string, timeZone: string): Date {
  return parseDateTime(value).toDate(timeZone);
}

export function toLocalInput(at: Date, timeZone: string): string {
  return toCalendarDateTime(fromDate(at, timeZone)).toString().slice(0, 16);
}

/** The last moment of the day that comes a number of days after a time. */
export function endOfDayAfter(at: Date, days: number, timeZone: string): Date {
  const lastMoment = { hour: 23, minute: 59, second: 59, millisecond: 999 };
  return fromDate(at, timeZone).add({ days }).set(lastMoment).toDate();
}
