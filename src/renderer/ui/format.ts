import { html, type TemplateResult } from 'lit';
import type { Measure, Performance } from '../../features/leaders/leaderboards.ts';
import { type Day, DAY_MS, WEEK } from '../../base/days.ts';
import type { Name } from '../../games/game.ts';
import { language, say, t } from './words.ts';

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** "1:07", or "1:01:07" past an hour. */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** "1:07.3". */
export const exactTime = (ms: number): string => {
  const tenths = Math.floor(ms / 100) % 10;
  // What follows the zero of "0.3" has the language's own decimal mark.
  return clockTime(ms) + (tenths / 10).toLocaleString(language(), { minimumFractionDigits: 1 }).slice(1);
};

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `${value > 0 ? '+' : ''}${value}`);

/** The figure that a leaderboard ranks by. */
export function measured(measure: Measure, { ms, margin, moves }: Performance): string {
  return { time: exactTime(ms), margin: signed(margin), moves: t('move-count', { count: moves }) }[measure];
}

let region: string | undefined;

export function setRegion(code: string): void {
  region = code || undefined;
}

/** The language in use, as it is written in the system's region: British and American dates differ. */
const locale = (): Intl.Locale => new Intl.Locale(language(), { region });

export const dateOf = (sinceEpochMs: number): string =>
  new Date(sinceEpochMs).toLocaleDateString(locale(), { dateStyle: 'medium' });

/** In figures only, where there is little room. Their order is the region's, whatever the language. */
export function shortDateOf(sinceEpochMs: number): string {
  const regional = region ? new Intl.Locale(`und-${region}`).maximize() : language();
  return new Date(sinceEpochMs).toLocaleDateString(regional, { calendar: 'gregory', numberingSystem: 'latn' });
}

export const momentOf = (sinceEpochMs: number): string =>
  new Date(sinceEpochMs).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });

/** A name outside any message: right-to-left text in it cannot reorder what stands beside it. */
export const named = (name: Name): TemplateResult => html`<bdi>${say(name)}</bdi>`;

/** "12,345". */
export const wholeFigure = (value: number): string => value.toLocaleString(language());

const formatDay = (day: Day, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: 'UTC' });

export const weekdayLetter = (day: Day): string => formatDay(day, { weekday: 'narrow' });

export const dayOfMonth = (day: Day): string => wholeFigure(new Date(day).getUTCDate());

export const monthName = (day: Day): string => formatDay(day, { month: 'long', year: 'numeric' });

/** A day's column in a calendar, from 0. Countries differ in which day starts the week. */
export const columnOf = (day: Day): number =>
  (new Date(day).getUTCDay() + WEEK - locale().getWeekInfo().firstDay) % WEEK;

export const dayName = (day: Day): string => formatDay(day, { dateStyle: 'full' });

/** A day, or only its month or year: "2024-12". */
export function partialDate(date: string): string {
  const [, month, day] = date.split('-');
  return formatDay(date, { year: 'numeric', ...(month && { month: 'short' }), ...(day && { day: 'numeric' }) });
}

const TIME_UNITS = [
  ['day', DAY_MS],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** "in 10 minutes", "in 3 days". */
export function fromNow(sinceEpochMs: number): string {
  const ms = sinceEpochMs - Date.now();
  const [unit, length] = TIME_UNITS.find(([, each]) => ms >= 0.95 * each) ?? TIME_UNITS[2];
  return new Intl.RelativeTimeFormat(language()).format(Math.max(1, Math.round(ms / length)), unit);
}
