import { describe, expect, it } from 'vitest';
import { Match } from '../../../../src/features/play/match.ts';
import { newRecord } from '../../../../src/features/play/new-record.ts';
import { isPracticeByDefault } from '../../../../src/features/play/policy.ts';
import { Random } from '../../../../src/base/random.ts';
import { GAME_IDS, games } from '../../../../src/games/registry.ts';
import { computer, GUEST, user } from '../../main/harness.ts';
import { refusalOf } from '../../../words.ts';

const ALONE = [user(1), computer('hard')];
const TOGETHER = [user(1), user(2)];

function begin({ gameId = 'connect4', choices = {}, players = ALONE, masterMs = 1000, ...rest } = {}) {
  const world = { ms: 0, saved: [], isDiskFull: false };
  const save = (record) => {
    if (world.isDiskFull) throw new Error('full');
    world.saved.push(record);
  };
  const match = new Match(newRecord({ gameId, choices, players, ...rest }, 7, masterMs), { now: () => world.ms, save });
  const play = (...moves) => moves.forEach((move) => match.play(move, match.revision));
  const moves = () => match.record.moves.map(({ move }) => move);
  return { match, world, play, moves };
}

describe('a match', () => {
  it('saves a move before it tells of it', () => {
    const { match, world, play } = begin();
    const savedWhenTold = [];
    match.changes.add(() => savedWhenTold.push(world.saved.at(-1).moves.length));
    play('4', '3');
    expect(savedWhenTold).toEqual([1, 2]);
  });

  it('stays as it was when a move cannot be saved', () => {
    const { match, world, play } = begin();
    const { record, revision } = match;
    world.isDiskFull = true;
    expect(() => play('4')).toThrow('full');
    expect([match.record, match.revision, match.turn]).toEqual([record, revision, 0]);
  });

  it('refuses a move meant for another position, another match, or the computer', () => {
    const earlier = begin().match.revision;
    const { match } = begin();
    const { revision } = match;
    expect(refusalOf(() => match.play('4', earlier))).toContain('The position has changed');
    match.playForPerson('4', revision);
    expect(refusalOf(() => match.play('4', revision))).toContain('The position has changed');
    expect(refusalOf(() => match.playForPerson('4', match.revision))).toContain('Wait for the computer.');
  });

  it('refuses a full column at the cost of no turn', () => {
    const { match, play } = begin();
    play(...'111111');
    expect(refusalOf(() => play('1'))).toContain('That column is full.');
    expect(match.turn).toBe(0);
  });

  it('times each seat on its own turns only, and nobody during a pause', () => {
    const { match, world, play } = begin();
    world.ms += 3000;
    play('4');
    world.ms += 500;
    play('4');
    world.ms += 1000;
    match.setPaused(true);
    world.ms += 60_000;
    expect(refusalOf(() => play('4'))).toContain('The game is paused.');
    match.setPaused(false);
    world.ms += 250;
    play('3');
    expect(match.record.spentMs).toEqual([4250, 500]);
    expect(match.record.moves.map(({ ms }) => ms)).toEqual([3000, 500, 1250]);
  });

  it('is over from the start on a board with no move', () => {
    expect(begin({ gameId: 'reversi', choices: { radius: 1 } }).match.record.ending).toEqual({
      how: 'played-out',
      winner: 'draw',
    });
  });

  it('lets a person resign whoever is to move, and no computer', () => {
    for (const players of [ALONE, TOGETHER]) {
      const { match, play } = begin({ players });
      play('4');
      match.resign(0);
      expect(match.record.ending).toEqual({ how: 'resigned', winner: 1 });
      expect(refusalOf(() => play('4'))).toContain('The game is over.');
    }
    expect(refusalOf(() => begin().match.resign(1))).toContain('Computers do not resign.');
  });

  it('gives a move the time that was spent on it before a restart', () => {
    const { match, world, play } = begin();
    world.ms += 2000;
    play('4', '4');
    world.ms += 30_000;
    match.saveClock();
    const resumed = new Match(match.record, { now: () => world.ms, save: () => {} });
    world.ms += 1000;
    resumed.play('3', resumed.revision);
    expect(resumed.record.moves.map(({ ms }) => ms)).toEqual([2000, 0, 31_000]);
  });
});

