import { annotatedGameOf } from '../../../src/features/studies/annotated-game.ts';
import { analysePosition } from '../../../src/features/coach/analysis.ts';
import { judge } from '../../../src/features/coach/review.ts';
import { sharedGameOf } from '../../../src/features/sharing/codes.ts';
import { setComment } from '../../../src/features/studies/game-tree.ts';
import { newEvening } from '../../../src/features/evenings/evening.ts';
import { putInPlay } from '../../../src/features/play/handicap.ts';
import { newRecord } from '../../../src/features/play/new-record.ts';
import { type GameRecord, type Player, replayRecord, stateAfter } from '../../../src/features/play/record.ts';
import { PREDECESSOR } from '../../../src/features/transfer/older-users.ts';
import { firstEarnedIn } from '../../../src/features/achievements/achievements.ts';
import { DAILY_GAME_IDS, dailyRecord } from '../../../src/features/daily/daily.ts';
import { findPar } from '../../../src/features/daily/par.ts';
import { createEngines } from '../../../src/games/engines.ts';
import { MASTER_THINKING_MS } from '../../../src/games/levels.ts';
import { playMove, visibleState } from '../../../src/games/play.ts';
import { Random } from '../../../src/base/random.ts';
import { GAME_IDS, type GameId, games } from '../../../src/games/registry.ts';
import { unwrap } from '../../../src/base/result.ts';
import { Deadline } from '../../../src/games/search/deadline.ts';
import type { Pair } from '../../../src/games/seats.ts';
import { hashPassword } from '../../../src/main/accounts/passwords.ts';
import { hashRecoveryCode } from '../../../src/main/accounts/secrets.ts';
import { addGame } from '../../../src/main/evenings/saved-evenings.ts';
import { GameKeeper } from '../../../src/main/play/game-keeper.ts';
import type { SavedGame } from '../../../src/main/data/games.ts';
import type { Store } from '../../../src/main/data/store.ts';
import { deadlineAfter } from '../deadline-after.ts';

const engines = createEngines();

/** The first user's, in every sample. */
export const SAMPLE_SECRETS = { password: 'café au lait', recoveryCode: '0123-4567-89AB-CDEF-GHJK' };

const MOVE_MS = 1250;
/** A review's deadline counts how often it is read, so that the sample does not depend on the machine. */
const REVIEW_READINGS = 20;

const random = new Random(1);
const user = (userId: number): Player => ({ kind: 'user', userId });

/** The game after `count` random moves, or at its end. */
function playedOn(record: GameRecord, count = Infinity): GameRecord {
  const game = games[record.gameId];
  const moves = [];
  const spentMs: [number, number] = [0, 0];
  let { state } = replayRecord(record);
  while (state.turn !== null && moves.length < count) {
    const move = random.pick(game.rules.legalMoves(state));
    moves.push({ move, ms: MOVE_MS });
    spentMs[state.turn] += MOVE_MS;
    ({ state } = unwrap(playMove(game, state, move)));
  }
  const ending = state.winner === null ? null : ({ how: 'played-out', winner: state.winner } as const);
  return { ...record, moves, spentMs, ending };
}

const dealt = (gameId: GameId, players: Pair<Player>): GameRecord =>
  newRecord({ gameId, choices: {}, players }, random.below(2 ** 32), MASTER_THINKING_MS);

function wonByFirst(gameId: GameId, players: Pair<Player>): GameRecord {
  const record = playedOn(dealt(gameId, players));
  return record.ending?.winner === 0 ? record : wonByFirst(gameId, players);
}

function review(store: Store, saved: SavedGame): void {
  const { gameId } = saved.record;
  const played = replayRecord(saved.record);
  const judged = played.steps.map((step, ply) => {
    const thinking = { random, deadline: deadlineAfter(REVIEW_READINGS) };
    const state = visibleState(games[gameId], stateAfter(played, ply));
    return judge(games[gameId], state, step.move, analysePosition(engines[gameId], state, thinking));
  });
  store.saveReview(saved, judged);
}

function addGames(store: Store, gameId: GameId, ada: number, other: number): SavedGame {
  const keeper = new GameKeeper(store);
  const easy: Player = { kind: 'computer', strength: { level: 'easy' } };
  keeper.add(ada, wonByFirst(gameId, [user(ada), easy]));
  keeper.add(other, { ...playedOn(dealt(gameId, [easy, user(other)]), 3), ending: { how: 'resigned', winner: 0 } });
  keeper.add(ada, playedOn(dealt(gameId, [user(ada), { kind: 'guest' }])));
  keeper.add(ada, playedOn(dealt(gameId, [easy, easy])));
  // The second abandons the first, and stays unfinished.
  keeper.add(ada, playedOn(dealt(gameId, [user(ada), easy]), 6));
  keeper.add(ada, { ...playedOn(dealt(gameId, [user(ada), user(other)]), 4), unranked: 'undo' });
  const record = wonByFirst(gameId, [user(ada), user(other)]);
  return { savedId: keeper.add(ada, record), record };
}

