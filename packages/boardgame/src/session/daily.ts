// The board of the day. A day is written as `2027-01-31` and turns at midnight in UTC, so it is the same for everyone.
import { checkObject, checkString, quote, Random, ValueError, type WorkOptions } from '@lab/core';
import { type Deal, deal } from '../deal/deal';

const DAY_MS = 86_400_000;
const KIND = { size: { width: 6, height: 6 }, colors: 4, goal: 'clear' } as const;

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function today(): string {
  return dayAt(Date.now());
}

/** A negative number of days counts backwards. */
export function dayAfter(day: string, days: number): string {
  return dayAt(Date.parse(day) + days * DAY_MS);
}

/** The day's digits. Throws if there is no such day. */
export function seedOfDay(day: string): number {
  checkString('day', day);
  const time = /^\d{4}-\d\d-\d\d$/.test(day) ? Date.parse(day) : Number.NaN;
  if (Number.isNaN(time) || dayAt(time) !== day) {
    throw new ValueError(`${quote(day)} is not a day; write one as 2027-01-31`, { option: 'day' });
  }
  return Number(day.replaceAll('-', ''));
}

/** The 6×6 board of a day such as `2027-01-31`, which is today in UTC unless given. It is the same for everyone. */
export async function dealOfTheDay(day: string = today(), options: WorkOptions = {}): Promise<Deal> {
  checkObject('options', options);
  return deal({ ...options, ...KIND }, new Random(seedOfDay(day)));
}
