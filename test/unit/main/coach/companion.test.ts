import { expect, it } from 'vitest';
import { computer, startMain, user } from '../harness.ts';
import { realWorker } from './real-worker.ts';

/** Yellow has three in column 4. */
async function start(level, isPractice = true) {
  const main = startMain({ coachWorker: realWorker });
  const players = [user(await main.signUp('Ada')), computer(level)];
  await main.call('startMatch', { gameId: 'connect4', choices: {}, players, isPractice });
  main.playMoves('141424');
  return { ...main, ask: (move) => main.call('askCoach', { move, revision: main.session.view.revision }) };
}

it('stops a move that loses at once, counts that as help, and praises the block', async () => {
  const main = await start('easy');
  await main.call('watchPosition');
  expect(main.session.match.record.isHelped).toBeUndefined();
  expect(await main.ask('7')).toMatchObject({ warning: { played: ['7', '4'], finding: { theme: 'block' } } });
  expect(main.session.match.record.isHelped).toBe(true);
  expect(await main.ask('4')).toEqual({ praise: 'block' });
});

it('lets a move go that it has not thought about yet', async () => {
  expect(await (await start('easy')).ask('7')).toBeNull();
});

it('sits beside a game against Medium only if asked, and never beside a ranked one', async () => {
  for (const [isPractice, isCoached, speaks] of [
    [true, null, false],
    [true, true, true],
    [false, true, false],
  ]) {
    const main = await start('medium', isPractice);
    await main.call('changeSettings', { isCoached });
    await main.call('watchPosition');
    expect((await main.ask('7')) !== null).toBe(speaks);
  }
});
