// From the games played on a board to its rungs' dials and ratings.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { range } from '../../../src/base/arrays.ts';
import { gamesIn, type Ladder, RUNGS } from '../../../src/games/ladder.ts';
import { type Level, LEVELS } from '../../../src/games/levels.ts';
import type { GameId } from '../../../src/games/registry.ts';
import { BOARDS } from './boards.ts';
import { fitRatings } from './bradley-terry.ts';
import type { Entrant, Match } from './matches.ts';

export interface Fit {
  /** From the lowest. Empty until they are placed. */
  rungs: Entrant[];
  /** All that have been played, by entrants that are no longer rungs too. */
  readonly matches: Match[];
}

/** A newcomer starts at Easy's rating, so it stays where users' stored ratings have always had it. */
const EASY_RATINGS: Readonly<Record<GameId, number>> = { filler: 1100, reversi: 860, connect4: 1090 };
/** What each rung is taken to score against the one below before they have played. It tells only where games are few. */
const PRIOR = { wins: 4, draws: 0, losses: 2 };
/** Master's games are too dear to place the dials by, so it is taken to stand this far above the best of them. */
const MASTER_LEAD = 60;
/** A rung that is this near to where it should be keeps its dial, and so its games. */
const NEAR_ENOUGH = 20;

const fileOf = (name: string): URL => new URL(`games/${name}.generated.json`, import.meta.url);

export const readFit = (name: string): Fit =>
  existsSync(fileOf(name)) ? (JSON.parse(readFileSync(fileOf(name), 'utf8')) as Fit) : { rungs: [], matches: [] };

export function writeFit(name: string, { rungs, matches }: Fit): void {
  writeFileSync(fileOf(name), `${JSON.stringify({ rungs, matches: matches.filter((match) => gamesIn(match) > 0) })}\n`);
}

/** With Easy at 0. A drawn game is added to each match, so that a clean sweep gives a finite gap. */
export function ratingsOf({ rungs, matches }: Fit, hasPrior = true): Map<Entrant, number> {
  const priors = rungs.slice(1).map((rung, below) => ({ entrants: [rung, rungs[below]] as const, ...PRIOR }));
  const played = matches.filter((match) => gamesIn(match) > 0).map((match) => ({ ...match, draws: match.draws + 1 }));
  return fitRatings([...played, ...(hasPrior ? priors : [])]);
}

/** The dial that should play at `rating`, between the two tried ones on either side of it. */
function dialFor(rating: number, tried: readonly (readonly [dial: number, rating: number])[]): number {
  const above = tried.findIndex(([, each]) => each >= rating);
  if (above <= 0) return tried.at(above)?.[0] ?? 0;
  const [[low, from], [high, to]] = [tried[above - 1], tried[above]];
  return Math.round(20 * (low + ((high - low) * (rating - from)) / (to - from))) / 20;
}

/** The levels on their rungs, and dials that cut each gap between two levels into even steps. */
export function placeRungs(fit: Fit, levels: Ladder['levels']): Entrant[] {
  const ratings = ratingsOf(fit, false);
  const tried = [...ratings]
    .flatMap(([entrant, rating]) => (typeof entrant === 'number' ? [[entrant, rating] as const] : []))
    .sort(([a], [b]) => a - b);
  const ratingOf = (level: Level): number =>
    level === 'master' ? Math.max(...tried.map(([, rating]) => rating)) + MASTER_LEAD : (ratings.get(level) ?? 0);
  return RUNGS.map((rung) => {
    const above = LEVELS.findIndex((level) => levels[level] >= rung);
    const [lower, upper] = [LEVELS[above - 1], LEVELS[above]];
    if (levels[upper] === rung) return upper;
    const share = (rung - levels[lower]) / (levels[upper] - levels[lower]);
    const wanted = ratingOf(lower) + share * (ratingOf(upper) - ratingOf(lower));
    const present = fit.rungs[rung - 1];
    const isNear = typeof present === 'number' && Math.abs((ratings.get(present) ?? Infinity) - wanted) < NEAR_ENOUGH;
    return isNear ? present : dialFor(wanted, tried);
  });
}

/** Writes what the app needs. A user has one rating in a game, so a rung's is the mean over the game's boards. */
export function writeLadder(gameId: GameId): void {
  const fits = Object.keys(BOARDS)
    .filter((name) => BOARDS[name].gameId === gameId)
    .map((name) => ({ name, ...readFit(name) }));
  const fitted = fits.map((fit) => ratingsOf(fit));
  const ratings = RUNGS.map((rung) => {
    const total = fits.reduce((sum, { rungs }, index) => sum + (fitted[index].get(rungs[rung - 1]) ?? NaN), 0);
    return EASY_RATINGS[gameId] + 10 * Math.round(total / fits.length / 10);
  });
  // Where games are few, a rung can come out no better than the one below by chance.
  for (const below of range(ratings.length - 1)) ratings[below + 1] = Math.max(ratings[below + 1], ratings[below] + 10);
  const dials = Object.fromEntries(
    fits.map(({ name, rungs }) => [name, rungs.map((entrant) => (typeof entrant === 'number' ? entrant : null))]),
  );
  const output = new URL(`../../../src/games/${gameId}/ladder.generated.json`, import.meta.url);
  writeFileSync(output, `${JSON.stringify({ ratings, dials })}\n`);
}
