// A profile folder as years of play would leave it, written by the store's own code.
import { join } from 'node:path';
import { newRecord } from '../../src/features/play/new-record.ts';
import { dailyPlayers } from '../../src/features/daily/daily.ts';
import { addDays, dayAt } from '../../src/base/days.ts';
import { range } from '../../src/base/arrays.ts';
import { LEVELS, MASTER_THINKING_MS } from '../../src/games/levels.ts';
import { Random } from '../../src/base/random.ts';
import { GAME_IDS, games } from '../../src/games/registry.ts';
import { GameKeeper } from '../../src/main/play/game-keeper.ts';
import { openDatabase } from '../../src/main/data/database.ts';
import { Store } from '../../src/main/store.ts';
import { AVATARS } from '../../src/features/accounts/avatars.ts';
import { playOut } from '../unit/helpers.ts';

export const GAME_COUNTS = [10_000, 100_000];

/** This user has no password, and sits in this share of the games. */
export const KEEN_USER = { id: 1, share: 0.4 };

const SAMPLES_PER_GAME = 20;
const BETWEEN_USERS = 0.1;
const UNRANKED = 0.15;
const REVIEWED = 0.1;
const DAILY_DAYS = 365;
const GAME_APART_MS = 20 * 60 * 1000;

const user = (userId) => ({ kind: 'user', userId });

/** A real game of random moves, without its players, and a made-up review that faults each move. */
function sampleGame(gameId, random) {
  const record = newRecord({ gameId, choices: {}, players: dailyPlayers(1) }, random.uint32(), MASTER_THINKING_MS);
  const { rules } = games[gameId];
  const start = rules.start(record.setup);
  const steps = playOut(games[gameId], start, random);
  const { winner, scores } = steps.at(-1).state;
  const moves = steps.map(({ move }) => ({ move, ms: random.below(5000) }));
  const valued = (move, chances) => ({ move, lower: -99, upper: 99, estimate: chances, chances, line: [move] });
  const review = steps.map(({ seat, move }, ply) => ({
    seat,
    move,
    verdict: 'blunder',
    cost: 0.2,
    values: [valued(rules.legalMoves(steps[ply - 1]?.state ?? start)[0], 0.6), valued(move, 0.4)],
  }));
  return { record: { ...record, moves, ending: { how: 'played-out', winner } }, scores, review };
}

/** As `GameKeeper.add`, but without replaying the game for its scores, which would take minutes in all. */
function addResult(store, ownerId, record, scores) {
  const savedId = store.games.add(ownerId, record);
  new GameKeeper(store).count(savedId, record, scores);
  return savedId;
}

function fill(store, userCount, gameCount) {
  const random = new Random(1);
  const userIds = range(userCount).map((index) => store.users.add(`Player ${index + 1}`, random.pick(AVATARS), null));
  const samples = GAME_IDS.flatMap((gameId) => range(SAMPLES_PER_GAME).map(() => sampleGame(gameId, random)));
  const timed = (record) => ({ ...record, spentMs: [20_000 + random.below(200_000), 20_000 + random.below(200_000)] });

  // The keen user has played the daily board for a year, and everybody has played today's.
  const today = dayAt(Date.now());
  const dailies = [
    ...range(DAILY_DAYS).map((index) => [KEEN_USER.id, addDays(today, index - DAILY_DAYS)]),
    ...userIds.map((userId) => [userId, today]),
  ].slice(-Math.floor(gameCount / 2));

  for (let count = dailies.length; count < gameCount; count++) {
    const { record: sample, scores, review } = random.pick(samples);
    const ownerId = random.fraction() < KEEN_USER.share ? KEEN_USER.id : random.pick(userIds);
    const otherId = random.pick(userIds);
    const isBetweenUsers = otherId !== ownerId && random.fraction() < BETWEEN_USERS;
    const opponent = isBetweenUsers ? user(otherId) : { kind: 'computer', strength: { level: random.pick(LEVELS) } };
    const players = random.shuffled([user(ownerId), opponent]);
    const record = { ...timed(sample), players, unranked: random.fraction() < UNRANKED ? 'undo' : null };
    const savedId = addResult(store, ownerId, record, scores);
    // The samples repeat, and real games do not: a mark in the set-up keeps each one's mistakes apart.
    const unique = { ...record, setup: { ...record.setup, savedId } };
    if (ownerId === KEEN_USER.id && random.fraction() < REVIEWED) store.saveReview({ savedId, record: unique }, review);
  }

  const dailySamples = samples.filter(({ record }) => games[record.gameId].dailyChoices);
  for (const [userId, day] of dailies) {
    const { record } = random.pick(dailySamples);
    const daily = { ...timed(record), occasion: 'daily', players: dailyPlayers(userId), day };
    new GameKeeper(store).add(userId, daily);
  }
}

/** Writes parlour.db in `folder`, which must have none yet. The same counts give the same games. */
export function fillCrowdedProfile(folder, { users = 1000, games: gameCount = 100_000 } = {}) {
  const database = openDatabase(join(folder, 'parlour.db'));
  // Compiling each statement only once makes the filling several times as fast.
  const statements = new Map();
  const prepare = database.prepare.bind(database);
  database.prepare = (sql) => statements.get(sql) ?? statements.set(sql, prepare(sql)).get(sql);

  database.transaction(() => {
    fill(new Store(database), users, gameCount);
    const ago = (id) => `(${gameCount} - ${id}) * ${GAME_APART_MS}`;
    database.exec(`
      UPDATE games SET started_at = started_at - ${ago('id')}, updated_at = updated_at - ${ago('id')};
      UPDATE results SET ended_at = ended_at - ${ago('saved_id')};
      UPDATE ratings SET rated_at = rated_at - ${ago('saved_id')};
      UPDATE leaderboard_rows SET achieved_at = achieved_at - ${ago('saved_id')};
    `);
  })();
  database.close();
}
