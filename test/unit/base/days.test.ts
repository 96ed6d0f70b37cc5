import { afterEach, describe, expect, it, vi } from 'vitest';
import { addDays, dayAt, streakOf } from '../../../src/base/days.ts';

afterEach(() => vi.unstubAllEnvs());

describe('days', () => {
  it.each([
    ['Pacific/Kiritimati', '2031-01-01'],
    ['Europe/London', '2030-12-31'],
    ['Pacific/Pago_Pago', '2030-12-30'],
  ])('follow the local calendar in %s', (zone, day) => {
    vi.stubEnv('TZ', zone);
    expect(dayAt(Date.parse('2030-12-31T10:30Z'))).toBe(day);
  });

  it('add up across leap days, years and changes of the clocks', () => {
    vi.stubEnv('TZ', 'Europe/London');
    expect(addDays('2032-02-28', 1)).toBe('2032-02-29');
    expect(addDays('2031-01-01', -1)).toBe('2030-12-31');
    expect(addDays('2031-10-26', 1)).toBe('2031-10-27');
  });
});

describe('a streak', () => {
  const days = ['2031-02-27', '2031-02-28', '2031-03-01', '2031-03-05', '2031-03-06'];

  it.each([
    ['on its last day', '2031-03-06', 2],
    ['all through the next day', '2031-03-07', 2],
    ['no longer', '2031-03-08', 0],
    ['when the calendar is turned back', '2031-03-01', 3],
  ])('counts %s', (_, today, current) => {
    expect(streakOf(days, today)).toEqual({ current, best: 3 });
  });

  it('starts at nothing', () => {
    expect(streakOf([], '2031-03-06')).toEqual({ current: 0, best: 0 });
  });
});
