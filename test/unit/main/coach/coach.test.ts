import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { teach } from '../../../../src/features/coach/lesson.ts';
import { games } from '../../../../src/games/registry.ts';
import { estimate } from '../../features/coach/made-up.ts';
import { computer, manualWorker, startMain, storeWin, user } from '../harness.ts';

const analysisOf = ({ gameId, state }) => ({
  values: games[gameId].rules.legalMoves(state).map((move, index) => estimate(move, 0.9 - index / 10)),
  reason: { code: 'reason-keeps-level' },
});

/** Answers at once. */
async function startCoach(options = {}) {
  const asked = [];
  const run = async (name, input) => {
    if (name === 'teach') return teach(input);
    asked.push(input);
    return analysisOf(input);
  };
  const main = startMain({ coachWorker: { run, stop: vi.fn() }, ...options });
  const ada = await main.signUp('Ada');
  async function startRanked(gameId, moves = '', players = [user(ada), computer('hard')], isPractice = false) {
    await main.call('startMatch', { gameId, choices: {}, players, isPractice });
    main.playMoves(moves);
  }
  const startPractice = (gameId, moves?) => startRanked(gameId, moves, undefined, true);
  return { ...main, ada, asked, startRanked, startPractice };
}

const connect4 = (moves) => ({ gameId: 'connect4', setup: {}, moves: moves.split('') });
const WITHHELD = 'Your ranked game of Connect 4 stands at that position.';

afterEach(() => void vi.useRealTimers());

describe('a hint', () => {
  it('sees a concealed state, and leaves the game’s own worker alone', async () => {
    const main = await startCoach();
    await main.startPractice('filler');
    const { answer } = await main.call('hint', { revision: main.session.view.revision });
    expect(answer).toEqual({
      move: games.filler.rules.legalMoves(main.session.match.played.state)[0],
      reason: { code: 'reason-keeps-level' },
    });
    expect(main.asked).toMatchObject([{ state: { chance: 0 } }]);
    expect(main.engineWorker.jobs).toEqual([]);
  });

  it('is refused out of turn, and then not noted', async () => {
    const main = await startCoach();
    await main.startPractice('connect4', '4');
    const ask = (revision = main.session.view.revision) => main.call('hint', { revision });
    await expect(ask()).rejects.toThrow('Hints come on your own turn.');
    main.playMoves('4');
    await expect(ask(0)).rejects.toThrow('The position has changed');
    await main.call('setPaused', { isPaused: true });
    await expect(ask()).rejects.toThrow('Hints come on your own turn.');
    expect(main.session.match.record.isHelped).toBeUndefined();
  });
});

describe('analysis', () => {
  it('of a running game of practice gives it whole', async () => {
    const main = await startCoach();
    await main.startPractice('connect4', '44');
    expect(await main.call('analyseMatch')).toEqual({ ...connect4('44'), startPly: 0 });
  });

  it.each([
    ['at its position', '34543322'],
    ['by another order of moves', '54343322'],
    ['two moves before it', '345433'],
    ['a move and a reply further on', '3454332211'],
  ])('is refused in a ranked game, %s, until that is over', async (_, moves) => {
    const main = await startCoach();
    await main.startRanked('connect4', '34543322');
    const analyse = () => main.call('analyse', { game: connect4(moves), ms: 0 });
    await expect(analyse()).rejects.toThrow(WITHHELD);
    expect(main.asked).toEqual([]);
    await main.resign();
    expect((await analyse()).kind).toBe('answer');
  });

  it.each([
    ['34543322', '77777'],
    ['', ''],
    ['44', '44'],
  ])(
    'is given beside a ranked game at "%s" for "%s", which is another position or a common one',
    async (ranked, moves) => {
      const main = await startCoach();
      await main.startRanked('connect4', ranked);
      expect((await main.call('analyse', { game: connect4(moves), ms: 0 })).kind).toBe('answer');
    },
  );

  it('knows a Filler board that was entered by hand, of a game that is not on the table', async () => {
    const main = await startCoach();
    await main.startRanked('filler');
    const { board } = main.session.match.record.setup;
    await main.startRanked('connect4');
    const game = { gameId: 'filler', setup: { board, underway: { turn: 0 } }, moves: [] };
    await expect(main.call('analyse', { game, ms: 0 })).rejects.toThrow('Your ranked game of Advanced Filler');
  });

  it('guards a game that the other seat started, and none of a stranger’s', async () => {
    const main = await startCoach();
    const bea = await main.signUp('Bea');
    await main.startRanked('connect4', '443322', [user(bea), user(main.ada)]);
    await main.call('logIn', { userId: main.ada, password: '' });
    await expect(main.call('analyse', { game: connect4('443322'), ms: 0 })).rejects.toThrow(WITHHELD);
    await main.signUp('Cy');
    expect((await main.call('analyse', { game: connect4('443322'), ms: 0 })).kind).toBe('answer');
  });

  it('tells of each depth on the way, from one search', async () => {
    const coachWorker = { ...manualWorker(), stop() {} };
    const run = vi.spyOn(coachWorker, 'run');
    const main = await startCoach({ coachWorker });
    const reply = main.call('analyse', { game: connect4('44'), ms: 5000, ticket: 3 });
    const analysis = analysisOf(coachWorker.jobs[0].input);
    run.mock.calls[0][2].onProgress({ ...analysis, depth: 4 });
    expect(main.events.at(-1)).toEqual({ name: 'analysisDeepened', news: { ...analysis, depth: 4, ticket: 3 } });
    coachWorker.jobs[0].answer(analysis);
    expect([await reply, coachWorker.jobs.length]).toEqual([{ kind: 'answer', answer: analysis }, 1]);
  });

  it('names what is wrong with a position', async () => {
    const main = await startCoach();
    await expect(main.call('analyse', { game: connect4('49'), ms: 0 })).rejects.toThrow('Move 2: "9" is not a column');
    await expect(main.call('analyse', { game: connect4('1212121'), ms: 0 })).rejects.toThrow('The game is over.');
  });
});

