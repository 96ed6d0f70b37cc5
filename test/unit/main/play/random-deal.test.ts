import { expect, it } from 'vitest';
import { refusal } from '../../../../src/base/result.ts';
import { Lobby } from '../../../../src/main/play/lobby.ts';
import { computer, startMain, user } from '../harness.ts';

function takeEveryDealForTheDaily() {
  throw refusal('daily-deal-withheld');
}

it('refuses the daily deal where it was chosen, and not where it came by chance', async () => {
  const main = startMain();
  const players = [user(await main.signUp('Ada')), computer('easy')];
  const lobby = new Lobby(main.store, main.accounts, main.session, takeEveryDealForTheDaily, main.randomSeed);
  expect(() => lobby.start({ gameId: 'filler', choices: { seed: 7 }, players })).toThrow('daily-deal-withheld');
  lobby.start({ gameId: 'filler', choices: {}, players });
  expect(main.session.match.record).toMatchObject({ occasion: 'casual', unranked: null });
});
