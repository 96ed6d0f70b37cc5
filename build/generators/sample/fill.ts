import { Random } from '../../../src/base/random.ts';
import { unwrap } from '../../../src/base/result.ts';
import { DAILY_GAME_IDS, dailyRecord } from '../../../src/features/daily/daily.ts';
import { newEvening } from '../../../src/features/evenings/evening.ts';
import { putInPlay } from '../../../src/features/play/handicap.ts';
import { newRecord } from '../../../src/features/play/new-record.ts';
import { replayRecord, type GameRecord, type Player } from '../../../src/features/play/record.ts';
import { TIME_CONTROLS } from '../../../src/features/play/time-control.ts';
import { sharedGameOf } from '../../../src/features/sharing/codes.ts';
import { annotatedGameOf } from '../../../src/features/studies/annotated-game.ts';
import { setComment } from '../../../src/features/studies/game-tree.ts';
import { PREDECESSOR } from '../../../src/features/transfer/older-users.ts';
import { MASTER_THINKING_MS } from '../../../src/games/levels.ts';
import { playMove } from '../../../src/games/play.ts';
import { GAME_IDS, games, type GameId } from '../../../src/games/registry.ts';
import type { Pair } from '../../../src/games/seats.ts';
import { deriveKey, hashRecoveryCode, secretsFor } from '../../../src/main/accounts/passwords.ts';
import { bar } from '../../../src/main/data/erasing.ts';
import { addGame } from '../../../src/main/evenings/saved-evenings.ts';
import type { SavedGame } from '../../../src/main/history/games.ts';
import type { Store } from '../../../src/main/store.ts';

/** The first user's, in every sample. */
export const SAMPLE_SECRETS = { password: 'café au lait', recoveryCode: '0123-4567-89AB-CDEF-GHJK' };

const MOVE_MS = 1250;

let wallClock = Date.UTC(2030, 0, 15, 12);
export const now = (): number => (wallClock += 1000);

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

function addGames(store: Store, gameId: GameId, ada: number, other: number): SavedGame {
  const easy: Player = { kind: 'computer', strength: { level: 'easy' } };
  store.games.addInPlace(ada, wonByFirst(gameId, [user(ada), easy]));
  store.games.addInPlace(other, {
    ...playedOn(dealt(gameId, [easy, user(other)]), 3),
    ending: { how: 'resigned', winner: 0 },
  });
  store.games.addInPlace(ada, playedOn(dealt(gameId, [user(ada), { kind: 'guest' }])));
  store.games.addInPlace(ada, playedOn(dealt(gameId, [easy, easy])));
  // The second abandons the first, and stays unfinished.
  store.games.addInPlace(ada, playedOn(dealt(gameId, [user(ada), easy]), 6));
  store.games.addInPlace(ada, { ...playedOn(dealt(gameId, [user(ada), user(other)]), 4), unranked: 'undo' });
  const record = wonByFirst(gameId, [user(ada), user(other)]);
  return { savedId: store.games.addInPlace(ada, record), record };
}

/** One of each game, in which a hint has been used. */
function addEvenedGames(store: Store, ownerId: number): void {
  for (const gameId of GAME_IDS) {
    const handicap = { seat: 1, headStart: games[gameId].headStarts ? 2 : 0, hints: 2, takeBacks: 1 } as const;
    const wanted = { gameId, choices: {}, players: [user(ownerId), { kind: 'guest' }], handicap } as const;
    const record = playedOn(newRecord(wanted, 1, MASTER_THINKING_MS));
    store.games.add(ownerId, { ...record, handicap: { ...putInPlay(handicap), hintsLeft: 1 } });
  }
}

function addTimedAndFarGames(store: Store, ownerId: number): void {
  const players: Pair<Player> = [user(ownerId), { kind: 'guest', name: 'Gran' }];
  const wanted = { gameId: 'connect4', choices: {}, players } as const;
  const timed = newRecord({ ...wanted, clock: TIME_CONTROLS.quick, isEvenStart: true }, 1, MASTER_THINKING_MS);
  store.games.add(ownerId, { ...timed, isHelped: true, ending: { how: 'out-of-time', winner: 1 } });
  store.games.add(ownerId, playedOn(newRecord({ ...wanted, occasion: 'correspondence' }, 1, MASTER_THINKING_MS), 3));
}

function addEvening(store: Store, hostId: number): void {
  const players: Pair<Player> = [user(hostId), { kind: 'guest', name: 'Gran' }];
  const [gameId] = GAME_IDS;
  const drawn = newEvening({ format: 'league', bestOf: 1, gameIds: [gameId] }, players);
  const evening = { ...drawn, id: 1, hostId, startedAt: now(), declaredChampion: null };
  const record = { ...wonByFirst(gameId, players), occasion: 'evening' } as const;
  addGame(store, hostId, evening, { entrants: [0, 1], gameId, isPlayOff: false }, record);
}

/** Puts something of every kind into a store, by the ways that the app does. */
export async function fill(store: Store): Promise<void> {
  const { password, recoveryCode } = SAMPLE_SECRETS;
  const ada = store.users.add('Ada', 'cat-teal');
  const zoe = store.users.add('Zoë שלום', 'rocket-navy');
  const gone = store.users.add('Gone', 'ghost-violet');
  const secrets = await secretsFor(password, async (order) => deriveKey(order));
  store.credentials.set(ada, { ...secrets, recoveryHash: hashRecoveryCode(recoveryCode) });
  store.credentials.addWrongTry(ada);
  store.users.changeSettings(ada, { theme: 'dark', volume: 0.25, lessonsOffered: [GAME_IDS[0]] });
  store.importedTimes.put(PREDECESSOR.gameId, 'Ada', ada, 83_500);
  store.importedTimes.put(PREDECESSOR.gameId, 'Zoe', zoe, null);

  const shared = GAME_IDS.map((gameId) => addGames(store, gameId, ada, zoe));
  const [shortest] = shared.toSorted((a, b) => a.record.moves.length - b.record.moves.length);
  const study = annotatedGameOf(sharedGameOf(shortest.record));
  const tree = unwrap(setComment(study.tree, [], 'A short one'));
  const game = { ...study, tree, names: ['Ada', null] } as const;
  store.studies.put({ id: 1, userId: ada, savedId: shortest.savedId, game, updatedAt: now() });
  for (const gameId of DAILY_GAME_IDS)
    store.games.addInPlace(zoe, playedOn(dailyRecord({ gameId, day: '2030-01-15' }, zoe, true)));
  const schedule = { solvedInARow: 2, dueAt: Date.UTC(2030, 0, 22) };
  store.puzzleCards.reschedule({ userId: zoe, gameId: GAME_IDS[0], deck: 'wall' }, 'sample', schedule);

  const climbed = wonByFirst(GAME_IDS[0], [user(zoe), { kind: 'computer', strength: { rung: 2 } }]);
  store.games.addInPlace(zoe, { ...climbed, occasion: 'ladder' });

  store.games.addInPlace(gone, wonByFirst(GAME_IDS[0], [user(gone), user(ada)]));
  store.users.setDeleted(gone, true);
  bar(store.facts, 2);
  store.facts.imported.put({ id: 1, fileName: 'Sample.parlour', importedAt: now(), changes: [] });
  store.facts.note({ lastBackup: 0 });
  addEvening(store, zoe);
  addEvenedGames(store, zoe);
  addTimedAndFarGames(store, zoe);
}
