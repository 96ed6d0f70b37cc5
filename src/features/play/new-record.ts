import type { Day } from '../../base/days.ts';
import { refusal, unwrap, type Result } from '../../base/result.ts';
import { validate } from '../../base/validate.ts';
import { evenStartOf } from '../../games/even-starts.ts';
import type { Choices } from '../../games/game.ts';
import { rungOf, strengthAt } from '../../games/ladder.ts';
import { games, type GameId } from '../../games/registry.ts';
import { forEachSeat, type Pair } from '../../games/seats.ts';
import { givesNothing, putInPlay, withHeadStart, withSeatsSwapped, type Handicap } from './handicap.ts';
import { isChosenPosition, whyUnranked } from './policy.ts';
import { isPerson, type GameRecord, type Occasion, type Player } from './record.ts';
import { withTimesSwapped, type TimeControl } from './time-control.ts';

export interface NewGame {
  readonly gameId: GameId;
  readonly choices: Choices;
  readonly players: Pair<Player>;
  /** Moves to play on from. */
  readonly moves?: readonly string[];
  /** Casual unless it is named. A day, or two computers, settle it themselves. */
  readonly occasion?: Occasion;
  /** Leaves it unranked, and so with all help. */
  readonly isPractice?: boolean;
  readonly daily?: { readonly day: Day; readonly isRepeat: boolean };
  readonly handicap?: Handicap;
  readonly clock?: TimeControl;
  /** Draws an even start, where the board has a list of them and no `moves` are given. */
  readonly isEvenStart?: boolean;
}

/** What `choices` come to. `seed` deals the board, unless the player chose one. */
export function settleSetup(gameId: GameId, choices: Choices, seed: number): Result<Choices> {
  return validate(games[gameId].setupSchema, games[gameId].isDealt ? { seed, ...choices } : choices);
}

export function occasionOf({ players, occasion = 'casual', daily }: NewGame): Occasion {
  if (daily) return 'daily';
  return players.some(isPerson) || occasion === 'evening' ? occasion : 'watched';
}

/** A usual board gets a fair deal, unless its choices say otherwise. A chosen seed gives the board that it always gave. */
function withFairDeal(gameId: GameId, choices: Choices): Choices {
  const { ranking } = games[gameId];
  if (!ranking.fairDeals || isChosenPosition({ choices, startPly: 0 })) return choices;
  const isUsual = ranking.variantOf(unwrap(settleSetup(gameId, choices, 0))) !== null;
  return isUsual ? { ...ranking.fairDeals.choices, ...choices } : choices;
}

/** A level that was asked for by its rung counts as that level. */
function withLevelNamed(gameId: GameId, player: Player): Player {
  const { ladder } = games[gameId];
  return player.kind === 'computer'
    ? { ...player, strength: strengthAt(ladder, rungOf(ladder, player.strength)) }
    : player;
}

/** The record of a game about to start. */
export function newRecord(wanted: NewGame, seed: number, masterMs: number): GameRecord {
  const { gameId, daily, clock } = wanted;
  const players = forEachSeat((seat) => withLevelNamed(gameId, wanted.players[seat]));
  const choices = withFairDeal(gameId, wanted.choices);
  const handicap = wanted.handicap && !givesNothing(wanted.handicap) ? wanted.handicap : undefined;
  if (handicap && !players.every(isPerson)) throw refusal('handicap-needs-people');
  const setup = unwrap(settleSetup(gameId, handicap ? withHeadStart(choices, handicap) : choices, seed));
  const evenStart = wanted.isEvenStart && !wanted.moves?.length ? evenStartOf(gameId, setup, seed) : null;
  const moves = evenStart ?? wanted.moves ?? [];
  const record = {
    gameId,
    occasion: occasionOf(wanted),
    choices,
    setup,
    players,
    moves: moves.map((move) => ({ move, ms: 0 })),
    startPly: moves.length,
    spentMs: [0, 0],
    masterMs,
    ending: null,
    ...(evenStart && { isEvenStart: true as const }),
    ...(clock && { clock }),
    ...(wanted.occasion === 'correspondence' && { letterKey: seed }),
    ...(daily && { day: daily.day }),
    ...(handicap && { handicap: putInPlay(handicap) }),
  } as const;
  return {
    ...record,
    unranked: whyUnranked(record, daily?.isRepeat ?? false) ?? (wanted.isPractice ? 'practice' : null),
  };
}

/**
 * The same game again from where it began, on a new deal or even start unless the player chose one. Two people swap
 * seats, and a handicap and a time go with their player.
 */
export function rematchOf(record: GameRecord): NewGame {
  const { gameId, occasion, choices, players, moves, startPly, unranked, handicap, clock, isEvenStart } = record;
  const swaps = players.every(isPerson);
  return {
    gameId,
    occasion,
    choices,
    isPractice: unranked === 'practice',
    players: swaps ? [players[1], players[0]] : players,
    isEvenStart,
    clock: clock && swaps ? withTimesSwapped(clock) : clock,
    moves: moves.slice(0, isEvenStart ? 0 : startPly).map(({ move }) => move),
    ...(handicap && { handicap: withSeatsSwapped(handicap) }),
  };
}
