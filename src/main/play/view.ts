import { hasNews } from '../../features/correspondence/exchange.ts';
import { climbOf } from '../../features/ladder/climb.ts';
import { leaderboardFor, type LeaderboardId } from '../../features/leaders/leaderboards.ts';
import type { MatchView, OwnBest, RatingChange } from '../../features/play/match-view.ts';
import type { Match } from '../../features/play/match.ts';
import { narrate } from '../../features/play/narration.ts';
import { afterResigning } from '../../features/play/policy.ts';
import { listMoves, positionOf } from '../../features/play/positions.ts';
import { farSeatOf, type GameRecord, nameOfGame, type Player, seatsOfPeople } from '../../features/play/record.ts';
import { rungOf } from '../../games/ladder.ts';
import { games } from '../../games/registry.ts';
import { forEachSeat, type Seat } from '../../games/seats.ts';
import type { Store } from '../store.ts';
import { seatViews } from './seat-views.ts';

const boardFor = (record: GameRecord, seat: Seat): LeaderboardId | null =>
  leaderboardFor(record, games[record.gameId].ranking.variantOf(record.setup), seat);

/** A lone player's; between two people, the winner's once there is one. */
function ownBestIn(record: GameRecord, savedId: number | null, store: Store): OwnBest | null {
  const people = seatsOfPeople(record.players);
  const seat = people.find((each) => people.length === 1 || each === record.ending?.winner);
  if (seat === undefined) return null;
  const player = record.players[seat];
  const board = boardFor(record, seat);
  const row = board && player.kind === 'user' ? store.leaderboards.rowOf(board, player.userId) : null;
  if (!board || !row) return null;
  const { ms, margin, moves, rank, name } = row;
  return {
    board,
    best: { ms, margin, moves },
    rank,
    holder: people.length > 1 ? name : null,
    isNewBest: row.savedId === savedId,
  };
}

/** The best row of the leaderboard that a lone player is playing for. */
function recordToBeat(record: GameRecord, store: Store): MatchView['toBeat'] {
  const people = seatsOfPeople(record.players);
  const board = people.length === 1 && !record.ending ? boardFor(record, people[0]) : null;
  const first = board && store.leaderboards.rowsOf(board).at(0);
  return first ? { name: first.name, best: { ms: first.ms, margin: first.margin, moves: first.moves } } : null;
}

function ratingChangeOf(player: Player, savedId: number | null, store: Store): RatingChange | null {
  const after = player.kind === 'user' && savedId !== null ? store.results.ratingAfter(savedId, player.userId) : null;
  return after && { rating: after.value, change: after.change, number: after.number };
}

function dailyIn({ gameId, day, ending }: GameRecord, savedId: number | null, store: Store): MatchView['daily'] {
  if (!day) return null;
  const rows = ending ? store.dailyTries.rowsOf({ gameId, day }) : [];
  const row = rows.length > 1 ? rows.find((each) => each.savedId === savedId) : undefined;
  return { day, rank: row?.rank ?? null };
}

function ladderIn({ gameId, occasion, ending, players }: GameRecord, store: Store): MatchView['ladder'] {
  const [user, computer] = [
    players.find((each) => each.kind === 'user'),
    players.find((each) => each.kind === 'computer'),
  ];
  if (occasion !== 'ladder' || !ending || !user || !computer) return null;
  const rung = rungOf(games[gameId].ladder, computer.strength);
  const { next, stars } = climbOf(gameId, store.results.of(user.userId, gameId));
  return { rung, stars: stars[rung - 1], next };
}

export function viewOf(match: Match, savedId: number | null, store: Store): MatchView {
  const { game, record, played, isPaused } = match;
  const seats = seatViews(record, store.users);
  const names = forEachSeat((seat) => seats[seat].name);
  const farSeat = farSeatOf(record);
  return {
    revision: match.revision,
    savedId,
    gameId: record.gameId,
    // A handicap is told in full beside the name.
    name: nameOfGame(record.handicap ? { ...record, setup: { ...record.setup, headStart: undefined } } : record),
    occasion: record.occasion,
    seats,
    isPaused,
    position: isPaused ? null : positionOf(game, played),
    scores: played.state.scores,
    history: isPaused ? [] : listMoves(game, played),
    narration: isPaused ? [] : narrate(match, names),
    turn: match.turn,
    clock: match.clock,
    countdown: match.countdown,
    canUndo: match.canUndo,
    canRedo: match.canRedo,
    unranked: record.unranked,
    handicap: record.handicap ?? null,
    help: { undo: match.allows('undo'), hint: match.allows('hint'), advice: match.allows('analysis') },
    isResignationRated: afterResigning(record, played, 0).unranked === null,
    ending: record.ending,
    toBeat: recordToBeat(record, store),
    ownBest: ownBestIn(record, savedId, store),
    ratingChanges: forEachSeat((seat) => record.ending && ratingChangeOf(record.players[seat], savedId, store)),
    far: farSeat === null ? null : { seat: farSeat, hasNews: hasNews(record) },
    ladder: ladderIn(record, store),
    daily: dailyIn(record, savedId, store),
  };
}
