import fc from 'fast-check';
import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../../src/base/random.ts';
import { GAME_IDS } from '../../../../src/games/registry.ts';
import { usersOf } from '../../../../src/main/data/erasing.ts';
import { jobs } from '../../../../src/main/workers/jobs.ts';
import { calls } from '../../../../src/features/contract.ts';
import { say } from '../../../words.ts';
import { deadlineAfter } from '../../helpers.ts';
import { computer, GUEST, startMain, storeWin, user } from '../harness.ts';

const NAMES = Object.keys(calls);

const junk = fc.anything({
  withBigInt: true,
  withDate: true,
  withMap: true,
  withTypedArray: true,
  withNullPrototype: true,
  maxDepth: 2,
});
const gameId = fc.constantFrom(...GAME_IDS);
const move = fc.constantFrom('1', '4', 'f5', '1,-2', 'pass', '');
const moves = fc.array(move, { maxLength: 3 });
const named = { ...GUEST, name: 'Gran' };
const entrant = fc.nat(2);
const choices = fc.oneof(
  fc.constant({}),
  fc.dictionary(fc.constantFrom('seed', 'board', 'radius', 'powerUps', '__proto__'), junk),
);

/** Values that get past a schema, so that the handlers behind it are tried too. */
function plausibleValues({ victim, intruder, savedIds }) {
  const id = fc.constantFrom(victim, intruder, ...savedIds, 99);
  const player = fc.constantFrom(user(victim), user(intruder), user(99), GUEST, named, computer('easy'));
  return {
    userId: id,
    savedId: id,
    studyId: id,
    gameId,
    move,
    moves,
    choices,
    players: fc.tuple(player, player),
    player,
    id,
    entrant,
    entrants: fc.tuple(entrant, entrant),
    page: fc.nat(1),
    ticket: fc.nat(1),
    avatar: fc.constant('cat-teal'),
    language: fc.constant('en'),
    deck: fc.constant('block'),
    chapter: fc.constant('block'),
    text: fc.constant('4453'),
    form: fc.constant('code'),
    bestOf: fc.constant(3),
    gameIds: fc.tuple(gameId),
    game: fc.oneof(id, fc.record({ gameId, setup: choices, moves })),
    password: fc.constant(''),
    newPassword: fc.constant(''),
    name: fc.constantFrom('Victim', "'); DROP TABLE users;--", '\0'),
  };
}

const ordinary = fc.constantFrom(0, 1, true, false, {}, 'hard', 'standard', 'games', 'league', '2030-01-15');

function payloadFor(name, plausible) {
  const fields = Object.keys(calls[name].input.shape ?? {});
  const valueOf = (field) => fc.oneof({ arbitrary: plausible[field] ?? ordinary, weight: 6 }, junk);
  const nearlyRight =
    fields.length > 0
      ? fc.record(Object.fromEntries(fields.map((field) => [field, valueOf(field)])))
      : fc.constant(undefined);
  return fc.oneof(junk, nearlyRight, nearlyRight);
}

/** A user with a password, a record and an unfinished game; and another, logged in, on the computer's turn. */
async function household() {
  const run = async (name, input, readings) =>
    jobs[name](input, { random: new Random(1), deadline: deadlineAfter(readings) });
  const coachWorker = { run: (name, input) => run(name, input, 2), stop() {} };
  // The computer never moves, but calls that wait for the engine are answered.
  const engineWorker = {
    run: (name, input) => (name === 'chooseMove' ? new Promise(() => {}) : run(name, input, Infinity)),
  };
  const main = startMain({ engineWorker, coachWorker, clipboard: { read: async () => '', write: async () => {} } });
  const start = (players) => main.call('startMatch', { gameId: 'connect4', choices: {}, players });
  const victim = await main.signUp('Victim', 'secret');
  const savedIds = [storeWin(main.store, victim, [user(victim), computer('hard')])];
  await start([user(victim), computer('hard')]);
  savedIds.push(main.session.savedId);
  const intruder = await main.signUp('Intruder');
  await start([computer('hard'), user(intruder)]);
  savedIds.push(main.session.savedId);
  return { ...main, victim, plausible: plausibleValues({ victim, intruder, savedIds }) };
}

