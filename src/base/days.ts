import { range } from './arrays.ts';

/** A day of the local calendar, written "2031-04-09". Such text sorts in the order of time. */
export type Day = string;

export const DAY_MS = 24 * 60 * 60 * 1000;
export const WEEK = 7;

const utcDay = (sinceEpochMs: number): Day => new Date(sinceEpochMs).toISOString().slice(0, 10);

/** The day that this computer's calendar shows at an instant. */
export function dayAt(sinceEpochMs: number): Day {
  const local = new Date(sinceEpochMs);
  return utcDay(Date.UTC(local.getFullYear(), local.getMonth(), local.getDate()));
}

/** The instant at which a day begins on this computer. */
export const startOf = (day: Day): number => new Date(`${day}T00:00`).getTime();

/** Days since 1970. It is counted in UTC, where every day is as long as the next. */
export const dayNumber = (day: Day): number => Date.parse(day) / DAY_MS;

export const addDays = (day: Day, count: number): Day => utcDay((dayNumber(day) + count) * DAY_MS);

/** Every day of the month that `day` is in. */
export function daysOfMonth(day: Day): Day[] {
  const month = day.slice(0, -2);
  return range(31)
    .map((index) => addDays(`${month}01`, index))
    .filter((each) => each.startsWith(month));
}

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** The runs of consecutive `days`, which are in order. A run that reached yesterday is alive until today is over. */
export function streakOf(days: readonly Day[], today: Day): Streak {
  let [run, best, current] = [0, 0, 0];
  const numbers = days.map(dayNumber);
  for (const [index, number] of numbers.entries()) {
    run = numbers[index - 1] === number - 1 ? run + 1 : 1;
    best = Math.max(best, run);
    if ([0, 1].includes(dayNumber(today) - number)) current = run;
  }
  return { current, best };
}
