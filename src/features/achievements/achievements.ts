// What a finished game earns. The achievements of one kind of game are declared by that game.
import { WEEK } from '../../base/days.ts';
import { message } from '../../base/message.ts';
import type { AchievementTitle } from '../../games/game.ts';
import { LEVELS, type Level } from '../../games/levels.ts';
import { GAME_IDS, games } from '../../games/registry.ts';
import { opponentOf, type Seat } from '../../games/seats.ts';
import { marginOf } from '../daily/stars.ts';
import { replayRecord, type GameRecord } from '../play/record.ts';

/** Games against these are practice unless the user says otherwise, and a first win should earn something. */
const GENTLE_LEVELS: readonly Level[] = ['beginner', 'easy'];
const WINNING_RUN = 5;
const GAMES_OF_A_REGULAR = 100;

/** A finished game from one user's seat, with where it left them. */
export interface SeatedGame {
  readonly record: GameRecord;
  readonly seat: Seat;
  /** Of this kind of game. Both are 0 if it was not rated. */
  readonly ratedGames: number;
  readonly winsInARow: number;
  /** If it was their try at a daily board: how many tries they played out in the week that ends with its day. */
  readonly daysOfWeekPlayed: number;
}

/** Gives a daily game's par. */
type ParOf = (record: GameRecord) => number;

interface CommonAchievement extends AchievementTitle {
  isEarnedBy(game: SeatedGame, parOf: ParOf): boolean;
}

const isWin = ({ record: { ending }, seat }: SeatedGame): boolean => ending?.winner === seat;
const isRankedWin = (game: SeatedGame): boolean => isWin(game) && !game.record.unranked;

const COMMON: readonly CommonAchievement[] = [
  ...LEVELS.map((level) => ({
    id: `beat-${level}`,
    name: message(`achievement-beat-${level}`),
    how: message(GENTLE_LEVELS.includes(level) ? 'achievement-beat-gentle-how' : 'achievement-beat-level-how', {
      level: message(`level-${level}`),
    }),
    isEarnedBy(game: SeatedGame): boolean {
      const { players, unranked } = game.record;
      const other = players[opponentOf(game.seat)];
      const counts = !unranked || (unranked === 'practice' && GENTLE_LEVELS.includes(level));
      return counts && isWin(game) && other.kind === 'computer' && other.strength.level === level;
    },
  })),
  {
    id: 'beat-rival',
    name: message('achievement-beat-rival'),
    how: message('achievement-beat-rival-how'),
    // A rival who has since been erased reads as a guest, but no game against a real guest is ranked.
    isEarnedBy: (game) => isRankedWin(game) && game.record.players[opponentOf(game.seat)].kind !== 'computer',
  },
  {
    id: 'winning-run',
    name: message('achievement-winning-run'),
    how: message('achievement-winning-run-how'),
    isEarnedBy: ({ winsInARow }) => winsInARow >= WINNING_RUN,
  },
  {
    id: 'regular',
    name: message('achievement-regular'),
    how: message('achievement-regular-how'),
    isEarnedBy: ({ ratedGames }) => ratedGames >= GAMES_OF_A_REGULAR,
  },
  {
    id: 'daily-win',
    name: message('achievement-daily-win'),
    how: message('achievement-daily-win-how'),
    isEarnedBy: (game) => game.record.day !== undefined && isRankedWin(game),
  },
  {
    id: 'daily-par',
    name: message('achievement-daily-par'),
    how: message('achievement-daily-par-how'),
    isEarnedBy(game, parOf) {
      const { record } = game;
      return record.day !== undefined && isWin(game) && marginOf(replayRecord(record).state.scores) >= parOf(record);
    },
  },
  {
    id: 'daily-week',
    name: message('achievement-daily-week'),
    how: message('achievement-daily-week-how'),
    isEarnedBy: ({ daysOfWeekPlayed }) => daysOfWeekPlayed === WEEK,
  },
];

export const ACHIEVEMENTS: readonly AchievementTitle[] = [
  ...COMMON,
  ...GAME_IDS.flatMap((gameId) => games[gameId].achievements),
];

/** The ids of those that a game earns, apart from the ones `held` already. It is replayed only if one could need that. */
function achievementsIn(game: SeatedGame, held: ReadonlySet<string>, parOf: ParOf): string[] {
  const { record, seat } = game;
  const earned: AchievementTitle[] = COMMON.filter((each) => !held.has(each.id) && each.isEarnedBy(game, parOf));
  const open = games[record.gameId].achievements.filter(({ id }) => !held.has(id));
  if (open.length > 0 && isRankedWin(game) && record.ending?.how === 'played-out') {
    const win = { ...replayRecord(record), winner: seat };
    earned.push(...open.filter((each) => each.isEarnedBy(win)));
  }
  return earned.map(({ id }) => id);
}

/**
 * What each of a user's games, in the order that they ended, was the first to earn. Finding a par takes as long as all the
 * rest, so it stops after a game that needed one, and the list may be shorter than `played`.
 */
export function firstEarnedIn(played: readonly SeatedGame[], heldBefore: readonly string[], parOf: ParOf): string[][] {
  const held = new Set(heldBefore);
  const earned: string[][] = [];
  const search = { wasNeeded: false };
  const searchPar: ParOf = (record) => {
    search.wasNeeded = true;
    return parOf(record);
  };
  for (const game of played) {
    const ids = achievementsIn(game, held, searchPar);
    for (const id of ids) held.add(id);
    earned.push(ids);
    if (search.wasNeeded) break;
  }
  return earned;
}
