import { describe, expect, it } from 'vitest';
import { LatestWork } from '../../../../src/renderer/studies/latest-work.ts';

function begin(work) {
  const { promise, resolve } = Promise.withResolvers();
  let ticket;
  const reply = work.run((given) => {
    ticket = given;
    return promise;
  });
  return { ticket, reply, answer: resolve };
}

describe('the coach’s latest work', () => {
  it('takes news until its reply comes, and none after', async () => {
    const work = new LatestWork();
    const { ticket, reply, answer } = begin(work);
    expect([work.isRunning, work.awaits(ticket)]).toEqual([true, true]);
    answer('done');
    expect(await reply).toBe('done');
    expect([work.isRunning, work.awaits(ticket)]).toEqual([false, false]);
  });

  it('drops the reply to work that was replaced, and goes on waiting for the new', async () => {
    const work = new LatestWork();
    const [old, fresh] = [begin(work), begin(work)];
    old.answer('stale');
    expect(await old.reply).toBeNull();
    expect([work.awaits(old.ticket), work.awaits(fresh.ticket)]).toEqual([false, true]);
  });

  it('drops the reply to work that was abandoned', async () => {
    const work = new LatestWork();
    const { reply, answer } = begin(work);
    work.abandon();
    answer('late');
    expect(await reply).toBeNull();
  });

  it('does not number from the start, as the page before a reload would have', () => {
    expect(begin(new LatestWork()).ticket).toBeGreaterThan(Date.UTC(2020));
  });
});
