// How a game's record maps to a row of the games table, and back.
import type { HandicapInPlay } from '../../features/play/handicap.ts';
import type { Ending, GameRecord, Occasion, Player, UnrankedReason } from '../../features/play/record.ts';
import type { Day } from '../../base/days.ts';
import type { Choices } from '../../games/game.ts';
import { idOfStrength, type StrengthId, strengthOfId } from '../../games/levels.ts';
import type { GameId } from '../../games/registry.ts';
import type { Seat } from '../../games/seats.ts';

export interface RecordColumns {
  game: GameId;
  occasion: Occasion | 'practice';
  choices: string;
  setup: string;
  user_0: number | null;
  user_1: number | null;
  guest_0: string | null;
  guest_1: string | null;
  level_0: StrengthId | null;
  level_1: StrengthId | null;
  /** JSON: [[move, milliseconds], …]. */
  moves: string;
  start_ply: number;
  spent_ms_0: number;
  spent_ms_1: number;
  master_ms: number;
  unranked: UnrankedReason | null;
  day: Day | null;
  /** JSON. */
  handicap: string | null;
  ending: Ending['how'] | null;
  /** Null for a draw too. */
  winner: Seat | null;
}

const userOf = (player: Player): number | null => (player.kind === 'user' ? player.userId : null);
const guestOf = (player: Player): string | null => (player.kind === 'guest' ? (player.name ?? null) : null);
const levelOf = (player: Player): StrengthId | null =>
  player.kind === 'computer' ? idOfStrength(player.strength) : null;

function toPlayer(userId: number | null, level: StrengthId | null, guest: string | null): Player {
  if (level !== null) return { kind: 'computer', strength: strengthOfId(level) };
  return userId === null ? { kind: 'guest', ...(guest !== null && { name: guest }) } : { kind: 'user', userId };
}

export function toColumns(record: GameRecord): RecordColumns {
  const { players, spentMs, ending } = record;
  return {
    game: record.gameId,
    occasion: record.occasion,
    choices: JSON.stringify(record.choices),
    setup: JSON.stringify(record.setup),
    user_0: userOf(players[0]),
    user_1: userOf(players[1]),
    guest_0: guestOf(players[0]),
    guest_1: guestOf(players[1]),
    level_0: levelOf(players[0]),
    level_1: levelOf(players[1]),
    moves: JSON.stringify(record.moves.map(({ move, ms }) => [move, ms])),
    start_ply: record.startPly,
    spent_ms_0: spentMs[0],
    spent_ms_1: spentMs[1],
    master_ms: record.masterMs,
    unranked: record.unranked,
    day: record.day ?? null,
    handicap: record.handicap ? JSON.stringify(record.handicap) : null,
    ending: ending?.how === 'out-of-time' ? 'resigned' : (ending?.how ?? null),
    winner: ending === null || ending.winner === 'draw' ? null : ending.winner,
  };
}

export function toRecord(row: RecordColumns): GameRecord {
  return {
    gameId: row.game,
    occasion: row.occasion === 'practice' ? 'casual' : row.occasion,
    choices: JSON.parse(row.choices) as Choices,
    setup: JSON.parse(row.setup) as Choices,
    players: [toPlayer(row.user_0, row.level_0, row.guest_0), toPlayer(row.user_1, row.level_1, row.guest_1)],
    moves: (JSON.parse(row.moves) as [string, number][]).map(([move, ms]) => ({ move, ms })),
    startPly: row.start_ply,
    spentMs: [row.spent_ms_0, row.spent_ms_1],
    masterMs: row.master_ms,
    unranked: row.unranked,
    ...(row.day !== null && { day: row.day }),
    ...(row.handicap !== null && { handicap: JSON.parse(row.handicap) as HandicapInPlay }),
    ending: row.ending && { how: row.ending, winner: row.winner ?? 'draw' },
  };
}
