import { boutsAtTheTable, boutsBetween, isMatch, isOpenToJoin, type Pairing } from '../../features/evenings/evening.ts';
import { knockoutOf, MOST_GAMES_IN_A_TIE } from '../../features/evenings/knockout.ts';
import { lengthLeft } from '../../features/evenings/length.ts';
import { nextUp, whoMaySitOut } from '../../features/evenings/pairings.ts';
import { standingsOf } from '../../features/evenings/standings.ts';
import type { EveningView, NextUp } from '../../features/evenings/calls.ts';
import { seatView } from '../play/seat-views.ts';
import type { SavedEvening } from '../data/evenings.ts';
import type { Users } from '../data/users.ts';
import { lapsedAdmissions } from './admission.ts';
import { isDeleted } from './guest-list.ts';
import { lastHandicap } from './handicaps.ts';

function stageOf(evening: SavedEvening, { isPlayOff }: Pairing): NextUp['stage'] {
  if (isPlayOff) return 'play-off';
  if (evening.format === 'league') return isMatch(evening) ? 'match' : 'league';
  return knockoutOf(evening).remaining.length === 2 ? 'final' : 'knockout';
}

function nextIn(evening: SavedEvening, now: number): NextUp | null {
  const running = evening.bouts.find(({ winner }) => winner === null);
  const pairing = running ?? nextUp(evening);
  if (!pairing) return null;
  const { entrants, gameId, isPlayOff } = pairing;
  const drawn = boutsBetween(knockoutOf(evening).bouts, entrants).filter(({ winner }) => winner === 'draw');
  return {
    entrants,
    gameId,
    isPlayOff,
    stage: stageOf(evening, pairing),
    number: boutsAtTheTable(evening).length + (running ? 0 : 1),
    isUnderWay: running !== undefined,
    isDecider: drawn.length === MOST_GAMES_IN_A_TIE - 1,
    handicap: lastHandicap(evening, pairing),
    maySitOut: running ? [] : whoMaySitOut(evening),
    usersToAdmit: lapsedAdmissions(evening, entrants, now).map(({ userId }) => userId),
  };
}

export function viewOf(evening: SavedEvening, users: Users, now: number): EveningView {
  const { id, startedAt, format, bestOf, gameIds, champion } = evening;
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
    gameIds,
    champion,
    entrants: evening.entrants.map(({ player, hasLeft }) => ({
      ...seatView(player, users),
      hasLeft,
      mayReturn: hasLeft && isOpen && !isDeleted(player, users),
    })),
    standings: placed.toSorted((a, b) => a.place - b.place),
    games: evening.bouts.flatMap(({ savedId, entrants, gameId, isPlayOff, winner }) =>
      winner === null ? [] : [{ savedId, entrants, gameId, isPlayOff, winner }],
    ),
    next: champion === null ? nextIn(evening, now) : null,
    left: lengthLeft(evening),
    isOpenToJoin: isOpen,
  };
}
