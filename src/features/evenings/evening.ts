import type { Message } from '../../base/message.ts';
import type { Variant } from '../../games/game.ts';
import { type GameId, games } from '../../games/registry.ts';
import type { Pair, Winner } from '../../games/seats.ts';
import { isPerson, type Player } from '../play/record.ts';
import type { TimeControl } from '../play/time-control.ts';

/** In a league everybody plays everybody. The names are stored. */
export const FORMATS = ['league', 'swiss', 'knockout'] as const;
export type Format = (typeof FORMATS)[number];

export const MATCH_LENGTHS = [1, 3, 5, 7] as const;
export const FEWEST_ENTRANTS = 2;
export const MOST_ENTRANTS = 24;
export const FEWEST_ROUNDS = 2;
export const MOST_ROUNDS = 7;
/** A bye is worth a win. */
const POINTS = { win: 2, draw: 1 } as const;

/** An entrant is known by their place in the evening's list, which is drawn by lot at the start. */
export interface Entrant {
  readonly player: Player;
  readonly hasLeft: boolean;
  /** They would rather not play the game that has this many before it at the table. */
  readonly sitsOutAfter: number | null;
  /** Whether a Swiss round has left them without an opponent. */
  readonly hadBye?: boolean;
}

export interface Pairing {
  /** By seat. */
  readonly entrants: Pair<number>;
  readonly gameId: GameId;
  readonly isPlayOff: boolean;
  /** Of a Swiss evening, from 1. */
  readonly round?: number;
}

/** A pairing whose game has begun. */
export interface EveningGame extends Pairing {
  readonly kind: 'game';
  readonly savedId: number;
  /** Null while it is under way. */
  readonly winner: Winner | null;
}

/** A win over somebody who was not there to play. It stands even if they come back. */
export interface Walkover extends Pick<Pairing, 'isPlayOff' | 'round'> {
  readonly kind: 'walkover';
  /** The winner first. */
  readonly entrants: Pair<number>;
}

export type Meeting = EveningGame | Walkover;

export interface EveningPlan {
  readonly format: Format;
  /** The length of the match, while there are only two entrants. */
  readonly bestOf: number;
  /** How many a Swiss evening has. */
  readonly rounds?: number;
  readonly gameIds: readonly GameId[];
  /** The id of each game's variant, unless it is the first. */
  readonly boards?: Readonly<Partial<Record<GameId, string>>>;
  /** For every game that has a person in it. */
  readonly clock?: TimeControl;
  /** Whether a game between two rated players, which a guest is not, has an even start. */
  readonly hasEvenStarts?: boolean;
}

/** All that an evening is. Who plays next, the table and the champion follow from it. */
export interface Evening extends EveningPlan {
  readonly entrants: readonly Entrant[];
  /** In the order that they began. */
  readonly meetings: readonly Meeting[];
  /** The Swiss round that is being played, once the first is over. After the last it is one more than `rounds`. */
  readonly round?: number;
}

export const newEntrant = (player: Player): Entrant => ({ player, hasLeft: false, sitsOutAfter: null });

/** Two players get a match, whatever the format. */
export const newEvening = (plan: EveningPlan, players: readonly Player[]): Evening => ({
  ...plan,
  format: players.length === FEWEST_ENTRANTS ? 'league' : plan.format,
  entrants: players.map(newEntrant),
  meetings: [],
});

export const isMatch = ({ entrants }: { readonly entrants: readonly unknown[] }): boolean =>
  entrants.length === FEWEST_ENTRANTS;

/** Which rules it is played by. */
export const kindOf = (evening: {
  readonly format: Format;
  readonly entrants: readonly unknown[];
}): Format | 'match' => (isMatch(evening) ? 'match' : evening.format);

export const roundOf = ({ round = 1 }: Evening): number => round;

export const hasRoundsLeft = (evening: Evening): boolean =>
  evening.format === 'swiss' && roundOf(evening) <= (evening.rounds ?? 0);

export function boardOf({ boards }: Pick<EveningPlan, 'boards'>, gameId: GameId): Variant {
  const { variants } = games[gameId].ranking;
  return variants.find(({ id }) => id === boards?.[gameId]) ?? variants[0];
}

export function nameOfBoard(plan: EveningPlan, gameId: GameId): Message {
  const { notation, setupSchema } = games[gameId];
  return notation.nameOf(setupSchema.parse(boardOf(plan, gameId).choices));
}

export const withEntrant = <Kept extends Evening>(evening: Kept, entrant: number, change: Partial<Entrant>): Kept => ({
  ...evening,
  entrants: evening.entrants.with(entrant, { ...evening.entrants[entrant], ...change }),
});

export const withMeetings = <Kept extends Evening>(evening: Kept, added: readonly Meeting[]): Kept => ({
  ...evening,
  meetings: [...evening.meetings, ...added],
});

/** Two computers play out of sight, so that nobody waits for them. */
export const isAtTheTable = ({ entrants }: Evening, pair: Pair<number>): boolean =>
  pair.some((entrant) => isPerson(entrants[entrant].player));

export const gamesOf = ({ meetings }: Evening): EveningGame[] => meetings.filter((meeting) => meeting.kind === 'game');

export const gamesAtTheTable = (evening: Evening): EveningGame[] =>
  gamesOf(evening).filter(({ entrants }) => isAtTheTable(evening, entrants));

export const isDecided = (meeting: Meeting): boolean => meeting.kind === 'walkover' || meeting.winner !== null;

export const gameUnderWay = (evening: Evening): EveningGame | undefined =>
  gamesOf(evening).find((game) => !isDecided(game));

/** Those of `meetings` that are between these two, in either order. */
export const between = <Item extends { readonly entrants: Pair<number> }>(
  meetings: readonly Item[],
  pair: Pair<number>,
): Item[] => meetings.filter(({ entrants }) => pair.every((entrant) => entrants.includes(entrant)));

/** Null for a draw, and while the game is under way. */
export function winnerOf(meeting: Meeting): number | null {
  const seat = meeting.kind === 'walkover' ? 0 : meeting.winner;
  return seat === null || seat === 'draw' ? null : meeting.entrants[seat];
}

/** The meetings that count in the table. */
export const resultsOf = ({ meetings }: Evening): Meeting[] =>
  meetings.filter((meeting) => !meeting.isPlayOff && isDecided(meeting));

export function pointsIn(results: readonly Meeting[], entrant: number): number {
  const own = results.filter(({ entrants }) => entrants.includes(entrant));
  const count = (wanted: number | null): number => own.filter((result) => winnerOf(result) === wanted).length;
  return POINTS.win * count(entrant) + POINTS.draw * count(null);
}

/** By entrant. */
export function pointsOf(evening: Evening): number[] {
  const results = resultsOf(evening);
  return evening.entrants.map(({ hadBye }, entrant) => pointsIn(results, entrant) + (hadBye ? POINTS.win : 0));
}

/** The table that led to a play-off must stand. And a latecomer could not make up the points of a match's further games. */
export function isOpenToJoin(evening: Evening): boolean {
  if (evening.format === 'swiss') return hasRoundsLeft(evening);
  return !evening.meetings.some(({ isPlayOff }) => isPlayOff) && !(isMatch(evening) && evening.meetings.length > 1);
}
