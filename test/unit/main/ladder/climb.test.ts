import { describe, expect, it } from 'vitest';
import { firstRating, stepOf } from '../../../../src/features/profile/rating.ts';
import { games } from '../../../../src/games/registry.ts';
import { computer, startMain, user } from '../harness.ts';

const gameId = 'connect4';
const { levels, ratings } = games[gameId].ladder;
const MOVES = { win: '1212121', loss: '12123272' };

async function startClimbing() {
  const main = startMain();
  const ada = await main.signUp('Ada');
  const climb = () => main.call('getClimb', { gameId });
  async function play(opponent, result, occasion = 'ladder', more = {}) {
    await main.call('startMatch', { gameId, choices: {}, players: [user(ada), opponent], occasion, ...more });
    main.playMoves(MOVES[result]);
    return climb();
  }
  return { main, climb, play };
}

const rung = (number) => ({ kind: 'computer', strength: { rung: number } });

describe('the ladder', () => {
  it('starts at the bottom, rises with a win and stays after a loss', async () => {
    const { climb, play } = await startClimbing();
    expect(await climb()).toEqual({
      rung: 0,
      beaten: [],
      next: 1,
      nearest: levels.easy,
      isStepDown: false,
      skip: null,
    });
    expect(await play(rung(1), 'win')).toMatchObject({ rung: 1, next: 2, skip: null });
    expect(await play(rung(2), 'loss')).toMatchObject({ rung: 1, next: 2, isStepDown: false });
  });

  it('rates a game by its rung, keeps it, and gives it no leaderboard', async () => {
    const { main, play } = await startClimbing();
    await play(rung(7), 'win');
    const { change } = stepOf(firstRating(gameId), { value: ratings[6], deviation: 0 }, 'wins');
    expect(await main.call('getProfile', { gameId })).toMatchObject({
      rating: firstRating(gameId).value + change,
      otherRungs: { ranked: { wins: 1 } },
      guests: { all: { wins: 0 } },
      bests: [],
    });
    main.quit();
    const again = startMain({ folder: main.folder });
    expect(again.store.games.finished()[0].players[1]).toEqual(rung(7));
  });

  it('takes the rung of a level for that level', async () => {
    const { main, play } = await startClimbing();
    await play(rung(levels.hard), 'win');
    const { seats, ownBest } = await main.call('getMatch');
    expect(seats[1].player).toEqual(computer('hard'));
    expect(ownBest.board.opponent).toBe('hard');
  });

  it('counts any win, with help or without, but none from a chosen position', async () => {
    const { play } = await startClimbing();
    expect(await play(computer('hard'), 'win', 'casual', { moves: [...'76'] })).toMatchObject({ rung: 0, next: 1 });
    expect(await play(rung(1), 'win', 'ladder', { isPractice: true })).toMatchObject({ rung: 1, next: 2 });
    expect(await play(computer('medium'), 'win', 'casual')).toMatchObject({
      rung: levels.medium,
      next: levels.medium + 1,
    });
    expect(await play(computer('easy'), 'win', 'casual')).toMatchObject({
      rung: levels.medium,
      next: levels.medium + 1,
    });
  });

  it('offers a skip after two wins in a row, but none past the top', async () => {
    const { play } = await startClimbing();
    await play(rung(1), 'win');
    expect(await play(rung(2), 'win')).toMatchObject({ next: 3, skip: 5 });
    expect(await play(rung(20), 'win')).toMatchObject({ rung: 20, next: 20, skip: null });
  });

  it('steps down to the nearest rung after three losses, and climbs on from there', async () => {
    const { play } = await startClimbing();
    await play(rung(6), 'loss');
    expect(await play(rung(6), 'loss')).toMatchObject({ next: 6, isStepDown: false });
    const { next, nearest, isStepDown } = await play(rung(6), 'loss');
    expect([next, isStepDown]).toEqual([nearest, true]);
    expect(next).toBeLessThan(levels.easy);
    expect(await play(rung(next), 'win')).toMatchObject({ next: next + 1, isStepDown: false });
  });

  it.each([0, 21, 1.5])('has no rung %d', async (number) => {
    const { play } = await startClimbing();
    await expect(play(rung(number), 'win')).rejects.toThrow(/players/);
  });
});