describe('undo', () => {
  it('goes back to the person’s turn against the computer, and redo returns', () => {
    const { match, play, moves } = begin({ isPractice: true });
    play(...'12345');
    match.undo();
    expect(moves()).toEqual([...'1234']);
    match.undo();
    expect(moves()).toEqual([...'12']);
    match.redo();
    match.redo();
    expect([moves(), match.canRedo, match.record.unranked]).toEqual([[...'12345'], false, 'practice']);
  });

  it('keeps the computer’s opening move', () => {
    const { match, play, moves } = begin({ players: ALONE.toReversed(), isPractice: true });
    play(...'123');
    match.undo();
    expect([moves(), match.canUndo]).toEqual([['1'], false]);
  });

  it('takes one move between two people, and a new move drops what could be redone', () => {
    const { match, play, moves } = begin({ players: TOGETHER });
    play(...'123');
    match.undo();
    play('7');
    expect([moves(), match.canRedo]).toEqual([[...'127'], false]);
  });

  it.each([[ALONE], [TOGETHER]])('passes over a forced pass', (players) => {
    const board = ['XO____', '______', 'XO____', '______', 'XO____', '______'];
    const { match, world, play, moves } = begin({ gameId: 'reversi', choices: { board }, players });
    play('c1');
    world.ms += 1000;
    expect([match.automaticMove, match.clock.running]).toEqual(['pass', null]);
    play('pass');
    match.undo();
    expect(moves()).toEqual([]);
  });

  it('passes over a turn with one legal move against the computer', () => {
    const board = ['XO____', '______', 'XO____', '______', '______', 'OX____'];
    const { match, play, moves } = begin({ gameId: 'reversi', choices: { board } });
    play('c1', 'c6', 'c3');
    match.undo();
    expect(moves()).toEqual([]);
  });

  it.each(GAME_IDS)('restores every earlier position of %s, and a saved record loads the same', (gameId) => {
    const { match, world, play } = begin({ gameId, players: TOGETHER });
    const random = new Random(3);
    const decisions = [];
    while (match.turn !== null) {
      if (match.automaticMove === null) decisions.push(match.played.state);
      play(random.pick(match.game.rules.legalMoves(match.played.state)));
    }
    const loaded = new Match(JSON.parse(JSON.stringify(world.saved.at(-1))), { now: () => 0, save: () => {} });
    expect(loaded.played).toEqual(match.played);
    for (const state of decisions.toReversed()) {
      match.undo();
      expect(match.played.state).toEqual(state);
    }
    expect(match.canUndo).toBe(false);
  });
});

describe('a new game', () => {
  it.each([
    [{}, null],
    [{ players: TOGETHER }, null],
    [{ gameId: 'filler', choices: { preset: 'classic', fair: 2 } }, null],
    [{ gameId: 'filler' }, null],
    [{ gameId: 'filler', choices: { fair: true } }, null],
    [{ gameId: 'filler', choices: { fair: false } }, 'unscreened-deal'],
    [{ isPractice: true }, 'practice'],
    [{ masterMs: 500 }, null],
    [{ players: [user(1), computer('master')], masterMs: 500 }, 'hurried-master'],
    [{ players: [user(1), GUEST] }, 'guest'],
    [{ players: [computer('easy'), computer('hard')] }, 'watched'],
    [{ gameId: 'filler', choices: { seed: 0 } }, 'chosen-position'],
    [{ gameId: 'filler', choices: { board: ['12', '34'], dealtAs: 'advanced' } }, 'chosen-position'],
    [{ moves: ['4'] }, 'chosen-position'],
    [{ gameId: 'filler', choices: { columns: 10, rows: 10, withPowerUps: true } }, 'custom-board'],
    [{ gameId: 'reversi', choices: { passing: 'forced' } }, 'custom-board'],
  ])('of %j is unranked for: %s', (wanted, reason) => {
    expect(begin(wanted).match.record.unranked).toBe(reason);
  });

  it('gets a fair deal by default, and from a chosen seed the board that the seed has always given', () => {
    const setupOf = (choices) => begin({ gameId: 'filler', choices }).match.record.setup;
    const { setupSchema } = games.filler;
    expect(setupOf({ preset: 'classic' })).toEqual(setupSchema.parse({ preset: 'classic', fair: 2, seed: 7 }));
    expect(setupOf({ seed: 42 })).toEqual(setupSchema.parse({ seed: 42 }));
  });

  it.each(GAME_IDS)('of %s is practice by default just against a computer below Medium', (gameId) => {
    const justBelow = { kind: 'computer', strength: { rung: games[gameId].ladder.levels.medium - 1 } };
    const opponents = [computer('beginner'), justBelow, computer('medium'), computer('master'), user(2)];
    const defaults = opponents.map((opponent) => isPracticeByDefault({ gameId, players: [user(1), opponent] }));
    expect(defaults).toEqual([true, true, false, false, false]);
  });

  it('knows its occasion', () => {
    const occasionOf = (wanted) => begin(wanted).match.record.occasion;
    expect(occasionOf({})).toBe('casual');
    expect(occasionOf({ players: [computer('easy'), computer('hard')] })).toBe('watched');
    expect(occasionOf({ daily: { day: '2030-01-15', isRepeat: false } })).toBe('daily');
  });

  it('knows which moves were given, until undo takes them back', () => {
    const { match, play } = begin({ players: TOGETHER, moves: ['4', '4'] });
    play('3');
    match.undo();
    expect(match.record.startPly).toBe(2);
    match.undo();
    play('5');
    expect(match.record.startPly).toBe(1);
  });
});
