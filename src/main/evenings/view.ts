import type { EveningView, NextUp } from '../../features/evenings/calls.ts';
import {
  between,
  gamesAtTheTable,
  gamesOf,
  gameUnderWay,
  isDecided,
  isOpenToJoin,
  kindOf,
  type Pairing,
} from '../../features/evenings/evening.ts';
import { knockoutOf, MOST_GAMES_IN_A_TIE } from '../../features/evenings/knockout.ts';
import { lengthLeft, paceIn, type Pace } from '../../features/evenings/length.ts';
import { nextUp, whoMaySitOut } from '../../features/evenings/pairings.ts';
import { standingsOf } from '../../features/evenings/standings.ts';
import type { SavedEvening } from '../../features/evenings/stored-evening.ts';
import { renewed, type Handicap } from '../../features/play/handicap.ts';
import { isPerson } from '../../features/play/record.ts';
import { seatView } from '../play/seat-views.ts';
import type { Store } from '../store.ts';
import { isDeleted, isHeldByGame, usersToAdmit } from './entrants.ts';
import { championOfSaved } from './saved-evenings.ts';

/** Enough to hold a few games on each board that the household plays. */
const GAMES_FOR_PACE = 200;

export const paceOf = (store: Store): Pace =>
  paceIn(store.games.read(store.games.finished().slice(-GAMES_FOR_PACE).reverse()).map(({ record }) => record));

/** What two entrants agreed on when they last met at this game. It follows the person, whatever their seat is now. */
function lastHandicap(store: Store, evening: SavedEvening, { entrants, gameId }: Pairing): Handicap | null {
  const last = between(gamesOf(evening), entrants).findLast((game) => game.gameId === gameId);
  const handicap = last && store.games.find(last.savedId)?.handicap;
  return handicap ? renewed(handicap, last.entrants[handicap.seat] === entrants[0] ? 0 : 1) : null;
}

function stageOf(evening: SavedEvening, { isPlayOff }: Pairing): NextUp['stage'] {
  if (isPlayOff) return 'play-off';
  if (evening.format !== 'knockout') return kindOf(evening);
  return knockoutOf(evening).remaining.length === 2 ? 'final' : 'knockout';
}

function nextIn(store: Store, evening: SavedEvening): NextUp | null {
  const running = gameUnderWay(evening);
  const pairing = running ?? nextUp(evening);
  if (!pairing) return null;
  const { entrants, gameId, isPlayOff, round } = pairing;
  const drawn = between(knockoutOf(evening).meetings, entrants).filter(isDecided);
  return {
    entrants,
    gameId,
    isPlayOff,
    round,
    stage: stageOf(evening, pairing),
    number: gamesAtTheTable(evening).length + (running ? 0 : 1),
    isUnderWay: running !== undefined,
    isDecider: drawn.length === MOST_GAMES_IN_A_TIE - 1,
    handicap: lastHandicap(store, evening, pairing),
    maySitOut: running ? [] : whoMaySitOut(evening),
    usersToAdmit: usersToAdmit(store, evening, entrants),
  };
}

export function viewOf(store: Store, evening: SavedEvening, viewerId: number): EveningView {
  const { id, startedAt, format, bestOf, rounds, gameIds, boards } = evening;
  const champion = championOfSaved(evening);
  const standings = standingsOf(evening);
  const isOpen = champion === null && isOpenToJoin(evening);
  // An evening that is ended early can leave several in first place, of whom the lot has made one the champion.
  const placed = standings.map((each) =>
    champion === null ? each : { ...each, place: each.entrant === champion ? 1 : Math.max(2, each.place) },
  );
  return {
    id,
    startedAt,
    format,
    bestOf,
    rounds,
    gameIds,
    boards,
    champion,
    entrants: evening.entrants.map(({ player, hasLeft, hadBye = false }, entrant) => ({
      ...seatView(gameIds[0], player, store.users),
      hasLeft,
      hadBye,
      mayLeave: champion === null && !hasLeft && isPerson(player) && !isHeldByGame(store, evening, entrant, viewerId),
      mayReturn: hasLeft && isOpen && !isDeleted(player, store.users),
    })),
    standings: placed.toSorted((a, b) => a.place - b.place),
    games: gamesOf(evening).flatMap(({ savedId, entrants, gameId, isPlayOff, winner }) =>
      winner === null ? [] : [{ savedId, entrants, gameId, isPlayOff, winner }],
    ),
    walkovers: evening.meetings.filter(({ kind }) => kind === 'walkover').map(({ entrants }) => entrants),
    next: champion === null ? nextIn(store, evening) : null,
    left: lengthLeft(evening, paceOf(store)),
    isOpenToJoin: isOpen,
  };
}
