import { seatOfUser } from '../../features/play/record.ts';
import { mainGameOf } from '../../features/studies/annotated-game.ts';
import type { GameId } from '../../games/registry.ts';
import type { Seat } from '../../games/seats.ts';
import type { Store } from '../store.ts';
import { type Reviewed, reviewedOf } from './reviews.ts';

const RECENT_GAMES = 20;
/** A study must be read to learn whose it is. */
const RECENT_STUDIES = 100;

interface OwnGame {
  readonly game: Reviewed;
  readonly seat: Seat;
  /** Null for one from outside. */
  readonly savedId: number | null;
  readonly at: number;
}

/** A user's latest games of one kind, the latest first: those played here, and those from outside that they call their own. */
export function ownGames({ games, studies }: Store, userId: number, gameId: GameId): OwnGame[] {
  const sat = games.matching(userId, { gameId }).filter(({ players }) => seatOfUser(players, userId) !== null);
  const played = games.read(sat.slice(0, RECENT_GAMES)).map(({ savedId, record, finishedAt: at }) => {
    return { game: reviewedOf(record), seat: seatOfUser(record.players, userId) ?? 0, savedId, at };
  });
  const outside = studies.ofUser(userId).filter(({ savedId }) => savedId === null);
  const claimed = [...studies.read(outside.slice(0, RECENT_STUDIES))].flatMap(({ game, updatedAt: at }) =>
    game.gameId === gameId && game.ownSeat !== undefined
      ? [{ game: { ...mainGameOf(game), startPly: game.startPly }, seat: game.ownSeat, savedId: null, at }]
      : [],
  );
  return [...played, ...claimed].sort((a, b) => b.at - a.at).slice(0, RECENT_GAMES);
}
