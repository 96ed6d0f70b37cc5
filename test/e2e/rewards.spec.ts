import { dailyRecord } from '../../src/features/daily/daily.ts';
import { findPar } from '../../src/features/daily/par.ts';
import { createFillerEngine } from '../../src/games/filler/engine/index.ts';
import { Deadline } from '../../src/games/search/deadline.ts';
import { button, call, playToEnd, region, signUp, visit } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { setTime } from './support/launch.ts';

test('a past day from the calendar is played to its par, for three stars and an achievement', async ({ parlour }) => {
  const day = '2026-03-10';
  const record = dailyRecord({ gameId: 'filler', day }, 1, false);
  const { margin, line } = findPar(createFillerEngine(), record, new Deadline(Infinity));
  const { app, page } = await parlour();
  await setTime(app, new Date(2026, 2, 12, 12));
  await signUp(page, 'Ada');

  await button(page, /^Calendar of past boards/).click();
  await expect(button(page, /March 13|13 March/)).toBeDisabled();
  await button(page, /March 10|10 March/).click();
  await expect(page.getByText(`Par +${margin}`)).toBeVisible();
  await playToEnd(page, ({ history, revision }) => call(page, 'play', { move: line[history.length], revision }));
  const card = region(page, 'You win!');
  await expect(card.getByRole('img', { name: '3 stars of 3' })).toBeVisible();
  await expect(card).toContainText('New achievement: Three stars');
  await button(card, 'Copy result').click();
  await expect
    .poll(() => app.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe(`Parlour · Daily Filler · ${day} · ★★★ +${margin} in practice`);

  await visit(page, 'Play');
  await button(page, /^Calendar of past boards/).click();
  await expect(button(page, /(March 10|10 March).*: 3 stars of 3/)).toBeVisible();
  await button(page, 'Close').click();

  await visit(page, 'Profile');
  await expect(region(page, 'Achievements')).toContainText('1 of 22');
  await expect(region(page, 'Achievements').getByRole('listitem').first()).toContainText('Three stars');
});
