import { describe, expect, it } from 'vitest';
import { climbOf } from '../../../../src/features/ladder/climb.ts';
import { firstRating, stepOf } from '../../../../src/features/profile/rating.ts';
import { games } from '../../../../src/games/registry.ts';
import { computer, startMain, user } from '../harness.ts';

const gameId = 'connect4';
const { levels, ratings } = games[gameId].ladder;
const MOVES = { win: '1212121', slowWin: '1111112222223333334', loss: '12123272' };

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
    expect((await climb()).next).toBe(1);
    expect((await play(rung(1), 'slowWin')).next).toBe(2);
    expect((await play(rung(2), 'loss')).next).toBe(2);
  });

  it('rates a game by its rung, keeps it, and gives it no leaderboard', async () => {
    const { main, play } = await startClimbing();
    await play(rung(7), 'win');
    const { change } = stepOf(firstRating(gameId), { value: ratings[6], deviation: 0 }, 'wins');
    expect(await main.call('getProfile', { gameId })).toMatchObject({
      rating: firstRating(gameId).value + change,
      rungs: [{ rung: 7, ranked: { wins: 1 } }],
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

  it('counts a win in any game, but none from a chosen position, and goes no higher than the top', async () => {
    const { play } = await startClimbing();
    expect((await play(computer('hard'), 'win', 'casual', { moves: [...'76'] })).next).toBe(1);
    expect((await play(computer('medium'), 'slowWin', 'casual')).next).toBe(levels.medium + 1);
    expect((await play(computer('easy'), 'win', 'casual')).next).toBe(levels.medium + 1);
    expect((await play(rung(20), 'win')).next).toBe(20);
  });

  it('steps down after three losses, half way to the last win', async () => {
    const { play } = await startClimbing();
    const { next } = await play(rung(1), 'win');
    await play(rung(next), 'loss');
    expect([next, (await play(rung(next), 'loss')).next]).toEqual([4, 4]);
    expect((await play(rung(next), 'loss')).next).toBe(2);
  });

  it.each([0, 21, 1.5])('has no rung %d', async (number) => {
    const { play } = await startClimbing();
    await expect(play(rung(number), 'win')).rejects.toThrow(/players/);
  });
});

describe('a climb', () => {
  const result = (number, own, other, { seat = 0, isHelped = false } = {}) => ({
    seat,
    opponent: rung(number),
    outcome: own > other ? 'wins' : 'losses',
    game: { gameId: 'filler', isHelped, result: { scores: seat === 0 ? [own, other] : [other, own] } },
  });
  const after = (...results) => climbOf('filler', results);

  it('takes a longer stride after a clearer win, or a run of wins', () => {
    expect(after(result(1, 53, 51)).next).toBe(2);
    expect(after(result(1, 79, 25)).next).toBe(6);
    expect(after(result(1, 53, 51), result(2, 53, 51)).next).toBe(4);
  });

  it('takes one step after a win with help, and never leaps over a defeat', () => {
    expect(after(result(1, 79, 25, { isHelped: true })).next).toBe(2);
    expect(after(result(3, 25, 79), result(1, 79, 25)).next).toBe(3);
  });

  it('gathers the stars of every win against an opponent', () => {
    const helped = result(2, 53, 51, { isHelped: true });
    expect(after(result(1, 25, 79), helped).stars.slice(0, 3)).toEqual([[], ['win'], []]);
    expect(after(helped, result(2, 53, 51, { seat: 1 })).stars[1]).toEqual(['win', 'unhelped', 'second']);
  });
});
