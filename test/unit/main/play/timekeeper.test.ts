import { expect, it } from 'vitest';
import { writePgn } from '../../../../src/features/game-files/write.ts';
import { annotatedGameOfFinished } from '../../../../src/features/studies/annotated-game.ts';
import { Timekeeper } from '../../../../src/main/play/timekeeper.ts';
import { computer, startMain, user } from '../harness.ts';

async function thinkingPlayer(clock?) {
  const machine = { ms: 0, beats: 0 };
  const timekeeper = new Timekeeper(
    () => machine.ms,
    (ms) => main.pause(ms),
  );
  const main = startMain({ now: () => timekeeper.now() });
  timekeeper.follow(main.session);
  timekeeper.beats.add(() => machine.beats++);
  const players = [user(await main.signUp('Ada')), computer('hard')];
  await main.call('startMatch', { gameId: 'connect4', choices: {}, clock, players });
  async function think(ms) {
    for (let left = ms; left > 0; left -= 100) {
      machine.ms += 100;
      await main.pass(100);
    }
  }
  return { main, machine, think };
}

it('counts a long think in full, but no sleep that the system never announced', async () => {
  const { main, machine, think } = await thinkingPlayer();
  await think(12_000);
  machine.ms += 8 * 3_600_000;
  expect(main.session.view.clock.spentMs).toEqual([12_000, 0]);
  await think(2000);
  expect(main.session.view.clock.spentMs).toEqual([14_000, 0]);
});

it('ends a timed game at the moment that its time runs out, sleep aside', async () => {
  const { main, machine, think } = await thinkingPlayer({ baseMs: [10_000, 10_000], incrementMs: 0 });
  await think(4000);
  machine.ms += 3_600_000;
  expect(main.session.view.countdown.leftMs).toEqual([6700, 10_000]);
  await think(6600);
  expect(main.session.view.ending).toBeNull();
  await think(100);
  expect(main.session.view.ending).toEqual({ how: 'out-of-time', winner: 1 });
});

it('keeps a timed game with its clock and the time of each move, for the review and for PGN', async () => {
  const { main, think } = await thinkingPlayer({ baseMs: [180_000, 180_000], incrementMs: 2000 });
  await think(1500);
  main.playMoves('44');
  await main.resign();
  const finished = await main.call('getGame', { savedId: main.session.savedId });
  expect(finished.timing.moveMs).toEqual([1500, 0]);
  expect(writePgn(annotatedGameOfFinished(finished))).toContain('[TimeControl "180+2"]');
});

it('saves the running clock, and beats no more once it stops', async () => {
  const { main, machine, think } = await thinkingPlayer();
  await think(10_000);
  expect(main.store.games.waitingFor(main.accounts.userId)[0].record.spentMs).toEqual([9000, 0]);
  main.session.pause();
  await think(5000);
  expect(machine.beats).toBe(11);
});
