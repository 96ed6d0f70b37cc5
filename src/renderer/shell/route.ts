import type { Day } from '../../base/days.ts';
import type { LeaderboardId } from '../../features/leaders/leaderboards.ts';
import type { NewGame } from '../../features/play/new-record.ts';
import type { SeatView } from '../../features/play/match-view.ts';
import type { ChapterId, Deck } from '../../features/puzzles/puzzles.ts';
import type { SharedGame } from '../../features/sharing/codes.ts';
import type { AnnotatedGame } from '../../features/studies/annotated-game.ts';
import type { Level } from '../../games/levels.ts';
import type { GameId } from '../../games/registry.ts';
import type { Pair } from '../../games/seats.ts';
import { onUserChange } from '../accounts/login.ts';
import { attempt, bridge } from '../bridge.ts';
import { match } from '../play/match.ts';
import type { Mode } from '../play/seating.ts';
import type { Study } from '../studies/study.ts';
import { Observable } from '../ui/observable.ts';

/** A daily leaderboard: today's, unless a day is named. */
export interface DailyRoute {
  readonly gameId: GameId;
  readonly day?: Day;
}

export type Route =
  | { readonly screen: 'home' }
  | { readonly screen: 'setup'; readonly gameId: GameId; readonly mode?: Mode; readonly level?: Level }
  | { readonly screen: 'ladder'; readonly gameId: GameId; readonly rung?: number }
  | { readonly screen: 'game' }
  | { readonly screen: 'games' }
  /** The running evening, unless another is named by its id or by one of its games. */
  | { readonly screen: 'evening'; readonly id?: number; readonly savedId?: number }
  | { readonly screen: 'file'; readonly fileName: string | null; readonly search: string; readonly page: number }
  | { readonly screen: 'screenshot' }
  /** `game` is the id of a finished game, or one that came from outside. */
  | {
      readonly screen: 'review';
      readonly game: number | SharedGame;
      /** All that its file held, of which `game` is the main line. */
      readonly annotated?: AnnotatedGame;
      readonly back?: Route;
      readonly ply?: number;
      readonly startsAtOnce?: boolean;
    }
  | { readonly screen: 'review'; readonly study: Study; readonly startsAtOnce?: boolean; readonly back?: Route }
  /** With neither a study nor a game, the board is as it was left. */
  | {
      readonly screen: 'analysis';
      readonly study?: Study;
      readonly game?: SharedGame;
      readonly seats?: Pair<SeatView>;
      readonly back?: Route;
    }
  | {
      readonly screen: 'leaders';
      readonly gameId?: GameId;
      readonly board?: LeaderboardId;
      readonly daily?: DailyRoute;
    }
  | { readonly screen: 'puzzles'; readonly gameId?: GameId; readonly board?: string }
  | { readonly screen: 'puzzle'; readonly gameId: GameId; readonly deck: Deck; readonly board?: string }
  /** `game` waits for the end of the first lesson. */
  | { readonly screen: 'learn'; readonly gameId?: GameId; readonly chapter?: ChapterId; readonly game?: NewGame }
  | { readonly screen: 'settings' }
  | { readonly screen: 'profile'; readonly userId?: number; readonly gameId?: GameId };

/** Main owns the match, so a page that has crashed and reloaded comes back to it. */
export const route = new Observable<Route>({ screen: match.value ? 'game' : 'home' });

export function goTo(next: Route): void {
  // Nobody's clock should run while they look at something else.
  if (route.value.screen === 'game' && next.screen !== 'game') void attempt('setPaused', { isPaused: true });
  route.set(next);
}

onUserChange(() => route.set({ screen: 'home' }));

/** These show only what main has told them, so they are simply opened again. */
const LISTS: readonly Route['screen'][] = ['home', 'ladder', 'games', 'leaders', 'profile', 'puzzles'];

bridge.on('factsMerged', () => {
  if (route.value.screen === 'game' && !match.value) route.set({ screen: 'home' });
  else if (LISTS.includes(route.value.screen)) route.set({ ...route.value });
});