describe('a review', () => {
  it('tells its progress, is stored, and needs no engine after a restart', async () => {
    const main = await startCoach();
    const savedId = storeWin(main.store, main.ada, [user(main.ada), computer('hard')]);
    const { answer } = await main.call('review', { game: savedId, ticket: 5 });
    expect(answer.map(({ verdict }) => verdict).slice(0, 2)).toEqual([
      'best',
      expect.stringMatching(/mistake|inaccuracy/),
    ]);
    expect(main.events.findLast(({ name }) => name === 'reviewProgressed').news).toMatchObject({
      ticket: 5,
      fraction: 1,
    });
    main.quit();

    const again = startMain({ folder: main.folder });
    expect(await again.call('review', { game: savedId, ticket: 6 })).toEqual({ kind: 'answer', answer });
    expect((await again.call('getGame', { savedId })).review).toEqual(answer);
    expect((await again.call('listGames', { filter: {}, page: 0 })).games[0].accuracies[0]).toBe(1);
    expect(again.coachWorker.jobs).toEqual([]);
  });

  it('leaves out the moves that were given', async () => {
    const main = await startCoach();
    const players = [user(main.ada), computer('hard')];
    await main.call('startMatch', { gameId: 'connect4', choices: {}, players, moves: ['7', '6'] });
    main.playMoves('1');
    await main.resign();
    const { answer } = await main.call('review', { game: main.session.savedId, ticket: 1 });
    expect(answer).toMatchObject([null, null, { move: '1' }]);
  });

  it('is still given if it cannot be stored', async () => {
    const main = await startCoach();
    const savedId = storeWin(main.store, main.ada, [user(main.ada), computer('hard')]);
    main.store.cache.clear();
    mkdirSync(join(main.folder, 'cache.db'));
    expect((await main.call('review', { game: savedId, ticket: 1 })).answer).toHaveLength(7);
  });

  it.each([
    ['stopCoach', undefined],
    ['logOut', undefined],
    ['analyse', { game: connect4(''), ms: 0 }],
  ])('is cancelled by %s, and then nothing is stored', async (name, input) => {
    const main = await startCoach({ coachWorker: { ...manualWorker(), stop() {} } });
    const savedId = storeWin(main.store, main.ada, [user(main.ada), computer('hard')]);
    const review = main.call('review', { game: savedId, ticket: 1 });
    const [job] = main.coachWorker.jobs;
    void main.call(name, input);
    expect(job.signal.aborted).toBe(true);
    job.answer(analysisOf(job.input));
    expect(await review).toEqual({ kind: 'cancelled' });
    expect(main.store.reviews.find(savedId)).toBeNull();
  });

  it('of a pasted game is withheld if that passes through a ranked game’s position', async () => {
    const main = await startCoach();
    await main.startRanked('connect4', '12121');
    await expect(main.call('review', { game: connect4('1212134343'), ticket: 1 })).rejects.toThrow(WITHHELD);
  });

  it('is refused for an unfinished game, and for a stranger’s', async () => {
    const main = await startCoach();
    const savedId = storeWin(main.store, main.ada, [user(main.ada), computer('hard')]);
    await main.startRanked('connect4', '44');
    const refusal = 'That is not one of your finished games.';
    await expect(main.call('review', { game: main.session.savedId, ticket: 1 })).rejects.toThrow(refusal);
    await main.signUp('Bea');
    await expect(main.call('review', { game: savedId, ticket: 1 })).rejects.toThrow(refusal);
  });
});

it('stops its worker once it has been idle for a while', async () => {
  const main = await startCoach();
  vi.useFakeTimers();
  for (let look = 0; look < 2; look++) {
    await main.call('analyse', { game: connect4(''), ms: 0 });
    vi.advanceTimersByTime(20_000);
  }
  expect(main.coachWorker.stop).not.toHaveBeenCalled();
  vi.advanceTimersByTime(10_000);
  expect(main.coachWorker.stop).toHaveBeenCalledOnce();
});
