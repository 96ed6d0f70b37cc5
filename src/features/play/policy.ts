// All that decides what a game counts for. It is pure.
import { message, type Message } from '../../base/message.ts';
import { headStartOf } from '../../games/head-start.ts';
import { rungOf } from '../../games/ladder.ts';
import { MASTER_THINKING_MS } from '../../games/levels.ts';
import type { Replay } from '../../games/play.ts';
import { games } from '../../games/registry.ts';
import { opponentOf, type Seat, SEATS } from '../../games/seats.ts';
import type { HandicapInPlay } from './handicap.ts';
import {
  type GameRecord,
  type Help,
  isPerson,
  type Occasion,
  replayRecord,
  seatOfUser,
  type UnrankedReason,
} from './record.ts';

// Whether a game starts ranked.

export const isChosenPosition = ({
  choices,
  startPly,
  isEvenStart,
}: Pick<GameRecord, 'choices' | 'startPly' | 'isEvenStart'>): boolean =>
  'seed' in choices || 'board' in choices || (startPly > 0 && !isEvenStart);

/** Why a game is unranked from its start, if it is. `isRepeat` is for a daily board that the user has tried before. */
export function whyUnranked(record: Omit<GameRecord, 'unranked'>, isRepeat: boolean): UnrankedReason | null {
  const { gameId, setup, players, masterMs, clock } = record;
  if (!players.some(isPerson)) return 'watched';
  if (record.occasion === 'correspondence') return 'by-message';
  if (isRepeat) return 'daily-repeat';
  if (record.handicap || headStartOf(setup) || clock?.baseMs[0] !== clock?.baseMs[1]) return 'handicap';
  if (players.some(({ kind }) => kind === 'guest')) return 'guest';
  if (isChosenPosition(record)) return 'chosen-position';
  if (games[gameId].ranking.variantOf(setup) === null) return 'custom-board';
  if (games[gameId].ranking.fairDeals?.includes(setup) === false) return 'unscreened-deal';
  const facesMaster = players.some((player) => player.kind === 'computer' && player.strength.level === 'master');
  return facesMaster && masterMs < MASTER_THINKING_MS ? 'hurried-master' : null;
}

// What follows from the reason that a game is played.

interface OccasionRules {
  /** A user keeps one unfinished game of each kind in each slot. */
  readonly slot: 'own' | 'daily' | 'watched' | 'evening' | 'none';
  /** Whether its wins go on the all-time leaderboards. */
  readonly hasLeaderboards: boolean;
}

export const RULES: Readonly<Record<Occasion, OccasionRules>> = {
  casual: { slot: 'own', hasLeaderboards: true },
  // Its replies are fixed, so a win can be rehearsed.
  daily: { slot: 'daily', hasLeaderboards: false },
  watched: { slot: 'watched', hasLeaderboards: false },
  evening: { slot: 'evening', hasLeaderboards: true },
  correspondence: { slot: 'none', hasLeaderboards: false },
  ladder: { slot: 'own', hasLeaderboards: true },
};

type Slotted = Pick<GameRecord, 'gameId' | 'occasion'>;

/** Whether starting one game ends the same user's other, unfinished one. */
export const displaces = (started: Slotted, unfinished: Slotted): boolean =>
  started.gameId === unfinished.gameId && RULES[started.occasion].slot === RULES[unfinished.occasion].slot;

/** Whether starting this game spends its player's one try at a daily board. */
export const spendsDailyTry = ({ occasion, unranked }: GameRecord): boolean => occasion === 'daily' && !unranked;

// A ranked game has no help, and any other has all of it. An evening and a handicap have rules of their own.

/** Until a user says otherwise, they get help against any computer below Medium. */
export function isPracticeByDefault({ gameId, players }: Pick<GameRecord, 'gameId' | 'players'>): boolean {
  const { ladder } = games[gameId];
  return players.some((player) => player.kind === 'computer' && rungOf(ladder, player.strength) < ladder.levels.medium);
}

/** Only the weaker player gets help, and only as much as was agreed. Every undo is a take-back of theirs. */
function isGranted({ seat, hintsLeft, takeBacksLeft }: HandicapInPlay, help: Help, turn: Seat | null): boolean {
  return help === 'undo' ? takeBacksLeft > 0 : help === 'hint' && turn === seat && hintsLeft > 0;
}

function afterSpending(handicap: HandicapInPlay, help: Help): HandicapInPlay {
  if (help === 'undo') return { ...handicap, takeBacksLeft: handicap.takeBacksLeft - 1 };
  return help === 'hint' ? { ...handicap, hintsLeft: handicap.hintsLeft - 1 } : handicap;
}

/** Null if `help` can be had. Two people may always agree to take back a move, but never an evening's result. */
export function whyNoHelp(record: GameRecord, help: Help, turn: Seat | null): Message | null {
  const { occasion, players, ending, unranked, handicap } = record;
  if (ending && help !== 'undo') return null;
  if (help === 'undo' && occasion === 'correspondence') return message('by-message-no-undo');
  if (ending && occasion === 'evening') return message('evening-no-help');
  if (handicap) return isGranted(handicap, help, turn) ? null : message('handicap-no-help');
  if (ending || (help === 'undo' && players.every(isPerson))) return null;
  if (occasion === 'evening') return message('evening-no-help');
  return unranked ? null : message('ranked-no-help');
}

/** What help that is allowed changes in a record. */
export const afterHelp = ({ unranked, handicap }: GameRecord, help: Help): Partial<GameRecord> => ({
  isHelped: true,
  unranked: unranked ?? help,
  ...(handicap && { handicap: afterSpending(handicap, help) }),
});

// How a game ends, and what it costs to leave a ranked one early.

const MOVES_THAT_COMMIT = 3;

/** From their third move on, a player can no longer get out of a ranked game without a result. */
const isCommitted = ({ startPly }: GameRecord, { steps }: Replay, seat: Seat): boolean =>
  steps.slice(startPly).filter((step) => step.seat === seat).length >= MOVES_THAT_COMMIT;

/** What the board says. A game for points that is drawn with nothing ever scored was no contest, and earns nothing. */
export function outcomeOf({ gameId, unranked }: GameRecord, { start, steps, state }: Replay): Partial<GameRecord> {
  const { winner } = state;
  const hasScored = steps.some((step) => SEATS.some((seat) => step.state.scores[seat] !== start.scores[seat]));
  if (winner === 'draw' && games[gameId].keepsScore && steps.length > 0 && !hasScored)
    return { ending: { how: 'abandoned', winner }, unranked: unranked ?? 'no-contest' };
  return { ending: winner === null ? null : { how: 'played-out', winner } };
}

/** A ranked game that a user walks away from after their third move is a loss. Any other just goes: null. */
export function afterAbandoning(record: GameRecord, userId: number): GameRecord | null {
  const seat = seatOfUser(record.players, userId);
  if (seat === null || record.unranked || !isCommitted(record, replayRecord(record), seat)) return null;
  return { ...record, ending: { how: 'abandoned', winner: opponentOf(seat) } };
}

/** A game that has hardly begun says nothing of its players, so resigning it rates nothing. */
export function afterResigning(record: GameRecord, played: Replay, loser: Seat): GameRecord {
  const hasBegun = SEATS.every((seat) => isCommitted(record, played, seat));
  const unranked = record.unranked ?? (hasBegun ? null : 'early-resignation');
  return { ...record, unranked, ending: { how: 'resigned', winner: opponentOf(loser) } };
}
