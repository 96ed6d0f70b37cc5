import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Timekeeper } from '../../../../src/main/play/timekeeper.ts';
import { computer, startMain, user } from '../harness.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function thinkingPlayer(clock?) {
  const machine = { sleptMs: 0 };
  const timekeeper = new Timekeeper(() => performance.now() + machine.sleptMs);
  const main = startMain({ now: () => timekeeper.now() });
  timekeeper.follow(main.session);
  await main.call('startMatch', {
    gameId: 'connect4',
    choices: {},
    clock,
    players: [user(await main.signUp('Ada')), computer('hard')],
  });
  return { main, machine };
}

it('counts a long think in full, whatever the wall clock does', async () => {
  const { main } = await thinkingPlayer();
  vi.advanceTimersByTime(40_000);
  vi.setSystemTime(0);
  vi.advanceTimersByTime(20_500);
  expect(main.session.view.clock.spentMs).toEqual([60_500, 0]);
});

it('leaves out a sleep that the system never announced', async () => {
  const { main, machine } = await thinkingPlayer();
  vi.advanceTimersByTime(4000);
  machine.sleptMs += 8 * 3_600_000;
  expect(main.session.view.clock.spentMs).toEqual([4000, 0]);
  vi.advanceTimersByTime(2000);
  expect(main.session.view.clock.spentMs).toEqual([6000, 0]);
});

it('ends a timed game at the moment that its time runs out, sleep aside', async () => {
  const { main, machine } = await thinkingPlayer({ baseMs: [10_000, 10_000], incrementMs: 0 });
  vi.advanceTimersByTime(4000);
  machine.sleptMs += 3_600_000;
  expect(main.session.view.countdown.leftMs).toEqual([6700, 10_000]);
  vi.advanceTimersByTime(6699);
  expect(main.session.view.ending).toBeNull();
  vi.advanceTimersByTime(1);
  expect([main.session.view.ending, vi.getTimerCount()]).toEqual([{ how: 'out-of-time', winner: 1 }, 0]);
});

it('saves the running clock, and beats no more once it stops', async () => {
  const { main } = await thinkingPlayer();
  vi.advanceTimersByTime(10_000);
  expect(main.store.games.waitingFor(main.accounts.userId)[0].record.spentMs).toEqual([9000, 0]);
  main.session.pause();
  expect(vi.getTimerCount()).toBe(0);
});
