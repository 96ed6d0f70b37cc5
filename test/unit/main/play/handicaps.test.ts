import { describe, expect, it } from 'vitest';
import { suggestHandicap } from '../../../../src/features/play/handicap.ts';
import { games } from '../../../../src/games/registry.ts';
import { computer, GUEST, startMain, storeWin, user } from '../harness.ts';

const HELP = { seat: 1, headStart: 0, hints: 1, takeBacks: 1 };
const NO_HELP = 'the only help is';

async function household() {
  const main = startMain();
  const bea = await main.signUp('Bea');
  const ada = await main.signUp('Ada');
  const players = [user(ada), user(bea)];
  const start = (more?) =>
    main.call('startMatch', { gameId: 'connect4', choices: {}, players, handicap: HELP, ...more });
  return { ...main, ada, bea, players, start };
}

describe('the suggestion', () => {
  it.each([
    ['filler', {}, [1000, 1099], null],
    ['filler', {}, [800, 1200], { seat: 0, headStart: 20, hints: 2, takeBacks: 1 }],
    ['filler', { preset: 'classic' }, [1200, 800], { seat: 1, headStart: 8, hints: 2, takeBacks: 1 }],
    ['reversi', { size: 8 }, [1200, 1000], { seat: 1, headStart: 0, hints: 2, takeBacks: 1 }],
    ['reversi', { size: 8 }, [3000, 100], { seat: 1, headStart: 4, hints: 5, takeBacks: 5 }],
    ['reversi', {}, [1200, 800], { seat: 1, headStart: 3, hints: 2, takeBacks: 1 }],
    ['connect4', {}, [1200, 800], { seat: 1, headStart: 0, hints: 4, takeBacks: 3 }],
  ])('for %s %j between %j', (gameId, choices, ratings, expected) => {
    expect(suggestHandicap(games[gameId], games[gameId].setupSchema.parse(choices), ratings)).toEqual(expected);
  });

  it('has no rating for a guest, or for a user who is still placing', async () => {
    const main = await household();
    const ratings = () => main.call('getRatings', { gameId: 'connect4', players: [user(main.ada), GUEST] });
    for (let game = 0; game < 4; game++) storeWin(main.store, main.ada, [user(main.ada), computer('hard')]);
    expect(await ratings()).toEqual([null, null]);
    storeWin(main.store, main.ada, [user(main.ada), computer('hard')]);
    expect(await ratings()).toEqual([main.store.results.ratingOf(main.ada, 'connect4').value, null]);
  });
});

describe('a game that is evened up', () => {
  it('counts in no rating or record', async () => {
    const main = await household();
    await main.start();
    main.playMoves('1212121');
    expect([main.session.view.unranked, main.store.leaderboards.boardsWithRows('connect4')]).toEqual(['handicap', []]);
    expect(main.store.results.all()).toMatchObject(Array(2).fill({ isRanked: false, rating: null }));
  });

  it('gives hints to the weaker player alone, charges one position once, and remembers after a restart', async () => {
    const first = await household();
    await first.start({ isPractice: true });
    expect(() => first.session.match.takeHelp('hint')).toThrow('handicap-no-help');
    first.playMoves('4');
    first.session.match.takeHelp('hint');
    first.session.match.takeHelp('hint');
    await expect(first.call('analyseMatch')).rejects.toThrow(NO_HELP);
    first.playMoves('44');
    const { savedId } = first.session;
    first.quit();

    const main = startMain({ folder: first.folder });
    await main.call('logIn', { userId: first.ada, password: '' });
    await main.call('resumeMatch', { savedId });
    expect(main.session.view).toMatchObject({ unranked: 'handicap', handicap: { hintsLeft: 0, takeBacksLeft: 1 } });
    await expect(main.call('hint', { revision: main.session.view.revision })).rejects.toThrow(NO_HELP);
  });

  it('takes back the weaker player’s last move with its reply, as often as was agreed', async () => {
    const main = await household();
    await main.start();
    main.playMoves('4');
    expect(main.session.view.canUndo).toBe(false);
    main.playMoves('1234');
    await main.call('undo');
    expect(main.session.view).toMatchObject({ turn: 1, history: { length: 3 }, canUndo: false });
    await expect(main.call('undo')).rejects.toThrow(NO_HELP);
  });

  it('gives the same person the same again in a rematch', async () => {
    const main = await household();
    await main.start({ gameId: 'filler', handicap: { ...HELP, headStart: 10 } });
    expect(main.session.view.scores).toEqual([1, 11]);
    await main.resign();
    await main.call('playAgain');
    expect(main.session.view).toMatchObject({ seats: [{ name: 'Bea' }, {}], scores: [11, 1], handicap: { seat: 0 } });
  });

  it('is unranked when it comes from a code too', async () => {
    const main = await household();
    const choices = { size: 8, headStart: { seat: 0, amount: 4 } };
    await main.start({ gameId: 'reversi', choices, players: [user(main.ada), computer('hard')], handicap: undefined });
    expect(main.session.view.unranked).toBe('handicap');
  });

  it('needs two people, and a head start that the game has', async () => {
    const main = await household();
    await expect(main.start({ players: [user(main.ada), computer('easy')] })).rejects.toThrow('between two people');
    await expect(main.start({ handicap: { ...HELP, headStart: 1 } })).rejects.toThrow('headStart');
  });

  it('counts in an evening, lets its help through there, and is offered again to the same person', async () => {
    const main = await household();
    await main.call('startEvening', { format: 'league', bestOf: 3, gameIds: ['connect4'], players: main.players });
    const { entrants } = (await main.call('getEvening', {})).next;
    await main.call('playEveningGame', { entrants: entrants.toReversed(), handicap: HELP });
    expect(main.session.view.handicap.seat).toBe(0);
    main.session.match.takeHelp('hint');
    main.playMoves('1212121');
    await expect(main.call('undo')).rejects.toThrow('without help');
    const { next, games: finished } = await main.call('getEvening', {});
    expect(finished).toMatchObject([{ entrants, winner: 0 }]);
    expect(next.handicap).toEqual({ ...HELP, seat: next.entrants.indexOf(entrants[0]) });
    expect(main.store.results.all().map(({ rating }) => rating)).toEqual([null, null]);
  });
});