const changesTo = ({ database }) => database.prepare('SELECT total_changes()').pluck().get();

function belongingsOfVictim({ store: { facts, credentials, results }, victim }) {
  const { hash, recoveryHashes } = credentials.of(victim);
  const games = facts.games.all().filter((game) => usersOf('games', game).includes(victim));
  const account = [facts.users.get(victim), facts.accounts.get(victim), hash, recoveryHashes];
  return [account, new Set(games.map(({ id }) => facts.games.get(id))), results.of(victim, null)];
}

/** Every stored hash, with a password's salt and key apart, so that either alone counts as a leak. */
const storedHashes = ({ store }) =>
  store.facts.passwords
    .all()
    .flatMap(({ hash, recoveryHashes }) => [...(hash?.split('$').slice(-2) ?? []), ...recoveryHashes]);

/** Unlike JSON, `inspect` also shows what is in a Map or a Set, which cross the bridge too. */
function leaksIn(value, hashes) {
  const text = inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null, breakLength: Infinity });
  return ['scrypt', ...hashes].filter((hash) => text.includes(hash));
}

describe('the bridge', () => {
  it.each(['', 'toString', '__proto__', 'constructor', 7, null, ['logOut']])('has no call named %j', async (name) => {
    expect(await startMain().dispatch(name)).toEqual({ ok: false, error: { code: 'no-such-call' } });
  });

  it('refuses a malformed payload to any call in a sentence, and changes nothing', async () => {
    const main = await household();
    const before = [changesTo(main), main.session.view];
    for (const name of NAMES) {
      const malformed = payloadFor(name, main.plausible).filter(
        (payload) => !calls[name].input.safeParse(payload).success,
      );
      const isRefused = async (payload) => {
        const result = await main.dispatch(name, payload);
        expect(result.ok).toBe(false);
        expect(say(result.error)).toMatch(/\w.*\.$/s);
      };
      await fc.assert(fc.asyncProperty(malformed, isRefused), { numRuns: 60 });
    }
    expect([changesTo(main), main.session.view]).toEqual(before);
    expect(main.faults).toEqual([]);
  });

  it('takes no time, score or result beside a move', async () => {
    const main = await household();
    for (const forged of [{ ms: 1 }, { scores: [9, 0] }, { winner: 1 }]) {
      const result = await main.dispatch('play', { move: '4', revision: main.session.view.revision, ...forged });
      expect(say(result.error)).toMatch(/^There is no field/);
    }
    await expect(main.call('play', { move: '4', revision: main.session.view.revision })).rejects.toThrow(
      'Wait for the computer.',
    );
  });

  it('lets no run of calls act as a user who is not logged in, read a hash, or cause a fault', async () => {
    const main = await household();
    const belongings = belongingsOfVictim(main);
    const anyCall = fc
      .constantFrom(...NAMES)
      .chain((name) => fc.tuple(fc.constant(name), payloadFor(name, main.plausible)));
    const answered = new Set();
    const hashes = new Set(storedHashes(main));
    const own = main.store.credentials.of(main.victim);
    expect(leaksIn({ deep: own.recoveryHashes }, hashes)).toEqual([own.recoveryHashes[0]]);
    expect(leaksIn(own.hash, hashes)).toHaveLength(3);
    for (const [index, [name, payload]] of fc.sample(anyCall, 6000).entries()) {
      // Somebody is logged in for most of the calls, but not for all.
      if (index % 50 === 0 && main.accounts.userId === null) await main.signUp(`Intruder ${index}`);
      const result = await main.dispatch(name, payload);
      if (result.ok) answered.add(name);
      for (const hash of storedHashes(main)) hashes.add(hash);
      expect(leaksIn(result, hashes), name).toEqual([]);
      expect(main.accounts.userId, name).not.toBe(main.victim);
      expect(main.faults, name).toEqual([]);
    }
    expect(belongingsOfVictim(main)).toEqual(belongings);
    expect(leaksIn(main.events, hashes)).toEqual([]);
    expect(answered.size).toBeGreaterThan(NAMES.length / 2);
  });
});
