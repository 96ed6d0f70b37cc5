import type { Match } from '../../features/play/match.ts';
import { narrate } from '../../features/play/narration.ts';
import { afterResigning, leaderboardFor } from '../../features/play/policy.ts';
import { type GameRecord, nameOfGame, type Player, seatsOfPeople } from '../../features/play/record.ts';
import { forEachSeat } from '../../games/seats.ts';
import type { MatchView, RatingChange, Standing } from '../../features/play/match-view.ts';
import { listMoves, positionOf } from '../../features/play/positions.ts';
import type { Store } from '../data/store.ts';
import { seatViews } from './seat-views.ts';

/** The standing of a lone player; between two people, that of the winner once there is one. */
function standingIn(record: GameRecord, savedId: number | null, store: Store): Standing | null {
  const people = seatsOfPeople(record.players);
  const seat = people.find((each) => people.length === 1 || each === record.ending?.winner);
  if (seat === undefined) return null;
  const player = record.players[seat];
  const board = leaderboardFor(record, seat);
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
  const board = people.length === 1 && !record.ending ? leaderboardFor(record, people[0]) : null;
  const first = board && store.leaderboards.top(board, 1).at(0);
  return first ? { name: first.name, best: { ms: first.ms, margin: first.margin, moves: first.moves } } : null;
}

function ratingChangeOf(player: Player, savedId: number | null, store: Store): RatingChange | null {
  return player.kind === 'user' && savedId !== null ? store.ratings.changeFrom(savedId, player.userId) : null;
}

function dailyIn({ gameId, day, ending }: GameRecord, savedId: number | null, store: Store): MatchView['daily'] {
  if (!day) return null;
  const row = ending && store.dailyTries.rowsOf({ gameId, day }).find((each) => each.savedId === savedId);
  return { day, rank: row?.rank ?? null };
}

export function viewOf(match: Match, savedId: number | null, store: Store): MatchView {
  const { game, record, played, isPaused } = match;
  const seats = seatViews(record.players, store.users);
  const names = forEachSeat((seat) => seats[seat].name);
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
    standing: standingIn(record, savedId, store),
    ratingChanges: forEachSeat((seat) => ratingChangeOf(record.players[seat], savedId, store)),
    daily: dailyIn(record, savedId, store),
  };
}