/** One of each game, in which a hint has been used. */
function addEvenedGames(store: Store, ownerId: number): void {
  for (const gameId of GAME_IDS) {
    const handicap = { seat: 1, headStart: games[gameId].headStarts ? 2 : 0, hints: 2, takeBacks: 1 } as const;
    const wanted = { gameId, choices: {}, players: [user(ownerId), { kind: 'guest' }], handicap } as const;
    const record = playedOn(newRecord(wanted, 1, MASTER_THINKING_MS));
    new GameKeeper(store).addBeside(ownerId, { ...record, handicap: { ...putInPlay(handicap), hintsLeft: 1 } });
  }
}

function addEvening(store: Store, hostId: number): void {
  const players: Pair<Player> = [user(hostId), { kind: 'guest', name: 'Gran' }];
  const [gameId] = GAME_IDS;
  const drawn = newEvening({ format: 'league', bestOf: 1, gameIds: [gameId] }, players);
  const evening = { ...drawn, id: 1, hostId, startedAt: Date.now(), declaredChampion: null };
  store.admissions.put(hostId, evening.startedAt);
  const record = { ...wonByFirst(gameId, players), occasion: 'evening' } as const;
  addGame(store, hostId, evening, { entrants: [0, 1], gameId, isPlayOff: false }, record);
}

/** Looks through a user's games for achievements, and finds the par of each daily board among them. */
function addRewards(store: Store, userId: number): void {
  const parOf = (record: GameRecord): number => findPar(engines[record.gameId], record, new Deadline(Infinity)).margin;
  const showings = store.achievements.unexamined(userId, -1);
  const earned = firstEarnedIn(showings, [], parOf);
  store.achievements.addExamined(
    userId,
    earned.map((ids, index) => ({ savedId: showings[index].savedId, earned: ids })),
  );
  for (const { record } of showings) {
    const { day } = record;
    if (day) store.dailyPars.put(record, parOf(record));
  }
}

/** Puts something of every kind into a store, by the ways that the app does. */
export async function fill(store: Store): Promise<void> {
  const keeper = new GameKeeper(store);
  const { password, recoveryCode } = SAMPLE_SECRETS;
  const ada = store.users.add('Ada', 'cat', await hashPassword(password), hashRecoveryCode(recoveryCode));
  const zoe = store.users.add('Zoë שלום', 'rocket', null);
  const gone = store.users.add('Gone', 'ghost', null);
  store.credentials.addWrongTry(ada);
  store.users.changeSettings(ada, { theme: 'dark', volume: 0.25, lessonsOffered: [GAME_IDS[0]] });
  store.earlierRecords.put(PREDECESSOR.gameId, 'Ada', { userId: ada, ms: 83_500 });
  store.earlierRecords.put(PREDECESSOR.gameId, 'Zoe', { userId: zoe, ms: null });

  const shared = GAME_IDS.map((gameId) => addGames(store, gameId, ada, zoe));
  const [shortest] = shared.toSorted((a, b) => a.record.moves.length - b.record.moves.length);
  review(store, shortest);
  const study = annotatedGameOf(sharedGameOf(shortest.record));
  const tree = unwrap(setComment(study.tree, [], 'A short one'));
  const game = { ...study, tree, names: ['Ada', null] } as const;
  store.studies.put({ id: 1, userId: ada, savedId: shortest.savedId, game, updatedAt: Date.now() });
  for (const gameId of DAILY_GAME_IDS) keeper.add(zoe, playedOn(dailyRecord({ gameId, day: '2030-01-15' }, zoe, true)));
  for (const userId of [ada, zoe]) addRewards(store, userId);
  const schedule = { solvedInARow: 2, dueAt: Date.UTC(2030, 0, 22) };
  store.puzzleCards.reschedule({ userId: zoe, gameId: GAME_IDS[0], deck: 'easy' }, 'sample', schedule);

  const climbed = wonByFirst(GAME_IDS[0], [user(zoe), { kind: 'computer', strength: { rung: 2 } }]);
  keeper.add(zoe, { ...climbed, occasion: 'ladder' });

  keeper.add(gone, wonByFirst(GAME_IDS[0], [user(gone), user(ada)]));
  store.deletedUsers.add(gone);
  addEvening(store, zoe);
  addEvenedGames(store, zoe);
}
