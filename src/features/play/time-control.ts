// Playing against the clock. The time that is left follows from the record, so it outlives a crash as the record does.
import type { Game, Step } from '../../games/game.ts';
import type { Replay } from '../../games/play.ts';
import { games } from '../../games/registry.ts';
import { forEachSeat, type Pair, type Seat, SEATS } from '../../games/seats.ts';
import type { GameRecord } from './record.ts';

export const MINUTE_MS = 60_000;
export const LONGEST_BASE_MS = 60 * MINUTE_MS;
export const LONGEST_INCREMENT_MS = 60_000;

/** How long a board takes to show a move, and each event that it sets off. */
export const SHOWING_MS = { move: 700, event: 1100 };

export interface TimeControl {
  /** Each seat's time at the start. Unequal times are a handicap. */
  readonly baseMs: Pair<number>;
  /** What a player gains with each move. */
  readonly incrementMs: number;
}

const forBoth = (minutes: number, seconds: number): TimeControl => ({
  baseMs: [minutes * MINUTE_MS, minutes * MINUTE_MS],
  incrementMs: seconds * 1000,
});

/** Each has a message `clock-NAME`. */
export const TIME_CONTROLS = { lightning: forBoth(1, 1), quick: forBoth(3, 2), steady: forBoth(10, 5) };

export const withTimesSwapped = ({ baseMs, incrementMs }: TimeControl): TimeControl => ({
  baseMs: [baseMs[1], baseMs[0]],
  incrementMs,
});

/** As PGN has it: "180+2". Unequal times get a tag for each of `sides`. */
export function timeControlTags({ baseMs, incrementMs }: TimeControl, sides: Pair<string>): [string, string][] {
  const written = (seat: Seat): string => `${baseMs[seat] / 1000}${incrementMs > 0 ? `+${incrementMs / 1000}` : ''}`;
  if (baseMs[0] === baseMs[1]) return [['TimeControl', written(0)]];
  return SEATS.map((seat) => [`${sides[seat]}TimeControl`, written(seat)]);
}

/** The next player's clock stands for so long after `step`. */
const showingMsOf = ({ notation }: Game, step: Step | undefined): number =>
  SHOWING_MS.move + SHOWING_MS.event * ((step && notation.events?.(step))?.length ?? 0);

export interface Countdown {
  readonly leftMs: Pair<number>;
  /** How much longer the clock of the seat to move stands, while the last move is shown. */
  readonly standsMs: number;
}

/** What `seat` has spent since its last move that stands. */
export const msOnTurn = ({ moves, spentMs }: GameRecord, { steps }: Replay, seat: Seat): number =>
  moves.reduce((rest, { ms }, ply) => (steps[ply].seat === seat ? rest - ms : rest), spentMs[seat]);

/** Null in a game without a clock. */
export function countdownOf(record: GameRecord, played: Replay): Countdown | null {
  const { clock, moves, startPly, gameId } = record;
  if (!clock) return null;
  const { steps, state } = played;
  const overrunOf = (ms: number, ply: number): number => ms - showingMsOf(games[gameId], steps[ply - 1]);
  const overrunNow = (seat: Seat): number => overrunOf(msOnTurn(record, played, seat), moves.length);
  const leftMs = forEachSeat((seat) => {
    const own = moves.flatMap(({ ms }, ply) => (ply >= startPly && steps[ply].seat === seat ? overrunOf(ms, ply) : []));
    const used = [...own, overrunNow(seat)].reduce((sum, ms) => sum + Math.max(0, ms), 0);
    return Math.max(0, clock.baseMs[seat] + own.length * clock.incrementMs - used);
  });
  return { leftMs, standsMs: state.turn === null ? 0 : Math.max(0, -overrunNow(state.turn)) };
}
