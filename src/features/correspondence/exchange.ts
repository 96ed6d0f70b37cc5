// Each player's computer keeps a record of its own, in which the other is a guest. Letters keep the two in step.
import { mix } from '../../base/random.ts';
import { failure, ok, refusal, type Result, unwrap } from '../../base/result.ts';
import { playMove, type Replay, replay } from '../../games/play.ts';
import { games } from '../../games/registry.ts';
import { forEachSeat, opponentOf, type Pair, type Seat } from '../../games/seats.ts';
import { type NewGame, newRecord } from '../play/new-record.ts';
import { outcomeOf } from '../play/policy.ts';
import { farSeatOf, type GameRecord, type Player, replayRecord } from '../play/record.ts';
import { formatCode, type SharedGame, sharedGameOf } from '../sharing/codes.ts';
import type { Letter } from './letter.ts';

/** A letter needs a name to go to, and carries no clock, handicap or given moves. */
export function checkTermsByMessage({ players, clock, handicap, moves, isEvenStart }: NewGame): void {
  if (!players.some((player) => player.kind === 'guest' && player.name)) throw refusal('by-message-needs-name');
  if (clock || handicap || moves || isEvenStart) throw refusal('by-message-no-terms');
}

/** Whose move it is, with any forced pass made. Null once the game is over. */
export const turnIn = (record: GameRecord): Seat | null =>
  record.ending ? null : settled(sharedGameOf(record)).state.turn;

/** Both computers make forced passes unasked, and a letter may be written before one or after it. */
function settled({ gameId, setup, moves }: SharedGame): Replay {
  const game = games[gameId];
  const played = unwrap(replay(game, setup, moves));
  const forced = played.state.turn === null ? null : game.rules.automaticMove?.(played.state);
  if (!forced) return played;
  const step = unwrap(playMove(game, played.state, forced));
  return { ...played, steps: [...played.steps, step], state: step.state };
}

/** Whether the last word is that of the player here, so that there is something to send. */
export function hasNews(record: GameRecord): boolean {
  const [far, { ending }] = [farSeatOf(record), record];
  if (!ending) return far !== null && turnIn(record) === far;
  return (
    far !== null &&
    (ending.how === 'resigned' ? ending.winner === far : replayRecord(record).steps.at(-1)?.seat !== far)
  );
}

export function letterFrom(record: GameRecord, names: Pair<string>): Result<Letter> {
  const [far, key] = [farSeatOf(record), record.letterKey];
  if (far === null || key === undefined || !hasNews(record)) return failure('letter-nothing-to-send');
  return ok({
    key,
    from: opponentOf(far),
    names,
    game: sharedGameOf(record),
    resigns: record.ending?.how === 'resigned',
  });
}

function withLetter(record: GameRecord, played: Replay, { from, resigns }: Letter): GameRecord {
  const moves = played.steps.map(({ move }, ply) => record.moves[ply] ?? { move, ms: 0 });
  const { ending = null } = outcomeOf(record, played);
  return { ...record, moves, ending: ending ?? (resigns ? { how: 'resigned', winner: opponentOf(from) } : null) };
}

/** The game that a first letter starts for a user. `farName` is what they call its sender. */
export function recordFromLetter(letter: Letter, userId: number, farName: string, masterMs: number): GameRecord {
  const { gameId, setup } = letter.game;
  const players = forEachSeat((seat): Player =>
    seat === letter.from ? { kind: 'guest', name: farName } : { kind: 'user', userId },
  );
  const record = newRecord({ gameId, choices: setup, players, occasion: 'correspondence' }, letter.key, masterMs);
  return withLetter(record, settled(letter.game), letter);
}

/** Whether the two agree on the board, and on every move that both hold. */
export function goesTheSameWay(record: GameRecord, { game }: Letter): boolean {
  const own = sharedGameOf(record);
  return (
    formatCode({ ...own, moves: [] }) === formatCode({ ...game, moves: [] }) &&
    own.moves.slice(0, game.moves.length).every((move, ply) => move === game.moves[ply])
  );
}

/** The record once a letter of its game has been read, or why that changes nothing. */
export function afterLetter(record: GameRecord, letter: Letter): Result<GameRecord> {
  const name = { name: letter.names[letter.from] };
  if (letter.from !== farSeatOf(record)) return failure('letter-own', { name: letter.names[opponentOf(letter.from)] });
  if (!goesTheSameWay(record, letter)) return failure('letter-diverged', name);

  const [known, told] = [settled(sharedGameOf(record)), settled(letter.game)];
  const fresh = told.steps.slice(known.steps.length);
  // A resignation may cross a move on its way, and then still counts.
  if (fresh.length === 0 && (!letter.resigns || record.ending)) {
    if (told.steps.length < known.steps.length) return failure('letter-old', name);
    return failure(record.ending ? 'letter-game-over' : 'letter-repeated', name);
  }
  if (record.ending) return failure('letter-game-over', name);
  const { rules } = games[record.gameId];
  const before = [known, ...fresh].map(({ state }) => state);
  if (fresh.some(({ seat, move }, index) => seat !== letter.from && move !== rules.automaticMove?.(before[index]))) {
    return failure('letter-ahead');
  }
  return ok(withLetter(record, fresh.length > 0 ? told : known, letter));
}

export const rematchKey = (key: number): number => mix(key, 1);

/** It follows from the game alone, so two who both ask for a rematch start the same one. */
export function rematchByMessage({ gameId, setup, players, masterMs, letterKey = 0 }: GameRecord): GameRecord {
  const { ranking } = games[gameId];
  const choices = ranking.variants.find(({ id }) => id === ranking.variantOf(setup))?.choices ?? setup;
  const wanted = { gameId, choices, players: [players[1], players[0]], occasion: 'correspondence' } as const;
  return newRecord(wanted, rematchKey(letterKey), masterMs);
}
