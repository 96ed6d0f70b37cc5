import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/base/random.ts';
import { unwrap } from '../../../src/base/result.ts';
import { validate } from '../../../src/base/validate.ts';
import { annotatedGameOf, mainGameOf } from '../../../src/features/studies/annotated-game.ts';
import { formatCode, parseCode } from '../../../src/features/sharing/codes.ts';
import { findGames, onlyGame } from '../../../src/features/game-files/index.ts';
import { writeMoves, writePgn } from '../../../src/features/game-files/write.ts';
import { createEngines } from '../../../src/games/engines.ts';
import { games } from '../../../src/games/registry.ts';
import { stableDiscs } from '../../../src/games/reversi/engine/stable-discs.ts';
import { geometryOf, isNeverPlayable } from '../../../src/games/reversi/geometry.ts';
import { Deadline } from '../../../src/games/search/deadline.ts';
import { say } from '../../words.ts';
import { played, playOut } from '../helpers.ts';

const { filler, reversi } = games;
const engines = createEngines();
const given = (seat, amount) => ({ headStart: { seat, amount } });
const read = (text) => mainGameOf(unwrap(onlyGame(findGames(text))));

function randomGame(gameId, choices) {
  const game = games[gameId];
  const moves = playOut(game, played(game, choices).state, new Random(1)).map(({ move }) => move);
  return { gameId, setup: game.setupSchema.parse(choices), moves };
}

describe('points in Filler', () => {
  const choices = { preset: 'classic', fair: 2, seed: 5 };

  it('leave the deal and the play as they are, and can change the winner', () => {
    const { moves } = randomGame('filler', { seed: 3 });
    const level = played(filler, { seed: 3 }, moves).state;
    const [loser, margin] = [1 - level.winner, Math.abs(level.scores[0] - level.scores[1])];
    const after = (amount) => played(filler, { seed: 3, ...given(loser, amount) }, moves).state;
    const scores = level.scores.with(loser, level.scores[level.winner]);
    expect(after(margin)).toEqual({ ...level, scores, winner: 'draw' });
    expect(after(margin + 1).winner).toBe(loser);
  });

  it('move the solver’s margin and every analysed value by as much', () => {
    const moves = randomGame('filler', choices).moves.slice(0, 10);
    const [level, behind] = [{}, given(1, 20)].map((extra) => played(filler, { ...choices, ...extra }, moves).state);
    const solved = (state) => unwrap(engines.filler.solve(state, new Deadline(Infinity))).score;
    const valuesOf = (state) =>
      engines.filler.analyse(state, { random: new Random(1), deadline: new Deadline(Infinity) });
    expect(solved(behind)).toBe(solved(level) - 20);
    expect(valuesOf(behind).map(({ lower, upper }) => [lower + 20, upper + 20])).toEqual(
      valuesOf(level).map(({ lower, upper }) => [lower, upper]),
    );
  });
});

describe('corners in Reversi', () => {
  function cornersGiven(board, amount) {
    const [level, { state }] = [played(reversi, board).state, played(reversi, { ...board, ...given(1, amount) })];
    return { state, cells: [...state.cells.keys()].filter((cell) => state.cells[cell] !== level.cells[cell]) };
  }

  it.each([
    [{ size: 8 }, 'a1 h8 h1 a8'],
    [{ radius: 5 }, '0,-5 0,5 5,-5 -5,5 5,0 -5,0'],
    [{ radius: 4 }, '1,-4 -1,4 4,-3 -4,3 3,1 -3,-1'],
  ])('are given in a fixed order on %j', (board, order) => {
    const names = order.split(' ');
    for (const index of names.keys()) {
      const { state, cells } = cornersGiven(board, index + 1);
      const found = cells.map((cell) => geometryOf(state).names[cell]);
      expect(found.toSorted()).toEqual(names.slice(0, index + 1).toSorted());
    }
  });

  it('are playable cells that can never flip, on every board', () => {
    for (const board of [
      ...[6, 8, 10].map((size) => ({ size })),
      ...[3, 4, 5, 6, 7, 8, 9].map((radius) => ({ radius })),
    ]) {
      const most = reversi.headStarts.amountsOn(reversi.setupSchema.parse(board)).at(-1);
      const { state, cells } = cornersGiven(board, most);
      const sound = cells.filter((cell) => stableDiscs(state, 1).has(cell) && !isNeverPlayable(state, cell));
      expect(sound).toHaveLength('size' in board ? 4 : 6);
    }
  });

  it.each([
    [{ size: 8, ...given(0, 5) }, 'This board has only 4 corners to give.'],
    [{ radius: 2, ...given(0, 1) }, 'This board is too small to give corners on.'],
    [
      { board: ['XO', 'O_X', 'XO'], ...given(0, 1) },
      'Corners can be given only on a board that starts in the usual way.',
    ],
    [given(0, 0), 'The head start must be a whole number from 1 to 50.'],
  ])('are refused in %j', (choices, problem) => {
    expect(say(validate(reversi.setupSchema, choices).error)).toBe(problem);
  });
});

describe.each([
  ['filler', { seed: 9, fair: 2, ...given(1, 50) }, 'Advanced Filler (head start: 50 points)'],
  ['reversi', { size: 8, ...given(0, 1) }, '(head start: 1 corner)'],
  ['reversi', { radius: 4, ...given(1, 6) }, '(head start: 6 corners)'],
])('a game of %s from %j', (gameId, choices, name) => {
  const game = randomGame(gameId, choices);
  const endOf = ({ setup, moves }) => played(games[gameId], setup, moves).state;

  it('says so in its name', () => expect(say(games[gameId].notation.nameOf(game.setup))).toContain(name));

  it('comes back from its code and its PGN', () => {
    expect(unwrap(parseCode(formatCode(game)))).toEqual(game);
    expect(read(writePgn(annotatedGameOf(game)))).toEqual(game);
  });

  it('ends the same from its copied moves', () => expect(endOf(read(writeMoves(game)))).toEqual(endOf(game)));
});

it('shows other programs the corners in a PGN, and leaves the next game from the usual start alone', () => {
  const game = randomGame('reversi', { size: 6, ...given(1, 2) });
  const pgn = writePgn(annotatedGameOf(game));
  expect(pgn).toContain('[FEN "5P/6/2pP2/2Pp2/6/P5 b');
  expect(read(pgn)).toEqual(game);
  const level = randomGame('reversi', { size: 6 });
  expect(read(writePgn(annotatedGameOf(level)))).toEqual(level);
});
