import { describe, expect, it } from 'vitest';
import { Position } from '../../../../src/games/connect4/engine/position.ts';
import { scoreBook } from '../../../../src/games/connect4/engine/score-book.ts';
import LISTS from '../../../../src/games/even-starts.generated.json';
import { replay } from '../../../../src/games/play.ts';
import { games } from '../../../../src/games/registry.ts';
import { computer, startMain, user } from '../harness.ts';

function boardOf(name) {
  const [gameId, variant] = name.split('/');
  const game = games[gameId];
  return { gameId, game, choices: game.ranking.variants.find(({ id }) => id === variant).choices };
}

function statesOf(name) {
  const { game, choices } = boardOf(name);
  return LISTS[name].map((moves) => replay(game, game.setupSchema.parse(choices), moves.split(' ')).value.state);
}

describe('the lists of even starts', () => {
  it.each(Object.keys(LISTS))('hold 500 different positions for %s, with the first seat to move', (name) => {
    const states = statesOf(name);
    expect(new Set(states.map(({ turn }) => turn))).toEqual(new Set([0]));
    expect(new Set(states.map(boardOf(name).game.positionKey)).size).toBe(500);
  });

  it('hold only exact draws for Connect 4', () => {
    const scores = statesOf('connect4/standard').map((state) => scoreBook().scoreOf(Position.of(state)));
    expect(new Set(scores)).toEqual(new Set([0]));
  });
});

describe('a game from an even start', () => {
  async function begin(opponent = computer('hard'), more = {}) {
    const main = startMain();
    const ben = await main.signUp('Ben');
    const players = [user(await main.signUp('Ada')), opponent === 'Ben' ? user(ben) : opponent];
    await main.call('startMatch', { gameId: 'connect4', choices: {}, players, isEvenStart: true, ...more });
    return main;
  }

  it('is rated, but is on no leaderboard', async () => {
    const main = await begin();
    const { match } = main.session;
    while (match.turn !== null) {
      const position = Position.of(match.played.state);
      const isThreat = (column) => position.after(column).wins().length > 0;
      const [win, gift] = [position.wins()[0], position.columns().find(isThreat)];
      const quiet = position.columns().findLast((column) => !position.wins().includes(column));
      main.playMoves([String(1 + (match.turn === 0 ? (win ?? position.columns()[0]) : (gift ?? quiet)))]);
    }
    const { ending, ratingChanges, ownBest } = main.session.view;
    expect([ending.winner, ratingChanges[0].change > 0, ownBest]).toEqual([0, true, null]);
  });

  it.each(Object.keys(LISTS))('is ranked, and drawn from the list of its own board: %s', async (name) => {
    const { gameId, choices } = boardOf(name);
    const { moves, unranked } = (await begin(computer('hard'), { gameId, choices })).session.match.record;
    expect(LISTS[name]).toContain(moves.map(({ move }) => move).join(' '));
    expect(unranked).toBeNull();
  });

  it('has not begun with its given moves, which cannot be taken back', async () => {
    const main = await begin('Ben');
    expect(main.session.view).toMatchObject({ position: { ply: 6 }, unranked: null, canUndo: false });
    expect(await main.call('listUnfinished')).toMatchObject([{ moveCount: 0, isLostIfAbandoned: false }]);
  });

  it('draws another for its rematch', async () => {
    const main = await begin();
    const { moves } = main.session.match.record;
    await main.resign();
    await main.call('playAgain');
    expect(main.session.match.record).toMatchObject({ isEvenStart: true, startPly: 6, unranked: null });
    expect(main.session.match.record.moves).not.toEqual(moves);
  });

  it.each([
    [{ gameId: 'filler' }, 0],
    [{ gameId: 'reversi', choices: { size: 6 } }, 0],
    [{ gameId: 'reversi', choices: { size: 8, headStart: { seat: 0, amount: 1 } } }, 0],
    [{ moves: ['4', '4'] }, 2],
  ])('starts as it would otherwise for %j', async (more, startPly) => {
    const { record } = (await begin(computer('hard'), more)).session.match;
    expect([record.isEvenStart, record.startPly]).toEqual([undefined, startPly]);
  });
});
