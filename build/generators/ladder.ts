// Fits the ladder of one board: npm run script -- build/generators/ladder.ts BOARD STEP [LOWEST-HIGHEST [SECONDS]]
// docs/engines.md describes the steps. Each goes on from the games that are kept in ladder/games/.
import { range } from '../../src/base/arrays.ts';
import { gamesIn, TOP_RUNG } from '../../src/games/ladder.ts';
import { LEVELS } from '../../src/games/levels.ts';
import { games } from '../../src/games/registry.ts';
import type { Pair } from '../../src/games/seats.ts';
import { BOARDS } from './ladder/boards.ts';
import { placeRungs, ratingsOf, readFit, writeFit, writeLadder } from './ladder/fit.ts';
import { type Entrant, matchOf, playPair, processorMs, servingOf } from './ladder/matches.ts';

/** Every step of a ladder rests on at least so many games. */
const FEWEST_GAMES = 40;

const [name, step, span = `1-${TOP_RUNG}`, seconds = '60'] = process.argv.slice(2);
const board = BOARDS[name];
if (!board || !['survey', 'place', 'measure', 'fill', 'write'].includes(step)) {
  throw new Error(`Name a board (${Object.keys(BOARDS).join(', ')}), then survey, place, measure, fill or write.`);
}
const fit = readFit(name);
const [lowest, highest] = span.split('-').map(Number);

function play(pairs: readonly Pair<Entrant>[]): void {
  const matches = pairs.map((pair) => matchOf(fit.matches, pair));
  for (const end = processorMs() + 1000 * Number(seconds); processorMs() < end;) {
    playPair(
      board,
      matches.reduce((least, match) => (servingOf(match) < servingOf(least) ? match : least)),
    );
  }
}

/** Each of `entrants` with the one that stands `gap` places below it. */
const neighbours = (entrants: readonly Entrant[], gap: number): Pair<Entrant>[] =>
  entrants.slice(gap).map((entrant, index) => [entrant, entrants[index]]);

if (step === 'survey') {
  const levels = LEVELS.filter((level) => level !== 'master').flatMap((level) => {
    const guess = Math.round(((games[board.gameId].ladder.levels[level] - 1) / TOP_RUNG) * board.ways);
    return [guess, guess + 1].map((way): Pair<Entrant> => [way, level]);
  });
  play([...neighbours(range(board.ways), 1), ...levels]);
}
if (step === 'place') {
  const placed = placeRungs(fit, games[board.gameId].ladder.levels);
  fit.rungs = placed.map((entrant, below) => (below + 1 >= lowest && below < highest ? entrant : fit.rungs[below]));
}
if (step === 'measure') {
  const rungs = fit.rungs.slice(lowest - 1, highest);
  play([...neighbours(rungs, 1), ...neighbours(rungs, 2)]);
}
if (step === 'fill') {
  for (const pair of neighbours(fit.rungs.slice(lowest - 1, highest), 1)) {
    for (const match = matchOf(fit.matches, pair); gamesIn(match) < FEWEST_GAMES; writeFit(name, fit))
      playPair(board, match);
  }
}
if (step === 'write') writeLadder(board.gameId);
else writeFit(name, fit);

const ratings = ratingsOf(fit);
const shown = fit.rungs.length > 0 ? fit.rungs : [...ratings.keys()];
console.log(shown.map((entrant) => `${entrant}: ${Math.round(ratings.get(entrant) ?? NaN)}`).join(', '));
