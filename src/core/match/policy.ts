// All that decides what a game counts for: whether it is ranked, what help and walking away cost, what its result
// earns, and which unfinished game it displaces. It is pure. main/play/game-keeper.ts carries its answers out.
import { MASTER_THINKING_MS } from '../../games/levels.ts';
import { games } from '../../games/registry.ts';
import { opponentOf, type Seat } from '../../games/seats.ts';
import { type LeaderboardEntry, type LeaderboardId, type Performance, performanceOf } from '../leaderboards.ts';
import { type GameRecord, type Help, type Occasion, replayRecord, seatOfUser, type UnrankedReason } from './record.ts';

interface OccasionRules {
  /** Why no game of this occasion is ranked, if none is. */
  readonly unranked: UnrankedReason | null;
  /** A user keeps one unfinished game of each kind in each slot. */
  readonly slot: 'own' | 'daily' | 'watched';
}

const RULES: Readonly<Record<Occasion, OccasionRules>> = {
  casual: { unranked: null, slot: 'own' },
  daily: { unranked: null, slot: 'daily' },
  watched: { unranked: 'watched', slot: 'watched' },
};

const MOVES_THAT_COMMIT = 3;

/** Why a game is unranked from its start, if it is. `isRepeat` is for a daily board that the user has tried before. */
export function whyUnranked(record: Omit<GameRecord, 'unranked'>, isRepeat: boolean): UnrankedReason | null {
  const { gameId, occasion, choices, setup, players, startPly, masterMs } = record;
  if (RULES[occasion].unranked) return RULES[occasion].unranked;
  if (isRepeat) return 'daily-repeat';
  if (players.some(({ kind }) => kind === 'guest')) return 'guest';
  if ('seed' in choices || 'board' in choices || startPly > 0) return 'chosen-position';
  if (games[gameId].ranking.variantOf(setup) === null) return 'custom-board';
  const facesMaster = players.some((player) => player.kind === 'computer' && player.strength.level === 'master');
  return facesMaster && masterMs < MASTER_THINKING_MS ? 'hurried-master' : null;
}

/** Help makes a game unranked. The first reason stands. */
export const afterHelp = (record: GameRecord, help: Help): GameRecord => ({
  ...record,
  unranked: record.unranked ?? help,
});

/** A ranked game that a user walks away from after their third move is a loss. Any other just goes: null. */
export function afterAbandoning(record: GameRecord, userId: number): GameRecord | null {
  const seat = seatOfUser(record.players, userId);
  if (seat === null || record.unranked) return null;
  const ownMoves = replayRecord(record).steps.filter((step) => step.seat === seat).length;
  return ownMoves < MOVES_THAT_COMMIT ? null : { ...record, ending: { how: 'abandoned', winner: opponentOf(seat) } };
}

type Slotted = Pick<GameRecord, 'gameId' | 'occasion'>;

/** Whether starting one game ends the same user's other, unfinished one. */
export const displaces = (started: Slotted, unfinished: Slotted): boolean =>
  started.gameId === unfinished.gameId && RULES[started.occasion].slot === RULES[unfinished.occasion].slot;

/** Whether starting this game spends its player's one try at a daily board. */
export const spendsDailyTry = ({ occasion, unranked }: GameRecord): boolean => occasion === 'daily' && !unranked;

/** The leaderboard that a win from `seat` would go on, if any. */
export function leaderboardFor({ gameId, setup, players, unranked }: GameRecord, seat: Seat): LeaderboardId | null {
  const { ranking } = games[gameId];
  const variant = ranking.variantOf(setup);
  const other = players[opponentOf(seat)];
  if (unranked || variant === null || players[seat].kind !== 'user') return null;
  if (other.kind === 'computer') return { gameId, variant, opponent: other.strength.level };
  return ranking.ranksUserGames ? { gameId, variant, opponent: 'users' } : null;
}

/** What a finished game counts for. */
export interface Earnings {
  readonly isRated: boolean;
  /** Only a ranked win that was played out earns a row. */
  readonly entry: LeaderboardEntry | null;
  /** A daily board's leaderboard takes any ranked result that was played out, a loss too. */
  readonly dailyPerformance: Performance | null;
}

export function earningsOf(record: GameRecord, scores = replayRecord(record).state.scores): Earnings {
  const { occasion, ending, players, unranked } = record;
  const nothingElse = { isRated: unranked === null, entry: null, dailyPerformance: null };
  if (unranked || ending?.how !== 'played-out') return nothingElse;
  const entryOf = (seat: Seat): LeaderboardEntry | null => {
    const [board, player] = [leaderboardFor(record, seat), players[seat]];
    if (!board || player.kind !== 'user') return null;
    return { board, userId: player.userId, performance: performanceOf(record, seat, scores) };
  };
  return {
    ...nothingElse,
    entry: ending.winner === 'draw' ? null : entryOf(ending.winner),
    dailyPerformance: occasion === 'daily' ? performanceOf(record, 0, scores) : null,
  };
}
