import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { visibleState } from '../../../../src/games/play.ts';
import { GAME_IDS, games } from '../../../../src/games/registry.ts';
import { say } from '../../../words.ts';
import { computer, manualWorker, startMain, user } from '../harness.ts';

const movesOf = (main) => main.session.match?.record.moves.map(({ move }) => move) ?? null;

describe('the computer', () => {
  it('as Master thinks for less when its clock is low', async () => {
    const limits = [];
    const main = startMain({ engineWorker: { run: (_name, _input, { ms }) => new Promise(() => limits.push(ms)) } });
    const players = [computer('master'), user(await main.signUp('Ada'))];
    for (const ms of [60_000, 2000]) {
      const clock = { baseMs: [ms, ms], incrementMs: 0 };
      await main.call('startMatch', { gameId: 'connect4', choices: {}, players, clock });
    }
    expect(limits).toEqual([1000, 450]);
  });

  it('replies no sooner than 400 ms after the move before', async () => {
    const main = startMain();
    await main.call('startMatch', {
      gameId: 'connect4',
      choices: {},
      players: [computer('easy'), user(await main.signUp('Ada'))],
    });
    main.engineWorker.jobs[0].answer('4');
    await main.pass(400);
    expect(movesOf(main)).toEqual([]);
    await main.pass(100);
    expect(movesOf(main)).toEqual(['4']);
  });

  it('waits longer after a move that fired a power-up', async () => {
    const main = startMain();
    await main.call('startMatch', {
      gameId: 'filler',
      choices: { board: ['3456', '5634', '1256'], powerUps: [{ row: 2, column: 1, kind: 'plus' }] },
      players: [user(await main.signUp('Ada')), computer('easy')],
    });
    await main.call('play', { move: '2', revision: main.session.match.revision });
    main.engineWorker.jobs[0].answer('5');
    await main.pass(1500);
    expect(movesOf(main)).toEqual(['2']);
    await main.pass(100);
    expect(movesOf(main)).toEqual(['2', '5']);
  });

  it('has its forced pass announced and made, also against another computer', async () => {
    const main = startMain();
    const board = ['XO____', '______', 'XO____', '______', '______', '______'];
    await main.call('startMatch', {
      gameId: 'reversi',
      choices: { board, turn: 1 },
      players: [computer('easy'), computer('hard')],
    });
    expect(main.session.view.narration.map(say)).toEqual(['Ragna has no choice but to pass.']);
    await main.pass(10_000);
    expect(main.session.view.narration.map(say)).toEqual(['Ragna had nowhere to place, and passed.']);
    expect(main.engineWorker.jobs).toMatchObject([{ input: { strength: { level: 'easy' } } }]);
  });

  it('pauses the game if it fails for good, and tries again on resuming', async () => {
    const main = startMain();
    await main.call('startMatch', { gameId: 'connect4', choices: {}, players: [computer('easy'), computer('hard')] });
    main.engineWorker.jobs[0].fail(new Error('no worker'));
    await main.pass(10_000);
    expect([main.session.match.isPaused, main.faults.length]).toEqual([true, 1]);
    await main.call('setPaused', { isPaused: false });
    expect(main.engineWorker.jobs).toHaveLength(2);
  });
});

describe('whatever happens while the computer thinks', () => {
  const DEEDS = [
    'move',
    'move',
    'move',
    'answer',
    'answer',
    'wait',
    'wait',
    'undo',
    'redo',
    'pause',
    'new game',
    'log out',
    'quit',
  ];
  const deeds = fc.array(fc.record({ deed: fc.constantFrom(...DEEDS), pick: fc.nat(1000) }), {
    minLength: 40,
    maxLength: 60,
  });

  // The model: any change to the game starts a new era, and only an answer to a question of the present era may be played.
  it('only the answer to the present question is ever played', async () => {
    let [played, dropped] = [0, 0];
    const property = fc.asyncProperty(deeds, async (script) => {
      const engineWorker = manualWorker();
      let main = startMain({ engineWorker });
      const userId = await main.signUp('Ada');
      let firstJobOfEra = 0;
      let due = null;

      const resume = async (pick) => {
        const unfinished = await main.call('listUnfinished');
        if (unfinished.length > 0)
          await main.call('resumeMatch', { savedId: unfinished[pick % unfinished.length].savedId });
      };
      const changes = {
        async move(pick) {
          const { match } = main.session;
          const legal = match.game.rules.legalMoves(match.played.state);
          return (await main.dispatch('play', { move: legal[pick % legal.length] ?? '', revision: match.revision })).ok;
        },
        undo: async () => (await main.dispatch('undo')).ok,
        redo: async () => (await main.dispatch('redo')).ok,
        async pause() {
          await main.call('setPaused', { isPaused: !main.session.match.isPaused });
          return !main.session.match.record.ending;
        },
        async 'new game'(pick) {
          const players = [user(userId), computer('master')];
          const gameId = GAME_IDS[pick % GAME_IDS.length];
          const choices = games[gameId].isDealt ? { seed: pick } : {};
          await main.call('startMatch', { gameId, choices, players: pick % 2 ? players : players.toReversed() });
          return true;
        },
        async 'log out'(pick) {
          await main.call('logOut');
          await main.call('logIn', { userId, password: '' });
          await resume(pick);
          return true;
        },
        async quit(pick) {
          main.quit();
          expect(main.faults).toEqual([]);
          main = startMain({ engineWorker, folder: main.folder });
          await resume(pick);
          return true;
        },
      };

      for (const { deed, pick } of script) {
        const jobsBefore = engineWorker.jobs.length;
        const before = movesOf(main);
        let hasChanged = false;
        if (deed === 'answer' && before) {
          const open = engineWorker.jobs.filter((job) => !job.isAnswered);
          const job = open.at(pick % 3 === 0 ? 0 : -1);
          if (!job) continue;
          const move = games[job.input.gameId].rules.legalMoves(job.input.state)[0];
          Object.assign(job, { isAnswered: true }).answer(move);
          if (engineWorker.jobs.indexOf(job) >= firstJobOfEra) due = { move, job };
          else dropped++;
        } else if (deed === 'wait' && before) {
          const automatic = main.session.match.automaticMove;
          await main.pass(1000);
          const expected = automatic ?? due?.move;
          hasChanged = expected !== undefined;
          expect(movesOf(main)).toEqual(hasChanged ? [...before, expected] : before);
          if (due) {
            const { game, played: now } = main.session.match;
            expect(visibleState(game, now.steps.at(-2)?.state ?? now.start)).toEqual(due.job.input.state);
            played++;
          }
        } else {
          hasChanged = await changes[before ? deed : 'new game'](pick);
        }
        if (hasChanged) [firstJobOfEra, due] = [jobsBefore, null];
        expect(engineWorker.jobs.slice(0, firstJobOfEra).every(({ signal }) => signal.aborted)).toBe(true);
      }
      main.quit();
      expect(main.faults).toEqual([]);
    });
    await fc.assert(property, { numRuns: 40 });
    expect(Math.min(played, dropped)).toBeGreaterThan(20);
  });
});
