import { describe, expect, it } from 'vitest';
import { linesOf, LONGEST_LINE_BYTES, OutputClosed, writeAll } from '../../../src/cli/streams.ts';
import { ok } from '../../../src/base/result.ts';
import { say } from '../../words.ts';

const systemError = (code) => Object.assign(new Error(code), { code });

/** A descriptor that gives each of `events` in turn: some bytes, or an error's code. */
function reading(events) {
  const left = [...events];
  return (into) => {
    const event = left.shift() ?? Buffer.alloc(0);
    if (typeof event === 'string') throw systemError(event);
    const size = event.copy(into);
    if (size < event.length) left.unshift(event.subarray(size));
    return size;
  };
}

describe('linesOf', () => {
  const bytes = Buffer.from('\ufeffZoë 🎲\r\n\nlast');

  it('gives the same lines wherever the reads are cut, and however they are delayed', () => {
    for (let cut = 1; cut < bytes.length; cut++) {
      const events = ['EAGAIN', bytes.subarray(0, cut), 'EINTR', bytes.subarray(cut)];
      expect([...linesOf(reading(events))]).toEqual(['Zoë 🎲', '', 'last'].map(ok));
    }
  });

  it('takes an EOF error for the end, and no other', () => {
    expect([...linesOf(reading([Buffer.from('a'), 'EOF']))]).toEqual([ok('a')]);
    expect(() => [...linesOf(reading(['ENOMEM']))]).toThrow('ENOMEM');
  });

  it('refuses an over-long line once, and goes on', () => {
    const lines = [...linesOf(reading([Buffer.alloc(LONGEST_LINE_BYTES + 1, 'x'), Buffer.from('\nnext\n')]))];
    expect([say(lines[0].error), ...lines.slice(1)]).toEqual(['That line is too long: the limit is 8 MB.', ok('next')]);
  });
});

describe('writeAll', () => {
  it('writes everything through partial and delayed writes', () => {
    const written = [];
    let calls = 0;
    writeAll((bytes) => {
      if (calls++ % 2 === 0) throw systemError('EAGAIN');
      written.push(bytes.subarray(0, 3));
      return written.at(-1).length;
    }, 'Zoë 🎲 wins');
    expect(Buffer.concat(written).toString()).toBe('Zoë 🎲 wins');
  });

  it('tells when the reader has gone', () => {
    const write = () => {
      throw systemError('EPIPE');
    };
    expect(() => writeAll(write, 'a')).toThrow(OutputClosed);
  });
});
