// Makes each call of the contract with the largest input that it takes, as the keen user of a crowded profile.
import { syllabuses } from '../../../src/games/themes.ts';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../../src/base/arrays.ts';
import { headlineBoard } from '../../../src/features/leaders/leaderboards.ts';
import { addDays } from '../../../src/base/days.ts';
import { LARGEST_FILE_BYTES } from '../../../src/features/game-files/text.ts';
import { GAME_IDS, games } from '../../../src/games/registry.ts';
import { GAMES_PER_PAGE } from '../../../src/features/history/calls.ts';
import { LONGEST_PASTE, MOST_CARRIED_BYTES } from '../../../src/features/game-files/calls.ts';
import { KEEN_USER } from '../crowded-profile.ts';
import { LARGE_GAME_IDS, largestTree, longestGame } from './largest.ts';

const ME = { kind: 'user', userId: KEEN_USER.id };
const PLAYERS = [ME, { kind: 'guest' }];
const LONGEST_PASSWORD = '語'.repeat(512);

const logIn = (call) => call('logIn', { userId: KEEN_USER.id, password: '' });

async function browse({ call }) {
  for (const name of ['getLogin', 'getLanguage', 'takeInbox', 'listUnfinished', 'getLastBackupTime', 'showBackups'])
    await call(name);
  await call('getHousehold', {});
  for (const gameId of GAME_IDS) {
    for (const name of ['getHousehold', 'listLeaderboards', 'getProfile', 'getClimb', 'getPuzzleProgress'])
      await call(name, { gameId });
    await call('getLeaderboard', headlineBoard(gameId));
    await call('getRatings', { gameId, players: PLAYERS });
    await call('nextPuzzle', { gameId, deck: 'mistakes' });
    const { id } = await call('nextPuzzle', { gameId, deck: syllabuses[gameId].THEMES[0] });
    await call('recordPuzzle', { gameId, deck: syllabuses[gameId].THEMES[0], id, isSolved: false });
  }
  const { total } = await call('listGames', { filter: {}, page: 0 });
  await call('listGames', { filter: {}, page: Math.floor((total - 1) / GAMES_PER_PAGE) });
  await call('getAchievements', { userId: KEEN_USER.id });
}

async function playDailies({ call }) {
  const gameId = 'filler';
  const { today } = await call('getDaily', { gameId });
  await call('getDailyStandings', { gameId });
  await call('getDailyGame', { gameId, day: today, userId: KEEN_USER.id });
  await call('playPastDaily', { gameId, day: addDays(today, -1) });
  await call('playDaily', { gameId });
  await call('getPar');
  const { savedId } = await call('getDailyBest', { gameId, day: today });
  await call('copyDailyResult', { savedId });
}

/** Gives the finished game's id. */
async function play({ call, playUnmeasured }, { gameId, setup, moves }) {
  await call('startMatch', { gameId, choices: setup, players: PLAYERS, moves });
  await call('startMatch', { gameId, choices: setup, players: PLAYERS });
  await playUnmeasured(moves.slice(0, -1));
  await call('play', { move: moves.at(-1), revision: (await call('getMatch')).revision });
  await call('undo');
  await call('redo');
  const { savedId } = await call('getMatch');
  await call('setPaused', { isPaused: true });
  await call('startMatch', { gameId: 'connect4', choices: {}, players: PLAYERS });
  await call('resumeMatch', { savedId });
  await call('hint', { revision: (await call('getMatch')).revision });
  await call('analyseMatch');
  await call('copyMatch', { withMoves: true });
  await call('resign', { seat: 0 });
  await call('playAgain');
  return savedId;
}

async function study({ call, choose, folder }, game, savedId) {
  await call('analyse', { game, ms: 200 });
  await call('review', { game: savedId, ticket: 1 });
  await call('getGame', { savedId });
  for (const form of ['code', 'moves']) await call('copyGame', { game, form });

  const largest = largestTree(game);
  await choose(join(folder, 'study.pgn'));
  await call('saveGame', { game: largest });
  await call('openGameFile');
  for (let count = 0; count <= GAMES_PER_PAGE / 2; count++)
    await call('saveStudy', { studyId: count + 1, game: largest, savedId });
  await call('getStudy', { studyId: 1 });
  await call('findStudy', { game: savedId });
  await call('listStudies', { page: 0 });
  await call('deleteStudy', { studyId: 1 });
  await call('review', { game, startPly: game.moves.length - 1, ticket: 2 });
  await call('stopCoach');
}

async function playAndStudy(main, gameId) {
  const game = longestGame(gameId);
  const about = `${game.moves.length} moves of ${gameId}`;
  const labelled = { ...main, call: (name, input?) => main.call(name, input, { about }) };
  await study(labelled, game, await play(labelled, game));
}

