import { describe, expect, it } from 'vitest';
import { say } from '../../../words.ts';
import { computer, GUEST, startMain, user } from '../harness.ts';

const start = (main, gameId, players, choices = {}) => main.call('startMatch', { gameId, choices, players });
const endings = ({ store, accounts }) => [
  ...store.games.finished().map(({ ending }) => ending.how),
  ...store.games.waitingFor(accounts.userId).map(() => null),
];

describe('seats', () => {
  it('need a log-in, unless two computers play', async () => {
    const main = startMain();
    await expect(start(main, 'filler', [GUEST, computer('easy')])).rejects.toThrow('Log in first.');
    await start(main, 'filler', [computer('easy'), computer('easy')]);
    expect(main.session.view.seats.map(({ name }) => say(name))).toEqual(['Rollo 1', 'Rollo 2']);
  });

  it('cannot be taken in another user’s name', async () => {
    const main = startMain();
    const bea = await main.signUp('Bea', 'secret');
    const ada = await main.signUp('Ada');
    await expect(start(main, 'filler', [user(bea), computer('easy')])).rejects.toThrow(
      'You have to take one of the seats.',
    );
    await expect(start(main, 'filler', [user(ada), user(ada)])).rejects.toThrow('One user cannot take both seats.');
    await expect(start(main, 'filler', [user(ada), user(bea)])).rejects.toThrow(
      'Bea has to enter their password first.',
    );

    await main.call('admit', { userId: bea, password: 'secret' });
    await start(main, 'filler', [user(ada), user(bea)]);
    const { savedId } = main.session;
    await main.call('logIn', { userId: ada, password: '' });
    await expect(main.call('resumeMatch', { savedId })).rejects.toThrow('Bea has to enter their password first.');
    await main.signUp('Cy');
    await expect(main.call('resumeMatch', { savedId })).rejects.toThrow('That is not one of your unfinished games.');
  });

  it('take a password for one game and its rematches', async () => {
    const main = startMain();
    const bea = await main.signUp('Bea', 'secret');
    const players = [user(await main.signUp('Ada')), user(bea)];
    await main.call('admit', { userId: bea, password: 'secret' });
    await start(main, 'connect4', players);
    await main.call('resumeMatch', { savedId: main.session.savedId });
    main.playMoves('1212121');
    await main.call('playAgain');
    expect(main.session.match.record.players).toEqual(players.toReversed());
    await expect(start(main, 'connect4', players)).rejects.toThrow('Bea has to enter their password first.');
  });

  it('are swapped when two people play again, on a new deal', async () => {
    const main = startMain();
    const ada = await main.signUp('Ada');
    await start(main, 'filler', [user(ada), GUEST], { preset: 'classic' });
    const { setup } = main.session.match.record;
    await main.resign();
    await main.call('playAgain');
    expect(main.session.match.record).toMatchObject({ players: [GUEST, user(ada)], setup: { dealtAs: 'classic' } });
    expect(main.session.match.record.setup.board).not.toEqual(setup.board);
  });
});

describe('unfinished games', () => {
  it('are kept one of each kind, with their moves and time, and not the time that the app was closed', async () => {
    const first = startMain();
    const players = [user(await first.signUp('Ada')), computer('hard')];
    await start(first, 'filler', players);
    await start(first, 'connect4', players);
    first.playMoves('44', 1000);
    first.time.ms += 500;
    await start(first, 'connect4', [computer('easy'), computer('hard')]);
    first.quit();

    const main = startMain({ folder: first.folder });
    main.time.ms += 1_000_000;
    const unfinished = await main.call('listUnfinished');
    expect(unfinished).toHaveLength(3);
    await main.call('resumeMatch', { savedId: unfinished.find(({ moveCount }) => moveCount === 2).savedId });
    expect(main.session.view).toMatchObject({ clock: { spentMs: [1500, 1000] }, turn: 0, unranked: null });
  });

  it.each([
    ['1122', [null]],
    ['11223', ['abandoned', null]],
  ])('give way to a new one after %s', async (moves, left) => {
    const main = startMain();
    const players = [user(await main.signUp('Ada')), computer('hard')];
    await start(main, 'connect4', players);
    main.playMoves(moves);
    await start(main, 'connect4', players);
    expect(endings(main)).toEqual(left);
  });

  it('stay when the new game is refused', async () => {
    const main = startMain();
    const players = [user(await main.signUp('Ada')), computer('hard')];
    await start(main, 'reversi', players);
    const { savedId } = main.session;
    await expect(start(main, 'reversi', players, { radius: 99 })).rejects.toThrow('The radius must be');
    await expect(main.call('startMatch', { gameId: 'reversi', choices: {}, players, moves: ['0,0'] })).rejects.toThrow(
      'Move 1:',
    );
    expect(await main.call('listUnfinished')).toMatchObject([{ savedId }]);
  });

  it('come of undoing a finished game, whose result stands', async () => {
    const main = startMain();
    await start(main, 'connect4', [user(await main.signUp('Ada')), computer('hard')]);
    main.playMoves('71212121');
    await main.call('undo');
    expect(endings(main)).toEqual(['played-out', null]);
    expect(main.session.view).toMatchObject({ unranked: 'undo', position: { ply: 6 } });
  });
});

describe('the view', () => {
  it('and the computer never get the seed, and a paused game shows no board', async () => {
    const main = startMain();
    await start(main, 'filler', [computer('hard'), user(await main.signUp('Ada'))], { seed: 987_654_321 });
    expect(JSON.stringify([main.session.view, main.engineWorker.jobs[0].input])).not.toContain('987654321');
    await main.call('setPaused', { isPaused: true });
    expect(main.session.view).toMatchObject({ isPaused: true, position: null });
    expect(main.engineWorker.jobs[0].signal.aborted).toBe(true);
  });
});
