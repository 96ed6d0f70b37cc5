import { describe, expect, it } from 'vitest';
import { Match } from '../../../../src/features/play/match.ts';
import { newRecord, rematchOf } from '../../../../src/features/play/new-record.ts';
import { SHOWING_MS, TIME_CONTROLS, timeControlTags } from '../../../../src/features/play/time-control.ts';
import { user } from '../../main/harness.ts';

const CLOCK = { baseMs: [10_000, 10_000], incrementMs: 2000 };

function begin(more = {}) {
  const time = { ms: 0 };
  const open = (record) => new Match(record, { now: () => time.ms, save: () => {} });
  const wanted = { gameId: 'connect4', choices: {}, players: [user(1), user(2)], clock: CLOCK, ...more };
  const match = open(newRecord(wanted, 7, 1000));
  /** Lets the last move be shown, and then `ms` more go by. */
  const think = (ms) => (time.ms += SHOWING_MS.move + ms);
  const play = (move) => match.play(move, match.revision);
  return { match, time, open, think, play };
}

describe('a clock', () => {
  it('runs on its own turns, and gains the increment with each move', () => {
    const { match, think, play } = begin();
    think(3000);
    play('4');
    think(500);
    expect(match.countdown.leftMs).toEqual([9000, 9500]);
  });

  it('stands while a move is shown, and longer for a power-up', () => {
    const choices = {
      board: ['12345', '34512', '51234', '23451', '45123'],
      powerUps: [{ row: 3, column: 0, kind: 'plus' }],
    };
    const { match, time, play } = begin({ gameId: 'filler', choices });
    play('2');
    time.ms += 1000;
    expect(match.countdown).toEqual({ leftMs: [12_000, 10_000], standsMs: SHOWING_MS.move + SHOWING_MS.event - 1000 });
  });

  it('stands in a pause, and goes on from the saved record', () => {
    const { match, time, open, think } = begin();
    think(4000);
    match.setPaused(true);
    time.ms += 3_600_000;
    expect(match.endIfOutOfTime()).toBe(false);
    expect(open(match.record).countdown).toEqual({ leftMs: [6000, 10_000], standsMs: 0 });
  });

  it('loses a ranked game as it runs out, and a move that comes late is not made', () => {
    const { match, time, think, play } = begin();
    think(9999);
    expect(match.endIfOutOfTime()).toBe(false);
    time.ms++;
    play('4');
    expect(match.record).toMatchObject({ moves: [], unranked: null, ending: { how: 'out-of-time', winner: 1 } });
  });

  it('is put away by one who plays on after losing on time', () => {
    const { match, think, play } = begin();
    play('4');
    think(10_000);
    match.endIfOutOfTime();
    match.undo();
    expect([match.record.moves.length, match.turn, match.countdown]).toEqual([1, 1, null]);
  });

  it('gives no increment for moves that were given or taken back', () => {
    const { match, play } = begin({ moves: ['4', '4'] });
    play('3');
    match.undo();
    expect(match.countdown.leftMs).toEqual([10_000, 10_000]);
  });

  it('is written as PGN has it', () => {
    const sides = ['Black', 'White'];
    expect(timeControlTags(TIME_CONTROLS.quick, sides)).toEqual([['TimeControl', '180+2']]);
    expect(timeControlTags({ baseMs: [30_000, 300_000], incrementMs: 0 }, sides)).toEqual([
      ['BlackTimeControl', '30'],
      ['WhiteTimeControl', '300'],
    ]);
  });

  it('with unequal times is a handicap, which goes with its player into a rematch', () => {
    const { record } = begin({ clock: { baseMs: [60_000, 10_000], incrementMs: 0 } }).match;
    expect(record.unranked).toBe('handicap');
    expect(rematchOf(record)).toMatchObject({ players: [user(2), user(1)], clock: { baseMs: [10_000, 60_000] } });
  });
});
