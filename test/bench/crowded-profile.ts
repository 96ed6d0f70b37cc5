// A profile folder as years of play would leave it. Every game in it replays, so it can be imported too.
import { join } from 'node:path';
import { range } from '../../src/base/arrays.ts';
import { addDays, dayAt, startOf } from '../../src/base/days.ts';
import { Random } from '../../src/base/random.ts';
import { AVATARS } from '../../src/features/accounts/avatars.ts';
import { dailyPlayers } from '../../src/features/daily/daily.ts';
import { tallyUp } from '../../src/features/history/stored-game.ts';
import { newRecord } from '../../src/features/play/new-record.ts';
import { ratingOfComputer } from '../../src/features/profile/rating.ts';
import { LEVELS, MASTER_THINKING_MS } from '../../src/games/levels.ts';
import { GAME_IDS, games } from '../../src/games/registry.ts';
import { openDatabase } from '../../src/main/data/database.ts';
import { Facts } from '../../src/main/data/facts.ts';
import { markOf } from '../../src/main/data/versions.ts';
import { playOut } from '../unit/helpers.ts';

/** The first user sits in this share of the games. */
const KEEN_SHARE = 0.4;
const BETWEEN_USERS = 0.1;
const UNRANKED = 0.15;
const SAMPLES_PER_GAME = 20;
const DAILY_DAYS = 365;
const GAME_APART_MS = 60 * 60 * 1000;

const user = (userId) => ({ kind: 'user', userId });
const idFrom = (random) => random.uint32() * 2 ** 20 + random.below(2 ** 20) + 1;

/** A real game of random moves. Many stored games share it, since playing each would take minutes in all. */
function sampleGame(gameId, random) {
  const dealt = newRecord({ gameId, choices: {}, players: dailyPlayers(1) }, random.uint32(), MASTER_THINKING_MS);
  const steps = playOut(games[gameId], games[gameId].rules.start(dealt.setup), random);
  const moves = steps.map(({ move }) => ({ move, ms: random.below(5000) }));
  const record = { ...dealt, moves, ending: { how: 'played-out', winner: steps.at(-1).state.winner } };
  const history = range(moves.length + 1)
    .map(markOf)
    .join('');
  return { record, history, tally: tallyUp(record), leastMs: moves.reduce((sum, { ms }) => sum + ms, 0) };
}

function addGames(facts, userIds, count, random) {
  const samples = GAME_IDS.flatMap((gameId) => range(SAMPLES_PER_GAME).map(() => sampleGame(gameId, random)));
  const [[keenId], now] = [userIds, Date.now()];

  function add({ record, history, tally, leastMs }, endedAt, details) {
    const game = { ...record, ...details, spentMs: [0, 1].map(() => leastMs + random.below(60_000)) };
    const computer = !game.unranked && game.players.find(({ kind }) => kind === 'computer');
    const computerRating = computer ? ratingOfComputer(game.gameId, computer.strength).value : undefined;
    const result = { ...tally, isRated: !game.unranked, computerRating };
    facts.games.put({ ...game, id: idFrom(random), startedAt: endedAt, updatedAt: endedAt, result, history });
  }

  // The keen user has played the daily board for a year, and everybody has played today's.
  const dailies = [
    ...range(DAILY_DAYS).map((index) => [keenId, addDays(dayAt(now), index - DAILY_DAYS)]),
    ...userIds.map((userId) => [userId, dayAt(now)]),
  ].slice(-Math.floor(count / 2));

  for (let left = count - dailies.length; left > 0; left--) {
    const ownerId = random.fraction() < KEEN_SHARE ? keenId : random.pick(userIds);
    const otherId = random.pick(userIds);
    const isBetweenUsers = otherId !== ownerId && random.fraction() < BETWEEN_USERS;
    const opponent = isBetweenUsers ? user(otherId) : { kind: 'computer', strength: { level: random.pick(LEVELS) } };
    const players = random.shuffled([user(ownerId), opponent]);
    const unranked = random.fraction() < UNRANKED ? 'practice' : null;
    add(random.pick(samples), now - left * GAME_APART_MS, { ownerId, players, unranked });
  }

  const dailySamples = samples.filter(({ record }) => games[record.gameId].dailyChoices);
  for (const [ownerId, day] of dailies) {
    const daily = { ownerId, occasion: 'daily', players: dailyPlayers(ownerId), day, isDailyTry: true };
    add(random.pick(dailySamples), startOf(day), daily);
  }
}

/** Adds to parlour.db in `folder`. Gives the id of "Player 1", the keenest. Nobody has a password. */
export function fillCrowdedProfile(folder, { users = 50, games: gameCount = 50_000, seed = 1 } = {}) {
  const [facts, random] = [new Facts(openDatabase(join(folder, 'parlour.db'))), new Random(seed)];
  const userIds = range(users).map(() => idFrom(random));
  facts.atomically(() => {
    for (const [index, id] of userIds.entries()) {
      const name = `Player ${index + 1}`;
      facts.users.put({ id, name, avatar: random.pick(AVATARS), createdAt: index, namedAt: index, otherIds: [] });
    }
    if (gameCount > 0) addGames(facts, userIds, gameCount, random);
  });
  facts.database.close();
  return userIds[0];
}
