import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { engines } from '../../../src/cli/protocol/request.ts';
import { LEVELS } from '../../../src/games/levels.ts';
import { GAME_IDS } from '../../../src/games/registry.ts';
import { run } from './terminal.ts';

function serve(lines) {
  const { output, warnings } = run('engine', lines);
  return {
    replies: output
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line)),
    warnings,
  };
}
const ask = (request) => serve([JSON.stringify(request)]).replies[0];
const connect4 = (moves) => ({ game: 'connect4', moves: moves.split('') });

afterEach(() => vi.restoreAllMocks());

describe('parlour engine', () => {
  it('describes a position', () => {
    expect(ask({ op: 'state', ...connect4('1212121') })).toMatchObject({
      turn: null,
      legal: [],
      scores: [0, 0],
      winner: 0,
      board: ['_______', '_______', 'X______', 'XO_____', 'XO_____', 'XO_____'],
    });
    const powerUps = [{ row: 0, column: 0, kind: 'skip' }];
    expect(ask({ op: 'state', game: 'filler', setup: { board: ['12', '34'], powerUps } })).toEqual({
      turn: 0,
      legal: ['1', '4', '5', '6'],
      scores: [1, 1],
      winner: null,
      board: ['12', '34'],
      owners: ['_1', '0_'],
      powerUps,
      text: '1> 2O\n3X 4\n> is Skip',
    });
  });

  it.each([
    [{ game: 'reversi', setup: { shape: 'square' } }, 4, 244],
    [connect4(''), 0, 1],
    // One of the seven moves wins, and counts once. Each other has seven answers.
    [connect4('121212'), 2, 43],
  ])('counts the sequences from %j', (position, depth, nodes) => {
    expect(ask({ op: 'perft', ...position, depth })).toEqual({ nodes });
  });

  it.each(GAME_IDS)('gives a legal move in %s at every level, even with no time', (game) => {
    const { legal } = ask({ op: 'state', game });
    for (const level of LEVELS) expect(legal).toContain(ask({ op: 'move', game, level, ms: 0 }).move);
  });

  it.each(GAME_IDS)('takes a rung in place of a level in %s', (game) => {
    const { legal } = ask({ op: 'state', game });
    for (const rung of [2, 10, 20]) expect(legal).toContain(ask({ op: 'move', game, rung, ms: 0 }).move);
    const moves = (strength) => [1, 2, 3, 4].map((seed) => ask({ op: 'move', game, seed, ...strength }).move);
    expect(moves({ rung: 1 })).toEqual(moves({ level: 'beginner' }));
  });

  it('lets the seed decide among equal moves', () => {
    const openings = () =>
      [1, 2, 3, 4, 5, 6].map((seed) => ask({ op: 'move', game: 'reversi', level: 'beginner', seed }).move);
    expect(openings()).toEqual(openings());
    expect(new Set(openings()).size).toBeGreaterThan(1);
  });

  it('hides the outcome of chance from the engine', () => {
    const [chooseMove, solve] = [vi.spyOn(engines.filler, 'chooseMove'), vi.spyOn(engines.filler, 'solve')];
    for (const op of ['move', 'solve']) ask({ op, game: 'filler', setup: { seed: 9 }, level: 'easy' });
    expect([chooseMove, solve].map((spy) => spy.mock.calls[0][0].chance)).toEqual([0, 0]);
  });

  it('solves a position', () => {
    expect(ask({ op: 'solve', ...connect4('121212') })).toMatchObject({ score: 18, best: '1' });
  });

  it('draws an even start from a seed', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => ask({ op: 'opening', game: 'connect4', seed }).moves);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
    expect(ask({ op: 'solve', game: 'connect4', moves: first })).toMatchObject({ score: 0 });
  });

  it('parses a text into a position', () => {
    expect(ask({ op: 'parse', text: 'F5 D6' })).toEqual({
      game: 'reversi',
      setup: { shape: 'square', size: 8, passing: 'forced' },
      moves: ['f5', 'd6'],
    });
  });

  it('parses a file of several games only if all are asked for', () => {
    const base64 = Buffer.from('[Black "Zoë"]\n1. f5 *\n[Black "Bo"]\n1. d3 *', 'latin1').toString('base64');
    expect(ask({ op: 'parse', base64 }).code).toBe('several-games');
    expect(ask({ op: 'parse', base64, all: true }).games).toMatchObject([{ names: ['Zoë', null] }, { moves: ['d3'] }]);
    expect(ask({ op: 'parse', text: '4453\n4444444', all: true })).toMatchObject({
      error: expect.stringMatching(/^Game 2: Move 7/),
      code: 'column-full',
    });
  });

  it.each([0, 'a', null, { batch: [1] }])('returns the id %j, with an error too', (id) => {
    expect(ask({ id, op: 'perft', game: 'connect4', depth: 1, note: 'ignored' })).toEqual({ id, nodes: 7 });
    expect(ask({ id })).toEqual({ id, error: expect.stringContaining('names no operation'), code: 'no-operation' });
  });

  it.each([
    ['{"op":', 'is not valid JSON', 'not-json'],
    ['{\0"\0', 'UTF-16', 'not-utf-8'],
    ['[]', 'must be a JSON object', 'not-an-object'],
    [`{"id":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 'nested too deeply', 'nested-too-deeply'],
    [{ op: 'constructor' }, 'There is no operation "constructor"', 'unknown-operation'],
    [{ op: 'state', game: 'chess' }, `"game" must be one of ${GAME_IDS.join(', ')}.`, 'invalid-game'],
    [{ op: 'state', game: 'connect4', move: ['4'] }, 'Did you mean "moves"?', 'field-misspelt'],
    [{ op: 'state', game: 'connect4', moves: [4] }, '"moves" must be an array of strings.', 'invalid-moves'],
    [{ op: 'state', ...connect4('9') }, 'Move 1: "9" is not a column; use 1 to 7.', 'not-a-column'],
    [{ op: 'state', ...connect4('4'.repeat(30_000)) }, 'too large', 'position-too-large'],
    [{ op: 'state', game: 'reversi', setup: { radius: 0 } }, 'The radius must be', 'not-a-whole-number'],
    [{ op: 'perft', game: 'connect4' }, '"depth" must be a whole number', 'not-a-whole-number'],
    [{ op: 'perft', game: 'connect4', depth: 40, ms: 0 }, 'Time ran out.', 'out-of-time'],
    [{ op: 'solve', game: 'reversi', ms: 0 }, 'Time ran out', 'solve-out-of-time'],
    [{ op: 'solve', game: 'connect4', ms: 600_001 }, '"ms" must be a number from 0 to 600000.', 'invalid-ms'],
    [{ op: 'opening', game: 'filler' }, 'Even starts are listed only', 'no-even-start'],
    [{ op: 'opening', game: 'reversi', setup: { size: 6 } }, 'Even starts are listed only', 'no-even-start'],
    [{ op: 'solve', game: 'filler' }, 'Chance', 'solve-chance-in-play'],
    [{ op: 'move', game: 'connect4', level: 'god' }, '"level" must be one of', 'invalid-level'],
    [{ op: 'move', game: 'connect4', level: 'easy', rung: 3 }, 'not both', 'level-and-rung'],
    [{ op: 'move', game: 'connect4', rung: 21 }, '"rung" must be a whole number from 1 to 20.', 'invalid-rung'],
    [{ op: 'move', game: 'connect4', rung: '3' }, '"rung" must be a whole number', 'invalid-rung'],
    [{ op: 'move', level: 'easy', ...connect4('1212121') }, 'The game is over.', 'game-over'],
    [{ op: 'parse', text: 4453 }, '"text" must be a string.', 'invalid-text'],
    [{ op: 'parse', text: '4444444' }, 'Move 7 (4): That column is full.', 'column-full'],
    [{ op: 'state', game: 'filler', setup: { fair: 1 } }, '"fair" must be true', 'unknown-fair-list'],
    [{ op: 'state', game: 'connect4', moves: ['مريم'] }, 'Move 1: "مريم" is not a column', 'not-a-column'],
  ])('refuses bad request %#, and serves the next', (request, cause, code) => {
    const line = typeof request === 'string' ? request : JSON.stringify(request);
    expect(serve([line, ' ', '{"op":"perft","game":"connect4","depth":1}'])).toEqual({
      replies: [{ error: expect.stringContaining(cause), code }, { nodes: 7 }],
      warnings: [],
    });
  });

  it('meets no fault of its own, whatever the fields hold', () => {
    const often = (...values) => fc.oneof({ arbitrary: fc.constantFrom(...values), weight: 3 }, fc.jsonValue());
    const setup = fc.dictionary(
      fc.constantFrom('seed', 'board', 'radius', 'turn', 'powerUps'),
      often(1, [], [''], ['1']),
    );
    const request = fc.record({
      op: often('state', 'perft', 'move', 'parse'),
      game: often(...GAME_IDS),
      setup,
      moves: often([], ['1']),
      depth: fc.constantFrom(-1, 1, 0.5),
      level: often('easy'),
      text: often('f5'),
    });
    fc.assert(
      fc.property(request, (each) => {
        expect(serve([JSON.stringify(each)])).toEqual({ replies: [expect.any(Object)], warnings: [] });
      }),
    );
  });

  it('outlives a fault in an engine', () => {
    vi.spyOn(engines.connect4, 'solve').mockImplementation(() => {
      throw new RangeError('broken');
    });
    const { replies, warnings } = serve(['{"op":"solve","game":"connect4"}', '{"op":"state","game":"connect4"}']);
    expect(replies).toMatchObject([
      { error: expect.stringContaining('RangeError: broken'), code: 'internal-fault' },
      { turn: 0 },
    ]);
    expect(warnings).toHaveLength(1);
  });
});
