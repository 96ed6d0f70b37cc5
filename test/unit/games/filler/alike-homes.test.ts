import { describe, expect, it } from 'vitest';
import { validate } from '../../../../src/base/validate.ts';
import { formatCode, parseCode } from '../../../../src/features/sharing/codes.ts';
import { createEngines } from '../../../../src/games/engines.ts';
import { playMove } from '../../../../src/games/play.ts';
import { games } from '../../../../src/games/registry.ts';
import { Deadline } from '../../../../src/games/search/deadline.ts';
import { setupOf } from '../../helpers.ts';

const { filler } = games;
const setup = setupOf(filler, { board: ['24531', '35264', '46125', '15342'] });
const start = filler.rules.start(setup);

describe('an entered board with both homes in one colour', () => {
  it('gives the first player five options, and the second four', () => {
    expect(filler.rules.legalMoves(start)).toEqual([...'23456']);
    expect(filler.rules.legalMoves(playMove(filler, start, '4').value.state)).toEqual([...'2356']);
  });

  it('has a code', () => {
    const game = { gameId: 'filler', setup, moves: ['6', '3'] };
    expect(parseCode(formatCode(game)).value).toEqual(game);
  });

  it('is worth what its best option is', () => {
    const scoreOf = (state) => createEngines().filler.solve(state, new Deadline(60_000)).value.score;
    const options = filler.rules
      .legalMoves(start)
      .map((move) => 0 - scoreOf(playMove(filler, start, move).value.state));
    expect(scoreOf(start)).toBe(Math.max(...options));
  });

  it('is refused if the two blobs would be one', () => {
    expect(validate(filler.setupSchema, { board: ['111', '123'], underway: { turn: 0 } }).error.code).toBe(
      'homes-clash',
    );
  });
});
