// A knockout, or the play-off after games for points. It has no fixed bracket, so that players can join and leave.
import { inRows, range } from '../../base/arrays.ts';
import type { Pair } from '../../games/seats.ts';
import { between, type Evening, type Meeting, winnerOf } from './evening.ts';
import { leadersAtTheEnd } from './league.ts';

/** If so many games of one tie are drawn, whoever moved second in the last goes through. */
export const MOST_GAMES_IN_A_TIE = 3;

export interface Knockout {
  readonly meetings: readonly Meeting[];
  /** Those who are neither beaten nor gone, the least advanced first. */
  readonly remaining: readonly number[];
  /** How far each of its players has come, from 0. Whoever left without playing is not among them. */
  readonly rounds: ReadonlyMap<number, number>;
}

const roundsFor = (playerCount: number): number => Math.ceil(Math.log2(Math.max(1, playerCount)));

function throughFrom(meeting: Meeting, soFar: readonly Meeting[]): number | null {
  const isLast = between(soFar, meeting.entrants).length === MOST_GAMES_IN_A_TIE;
  return isLast && meeting.kind === 'game' && meeting.winner === 'draw' ? meeting.entrants[1] : winnerOf(meeting);
}

export function knockoutOf(evening: Evening): Knockout {
  const isAPlayOff = evening.format !== 'knockout';
  const meetings = evening.meetings.filter(({ isPlayOff }) => isPlayOff === isAPlayOff);
  const isHere = (entrant: number): boolean => !evening.entrants[entrant].hasLeft;
  const players = (isAPlayOff ? leadersAtTheEnd(evening) : range(evening.entrants.length)).filter(
    (entrant) => isHere(entrant) || meetings.some(({ entrants }) => entrants.includes(entrant)),
  );
  const rounds = new Map(players.map((entrant) => [entrant, 0]));
  const roundOf = (entrant: number): number => rounds.get(entrant) ?? 0;
  const beaten = new Set<number>();
  for (const [index, meeting] of meetings.entries()) {
    const through = throughFrom(meeting, meetings.slice(0, index + 1));
    if (through === null) continue;
    const roundOfField = roundsFor(players.length) - roundsFor(players.length - beaten.size);
    // Leavers make the field look larger than it is, but nobody goes back a round.
    const round = Math.max(roundOfField, ...meeting.entrants.map(roundOf));
    for (const entrant of meeting.entrants) {
      rounds.set(entrant, entrant === through ? round + 1 : round);
      if (entrant !== through) beaten.add(entrant);
    }
  }
  const remaining = players.filter((entrant) => !beaten.has(entrant) && isHere(entrant));
  return { meetings, rounds, remaining: remaining.toSorted((a, b) => roundOf(a) - roundOf(b)) };
}

/** The ties that have begun, and enough others to leave a power of two. The rest have a bye. */
export function openTies({ meetings, remaining }: Knockout): Pair<number>[] {
  const begun: Pair<number>[] = [];
  const isFree = (entrant: number): boolean => remaining.includes(entrant) && !begun.flat().includes(entrant);
  for (const { entrants } of meetings.toReversed()) if (entrants.every(isFree)) begun.push(entrants);

  const count = remaining.length < 2 ? 0 : remaining.length - 2 ** (roundsFor(remaining.length) - 1);
  const paired = remaining.filter(isFree).slice(0, 2 * Math.max(0, count - begun.length));
  return [...begun, ...inRows(paired, 2).map(([first, second]) => [first, second] as const)];
}
