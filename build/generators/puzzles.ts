// npm run script -- build/generators/puzzles.ts [GAME...]
// Lets the computer's weaker levels play each other, and keeps the positions that make good puzzles.
// A run that is stopped goes on from .cache/puzzles. Delete that to start afresh.
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Random } from '../../src/base/random.ts';
import { unwrap } from '../../src/base/result.ts';
import type { Choices, GameState } from '../../src/games/game.ts';
import type { Level } from '../../src/games/levels.ts';
import { playMove, visibleState } from '../../src/games/play.ts';
import type { StockPuzzle } from '../../src/games/puzzles.ts';
import { GAME_IDS, type GameId, games } from '../../src/games/registry.ts';
import { Deadline } from '../../src/games/search/deadline.ts';
import { syllabuses, type Theme } from '../../src/games/themes.ts';
import { type Recipe, RECIPES } from './puzzles/recipes.ts';
import { engines, sieve } from './puzzles/sieve.ts';

/** Besides the one that the theme's chapter shows. */
const PER_THEME = 12;
const RANDOM_OPENING_MOVES = 4;
/** Each move is by one of these, so that games are close, and varied, and look like people's. */
const PLAYERS: readonly Level[] = ['easy', 'medium', 'medium'];
const CACHE = new URL('../../.cache/puzzles/', import.meta.url);

interface Found {
  readonly puzzle: StockPuzzle;
  readonly difficulty: number;
  readonly isExample: boolean;
}

interface Batch {
  gamesPlayed: number;
  readonly found: Found[];
}

/** The plainest example and then the plainest puzzles, or null while there are too few. */
function deckOf({ found }: Batch, { perTheme = PER_THEME }: Recipe, theme: Theme): StockPuzzle[] | null {
  const alike = found.filter(({ puzzle }) => puzzle.theme === theme).sort((a, b) => a.difficulty - b.difficulty);
  const example = alike.find(({ isExample }) => isExample);
  if (!example || alike.length <= perTheme) return null;
  return [example, ...alike.filter((each) => each !== example).slice(0, perTheme)].map(({ puzzle }) => puzzle);
}

function* selfPlay(gameId: GameId, choices: Choices, random: Random): Generator<[string[], GameState]> {
  const game = games[gameId];
  let moves: string[] = [];
  for (let state = game.rules.start(game.setupSchema.parse(choices)); state.turn !== null;) {
    const visible = visibleState(game, state);
    yield [moves, visible];
    const level = moves.length < RANDOM_OPENING_MOVES ? 'beginner' : random.pick(PLAYERS);
    const move = engines[gameId].chooseMove(visible, level, { random, deadline: new Deadline(Infinity) });
    moves = [...moves, move];
    ({ state } = unwrap(playMove(game, state, move)));
  }
}

/** No game gives two puzzles of one theme. */
function batchOf(gameId: GameId, recipe: Recipe): Batch {
  const file = new URL(`${[gameId, ...Object.values(recipe.board)].join('-')}.json`, CACHE);
  const batch = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Batch) : { gamesPlayed: 0, found: [] };
  const game = games[gameId];
  for (;;) {
    let wanted = recipe.themes.filter((theme) => !deckOf(batch, recipe, theme));
    if (wanted.length === 0) return batch;
    const seed = ++batch.gamesPlayed;
    if (seed % 100 === 0) console.log(`${gameId}, game ${seed}: still short of ${wanted.join(', ')}`);
    const choices = game.isDealt ? { ...recipe.board, seed } : recipe.board;
    const board = game.ranking.variantOf(game.setupSchema.parse(choices)) ?? '';
    for (const [moves, state] of selfPlay(gameId, choices, new Random(seed))) {
      const lesson = recipe.isWorthTrying(state, moves.length, wanted) ? sieve(gameId, recipe, state, wanted) : null;
      const id = lesson ? hash('sha256', game.positionKey(state)).slice(0, 10) : '';
      if (!lesson?.finding || batch.found.some(({ puzzle }) => puzzle.id === id)) continue;
      const { theme, sight } = lesson.finding;
      const [answers, better, played] = [lesson.answers, lesson.better, lesson.played].map((line) => line.join(' '));
      const difficulty = 10 * sight + game.rules.legalMoves(state).length + (game.keepsScore ? 0 : moves.length);
      batch.found.push({
        puzzle: { id, theme, board, choices, moves: moves.join(' '), answers, better, played },
        difficulty,
        isExample: lesson.isExample,
      });
      wanted = wanted.filter((each) => each !== theme);
    }
    writeFileSync(file, JSON.stringify(batch));
  }
}

const named = process.argv.slice(2);
const unknown = named.find((name) => !GAME_IDS.some((id) => id === name));
if (unknown) throw new Error(`There is no game "${unknown}". There are: ${GAME_IDS.join(', ')}`);
mkdirSync(CACHE, { recursive: true });
for (const gameId of GAME_IDS.filter((id) => named.length === 0 || named.includes(id))) {
  const batches = RECIPES[gameId].map((recipe) => ({ recipe, batch: batchOf(gameId, recipe) }));
  const lines = syllabuses[gameId].THEMES.flatMap((theme) =>
    batches.flatMap(({ recipe, batch }) => deckOf(batch, recipe, theme) ?? []).map((puzzle) => JSON.stringify(puzzle)),
  );
  writeFileSync(
    new URL(`../../src/games/${gameId}/puzzles.generated.json`, import.meta.url),
    `[\n${lines.join(',\n')}\n]\n`,
  );
}
