import { z } from 'zod';
import { message } from '../../base/message.ts';
import { orSay } from '../../base/validate.ts';
import { type EveningPlan, FEWEST_ENTRANTS, MOST_ENTRANTS, type Pairing } from './evening.ts';
import type { Length, Pace } from './length.ts';
import type { TableRow } from './standings.ts';
import { entrantNumberSchema, pairSchema, planShape } from './stored-evening.ts';
import type { Handicap } from '../play/handicap.ts';
import type { Pair, Winner } from '../../games/seats.ts';
import type { SeatView } from '../play/match-view.ts';
import { handicapSchema, idSchema, playerSchema } from '../schemas.ts';
import { takes, takesNothing } from '../call.ts';

export const EVENINGS_PER_PAGE = 6;

export interface EntrantView extends SeatView {
  readonly hasLeft: boolean;
  readonly hadBye: boolean;
  readonly mayLeave: boolean;
  /** Whether they have left and can come back, which a deleted user cannot. */
  readonly mayReturn: boolean;
}

export interface NextUp extends Pairing {
  readonly stage: 'league' | 'swiss' | 'match' | 'knockout' | 'final' | 'play-off';
  /** Its number among the games that the room has seen, from 1. */
  readonly number: number;
  readonly isUnderWay: boolean;
  /** Whether a draw would send the second seat through. */
  readonly isDecider: boolean;
  /** The one that these two last played this game with. */
  readonly handicap: Handicap | null;
  readonly maySitOut: readonly number[];
  /** The users who have to give their password again first. */
  readonly usersToAdmit: readonly number[];
}

export interface FinishedGame extends Pairing {
  readonly savedId: number;
  readonly winner: Winner;
}

/** Entrants are named by their index in `entrants`. */
export interface EveningView extends EveningPlan {
  readonly id: number;
  /** In milliseconds since 1970. */
  readonly startedAt: number;
  readonly entrants: readonly EntrantView[];
  readonly standings: readonly TableRow[];
  /** Those that are finished, in order. */
  readonly games: readonly FinishedGame[];
  /** In order, each with its winner first. */
  readonly walkovers: readonly Pair<number>[];
  /** Null once it is over, and while only computers have games to play. */
  readonly next: NextUp | null;
  readonly left: Length;
  readonly isOpenToJoin: boolean;
  readonly champion: number | null;
}

export interface PastEvening {
  readonly id: number;
  readonly startedAt: number;
  readonly champion: SeatView;
  readonly playerCount: number;
}

export interface Trophy {
  readonly eveningId: number;
  readonly wonAt: number;
}

const wrongCount = orSay(message('evening-player-count', { least: FEWEST_ENTRANTS, most: MOST_ENTRANTS }));

/** The household has one evening at a time, which whoever is logged in may run. Users with a password `admit` first. */
export const eveningCalls = {
  /** The running one, unless another is named by its id or by one of its games. */
  getEvening: takes({ id: idSchema.optional(), savedId: idSchema.optional() }).gives<EveningView | null>(),
  listEvenings: takes({ page: z.int().min(0).max(1e6) }).gives<{ evenings: PastEvening[]; hasOlder: boolean }>(),
  /** The latest first. */
  listTrophies: takes({ userId: idSchema }).gives<Trophy[]>(),
  getPace: takesNothing.gives<Pace>(),
  /** The names of those who have played as guests, the latest first. */
  listGuests: takesNothing.gives<string[]>(),
  startEvening: takes({
    players: z.array(playerSchema).min(FEWEST_ENTRANTS, wrongCount).max(MOST_ENTRANTS, wrongCount),
    ...planShape,
  }).gives(),
  /** Begins the game between these two, or goes back to it. */
  playEveningGame: takes({ entrants: pairSchema, handicap: handicapSchema.optional() }).gives(),
  /** For a latecomer, or somebody who had left. */
  joinEvening: takes({ player: playerSchema }).gives(),
  sitOut: takes({ entrant: entrantNumberSchema }).gives(),
  leaveEvening: takes({ entrant: entrantNumberSchema }).gives(),
  /** Whoever leads is the champion. */
  endEvening: takesNothing.gives(),
};
