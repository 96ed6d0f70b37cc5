import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatCodeText } from '../../../../src/features/sharing/code-text.ts';
import { formatCode, parseCode } from '../../../../src/features/sharing/codes.ts';
import { range } from '../../../../src/base/arrays.ts';
import { Random } from '../../../../src/base/random.ts';
import { GAME_IDS, games } from '../../../../src/games/registry.ts';
import { ok } from '../../../../src/base/result.ts';
import { played, playOut, setupOf } from '../../helpers.ts';
import GOLDEN from './golden-codes.json' with { type: 'json' };
import { refusalOf, say } from '../../../words.ts';

function randomGame(gameId, choices, length = Infinity) {
  const game = games[gameId];
  const setup = setupOf(game, choices);
  const steps = playOut(game, game.rules.start(setup), new Random(5)).slice(0, length);
  return { gameId, setup, moves: steps.map(({ move }) => move) };
}

// People hold these codes. If one of these tests fails, mend the program, and leave the file as it is.
describe.each(GOLDEN)('the code $code', ({ code, gameId, choices, moves, board, scores }) => {
  const game = games[gameId];
  const shared = { gameId, setup: setupOf(game, choices), moves: moves.match(/\S+/g) ?? [] };

  it('still stands for its game, and leads to the same position', () => {
    expect(parseCode(code)).toEqual(ok(shared));
    expect(formatCode(shared)).toBe(code);
    const { state } = played(game, shared.setup, shared.moves);
    expect([game.notation.diagram(state).board.join('/'), state.scores]).toEqual([board, scores]);
  });
});

describe('formatCode and parseCode', () => {
  const passings = (choices) => ['free', 'forced'].map((passing) => ['reversi', { ...choices, passing }]);

  it.each([
    ['filler', { seed: 8, fair: true }],
    ['filler', { seed: 8, fair: true, preset: 'classic' }],
    ['filler', { seed: 8, fair: 2 }],
    ['filler', { seed: 2 ** 32 - 1, fair: 2, preset: 'classic' }],
    ['filler', { seed: 1, columns: 16, rows: 16, withPowerUps: true }],
    ['filler', { seed: 1, columns: 8, rows: 7 }],
    ['filler', { ...setupOf(games.filler, { seed: 1 }), seed: 2 }],
    ['filler', { ...setupOf(games.filler, { seed: 1 }), underway: { turn: 0 } }],
    ['filler', { board: ['12'] }],
    ...range(9).flatMap((index) => passings({ radius: index + 1 })),
    ...[6, 8, 10].flatMap((size) => passings({ size })),
    ['reversi', { board: ['___', '_XO_', '_OXX_', '_XO_', '___'] }],
    ['connect4', {}],
  ])('agree on %s, set-up %#', (gameId, choices) => {
    for (const length of [0, 1, 7, Infinity]) {
      const shared = randomGame(gameId, choices, length);
      expect(parseCode(formatCode(shared))).toEqual(ok(shared));
    }
  });

  it('gives each game a tag of its own', () => {
    expect(new Set(GAME_IDS.map((id) => games[id].code.tag)).size).toBe(GAME_IDS.length);
  });

  it("names a seed's own deal in at most 20 characters", () => {
    expect(formatCode(randomGame('filler', { seed: 2 ** 32 - 1 }, 0))).toHaveLength(20);
  });

  it('will not write an illegal move', () => {
    expect(refusalOf(() => formatCode({ gameId: 'connect4', setup: {}, moves: ['4', '9'] }))).toMatch(/^Move 2/);
  });
});

describe('a code in a message', () => {
  const shared = randomGame('reversi', { size: 8 });
  const code = formatCode(shared);

  it('survives wrapping at any width, with quoting', () => {
    for (let width = 1; width < code.length; width++) {
      const lines = `Try ${code} and tell me`.match(new RegExp(`.{1,${width}}`, 'g'));
      expect(parseCode(lines.map((line) => `> > ${line}\r\n`).join(''))).toEqual(ok(shared));
    }
  });

  it.each([
    ['lower case', code.toLowerCase()],
    ['look-alike letters', `PLR1${code.slice(4).replaceAll('0', 'O').replaceAll('1', 'l')}`],
    ['typographic dashes', code.replaceAll('-', '–')],
    ['soft breaks', code.replaceAll('-', '=\n-\u200b')],
    ['words with no gap', `see${code}ABC123`],
    ['being quoted twice', `"${code}".\n> ${code}`],
  ])('survives %s', (_, text) => expect(parseCode(text)).toEqual(ok(shared)));

  it('is refused with any one symbol changed or lost, or two swapped', () => {
    const symbols = code.slice(5).replaceAll('-', '').split('');
    const damaged = symbols.flatMap((symbol, place) => [
      ...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'.split('').map((other) => symbols.with(place, other)),
      symbols.toSpliced(place, 1),
      symbols.toSpliced(place, 2, symbols[place + 1], symbol),
    ]);
    for (const text of damaged.map((each) => each.join('')).filter((each) => each !== symbols.join(''))) {
      expect(say(parseCode(`PLR1-${text}`).error)).toMatch(/damaged/);
    }
  });

  it.each([
    [code.slice(0, -3), /cut short/],
    [code.replace('PLR1', 'PLR2'), /newer Parlour/],
    [`${code} or ${GOLDEN[0].code}`, /more than one/],
    [formatCodeText('PLR', 14n), /game that this version of Parlour does not have/],
    [`PLR1-${'Z'.repeat(100_000)}`, /damaged/],
  ])('is refused with the cause, case %#', (text, error) => expect(say(parseCode(text).error)).toMatch(error));

  it('is not found in other text', () => expect(parseCode('Parlour 1-0, f5d6')).toBeNull());

  it('gives a legal game or a refusal, whatever number was forged', () => {
    fc.assert(
      fc.property(fc.bigInt(0n, 2n ** 90n), fc.bigInt(0n, 2n), (number, tag) => {
        const read = parseCode(formatCodeText('PLR', number * 16n + tag));
        if (read.ok) expect(parseCode(formatCode(read.value))).toEqual(read);
        else expect(say(read.error)).toMatch(/damaged|impossible/);
      }),
    );
  });
});