async function openGames({ call, choose, copy, folder }) {
  const filled = (bytes) => {
    const unit = `[Event "語"]\n1. f5 d6 {${'a'.repeat(1900)}} *\n`;
    return { unit, times: Math.floor(bytes / Buffer.byteLength(unit)) };
  };
  const text = filled(LARGEST_FILE_BYTES);
  await copy(text);
  await call('pasteGame', undefined, { about: '32 MB, which is refused', refusal: 'paste-too-large' });
  await copy(filled(LONGEST_PASTE));
  await call('pasteGame');
  await call('dropGame', { text: filled(LONGEST_PASTE) });
  await call('dropFiles', { files: [{ name: 'games.pgn', bytes: { ...filled(MOST_CARRIED_BYTES), isBytes: true } }] });
  writeFileSync(join(folder, 'games.pgn'), text.unit.repeat(text.times));
  await choose(join(folder, 'games.pgn'));
  await call('openGameFile', undefined, { about: '32 MB of games' });
  await call('listFileGames', { search: 'a '.repeat(100), page: 0 });
  await call('getFileGame', { index: 0 });
  await call('addFileGames', { search: 'nobody' });
  await call('chooseReading', { index: 0 });
  writeFileSync(join(folder, 'board.png'), Buffer.alloc(MOST_CARRIED_BYTES, '\x89PNG', 'latin1'));
  await choose(join(folder, 'board.png'));
  await call('openGameFile', undefined, { about: 'a picture of 16 MB' });
  await call('openHandedFile');
  await call('copyPicture', { area: { x: 0, y: 0, width: 1e5, height: 1e5 } });
}

async function holdEvening({ call }) {
  const users = range(12).map((index) => ({ kind: 'user', userId: index + 1 }));
  await call('getPace');
  await call('listGuests');
  await call('startEvening', { players: users.slice(0, -1), format: 'league', bestOf: 1, gameIds: [...GAME_IDS] });
  await call('joinEvening', { player: users.at(-1) });
  await call('sitOut', { entrant: (await call('getEvening', {})).next.maySitOut[0] });
  await call('playEveningGame', { entrants: (await call('getEvening', {})).next.entrants });
  await call('resign', { seat: 0 });
  await call('leaveEvening', { entrant: 0 });
  await call('endEvening');
  await call('listEvenings', { page: 0 });
  await call('listTrophies', { userId: KEEN_USER.id });
}

async function changeAccounts({ call }) {
  const password = LONGEST_PASSWORD;
  const recoveryCode = await call('signUp', { name: 'Ada', password, avatar: 'cat-teal' });
  const userId = (await call('getLogin')).me.id;
  await call('recover', { userId, recoveryCode, newPassword: password });
  await call('changePassword', { password, newPassword: password });
  await call('rename', { name: 'Adele' });
  await call('setAvatar', { avatar: 'cat-teal' });
  const lastGame = { choices: { filler: 'a'.repeat(19_000) }, players: PLAYERS };
  const lastGames = Object.fromEntries(Object.keys(games).map((gameId) => [gameId, range(3).map(() => lastGame)]));
  await call('changeSettings', { lastGames });
  await call('setLanguage', { language: 'ja' });
  await call('deleteMe', { password });
  await call('undoDeletion', { userId, password });
  await call('logOut');
  await logIn(call);
  await call('admit', { userId, password });
}

async function transfer({ call, choose, folder }) {
  const lines = range(1000).map((index) => `${index === 0 ? 'Adele' : `Older ${index}x`} ${index + 1}`.padEnd(600));
  writeFileSync(join(folder, 'users.txt'), lines.join('\n'));
  await choose(join(folder, 'users.txt'));
  const { rows } = await call('previewImport');
  await call('unlockImport', { userId: rows[0].userId, password: LONGEST_PASSWORD });
  await call('confirmImport');
  await call('listEarlierRecords', { gameId: 'filler' });

  await choose(join(folder, 'export'));
  for (const sheet of ['leaderboards', 'games', 'household'])
    await call('exportSpreadsheet', { sheet }, { about: sheet });
  await call('saveMyGames');
  await call('exportEverything');
  await call('previewOfferedRestore');
  await call('declineBackupAhead');
  await call('previewRestore');
  await call('confirmRestore');
}

/** `choose` answers the next file dialogs, `copy` fills the clipboard, `playUnmeasured` makes moves, and `folder` is for files. */
export async function makeEveryCall(main) {
  await logIn(main.call);
  await browse(main);
  await playDailies(main);
  for (const gameId of LARGE_GAME_IDS) await playAndStudy(main, gameId);
  await openGames(main);
  await holdEvening(main);
  await changeAccounts(main);
  await transfer(main);
}
