import type { GameId } from '../../games/registry.ts';
import type { Pair, Winner } from '../../games/seats.ts';
import { isPerson, type Player } from '../play/record.ts';

/** In a league everybody plays everybody. The names are stored. */
export const FORMATS = ['league', 'knockout'] as const;
export type Format = (typeof FORMATS)[number];

export const MATCH_LENGTHS = [1, 3, 5, 7] as const;
export const FEWEST_ENTRANTS = 2;
export const MOST_ENTRANTS = 12;

/** An entrant is known by their place in the evening's list, which is drawn by lot at the start. */
export interface Entrant {
  readonly player: Player;
  readonly hasLeft: boolean;
  /** They would rather not play the game that has this many before it at the table. */
  readonly sitsOutAfter: number | null;
}

export interface Pairing {
  /** By seat. */
  readonly entrants: Pair<number>;
  readonly gameId: GameId;
  readonly isPlayOff: boolean;
}

/** A pairing whose game has begun. */
export interface Bout extends Pairing {
  /** Null while it runs. */
  readonly winner: Winner | null;
}

export interface EveningPlan {
  readonly format: Format;
  /** The length of the match, while there are only two entrants. */
  readonly bestOf: number;
  readonly gameIds: readonly GameId[];
}

/** All that an evening is. Who plays next, the table and the champion follow from it. */
export interface Evening extends EveningPlan {
  readonly entrants: readonly Entrant[];
  /** In the order that they began. */
  readonly bouts: readonly Bout[];
}

export const newEntrant = (player: Player): Entrant => ({ player, hasLeft: false, sitsOutAfter: null });

/** Two players get a match, whatever the format. */
export const newEvening = (plan: EveningPlan, players: readonly Player[]): Evening => ({
  ...plan,
  format: players.length === FEWEST_ENTRANTS ? 'league' : plan.format,
  entrants: players.map(newEntrant),
  bouts: [],
});

export const isMatch = ({ entrants }: { readonly entrants: readonly unknown[] }): boolean =>
  entrants.length === FEWEST_ENTRANTS;

/** Two computers play out of sight, so that nobody waits for them. */
export const isAtTheTable = ({ entrants }: Evening, pair: Pair<number>): boolean =>
  pair.some((entrant) => isPerson(entrants[entrant].player));

export const boutsAtTheTable = (evening: Evening): Bout[] =>
  evening.bouts.filter(({ entrants }) => isAtTheTable(evening, entrants));

export const boutsBetween = <Game extends Pairing>(bouts: readonly Game[], pair: Pair<number>): Game[] =>
  bouts.filter(({ entrants }) => pair.every((entrant) => entrants.includes(entrant)));

export const winnerOf = ({ entrants, winner }: Bout): number | null =>
  winner === null || winner === 'draw' ? null : entrants[winner];

/** Once a play-off has begun, the table that led to it must stand. */
export const isOpenToJoin = ({ bouts }: Evening): boolean => !bouts.some(({ isPlayOff }) => isPlayOff);
