import { mix, Random } from '../../../src/base/random.ts';
import { unwrap } from '../../../src/base/result.ts';
import { createEngines } from '../../../src/games/engines.ts';
import { gamesIn } from '../../../src/games/ladder.ts';
import { type Level, MASTER_THINKING_MS } from '../../../src/games/levels.ts';
import { playMove, visibleState } from '../../../src/games/play.ts';
import { games } from '../../../src/games/registry.ts';
import { Deadline } from '../../../src/games/search/deadline.ts';
import { type Pair, SEATS, type Winner } from '../../../src/games/seats.ts';
import type { LadderBoard } from './boards.ts';

/** A named level, or a setting of the dial. */
export type Entrant = Level | number;

/** The games so far between two entrants. The tally is the first's. */
export interface Match {
  readonly entrants: Pair<Entrant>;
  wins: number;
  draws: number;
  losses: number;
  /** The processor time that they took. */
  ms: number;
}

/** What Master searches in its usual time, so that its games are the same on every computer too. */
const MASTER_NODES = 1024 * MASTER_THINKING_MS;
/** A match whose games cost 16 times as much gets an eighth as many. */
const THRIFT = 0.75;

const engines = SEATS.map(() => createEngines());

function playGame({ gameId, choicesFor }: LadderBoard, seated: Pair<Entrant>, deal: number, random: Random): Winner {
  const game = games[gameId];
  let state = game.rules.start(game.setupSchema.parse(choicesFor(deal)));
  while (state.turn !== null) {
    const [entrant, engine, visible] = [seated[state.turn], engines[state.turn][gameId], visibleState(game, state)];
    const context = { random, deadline: Deadline.afterNodes(entrant === 'master' ? MASTER_NODES : Infinity) };
    const move =
      typeof entrant === 'number'
        ? engine.chooseDialledMove(visible, entrant, context)
        : engine.chooseMove(visible, entrant, context);
    state = unwrap(playMove(game, state, move)).state;
  }
  return state.winner ?? 'draw';
}

export const processorMs = (): number => process.threadCpuUsage().user / 1000;

/** Adds the match's next two games: one deal, from both seats. */
export function playPair(board: LadderBoard, match: Match): void {
  const began = processorMs();
  const { entrants } = match;
  const seed = [...Buffer.from(entrants.join())].reduce((hash, byte) => mix(hash, byte), gamesIn(match));
  for (const seat of SEATS) {
    const winner = playGame(board, [entrants[seat], entrants[1 - seat]], seed, new Random(mix(seed, seat)));
    if (winner === 'draw') match.draws++;
    else match[winner === seat ? 'wins' : 'losses']++;
  }
  match.ms = Math.round(match.ms + processorMs() - began);
}

export const findMatch = (matches: readonly Match[], entrants: Pair<Entrant>): Match | undefined =>
  matches.find((match) => entrants.every((entrant) => match.entrants.includes(entrant)));

/** The match of two entrants, which is added to `matches` if they have not met. */
export function matchOf(matches: Match[], entrants: Pair<Entrant>): Match {
  const found = findMatch(matches, entrants);
  if (found) return found;
  const match = { entrants, wins: 0, draws: 0, losses: 0, ms: 0 };
  matches.push(match);
  return match;
}

/** How well a match has been served, given what its games cost. The lowest plays next. */
export const servingOf = (match: Match): number => gamesIn(match) ** (1 - THRIFT) * match.ms ** THRIFT;
