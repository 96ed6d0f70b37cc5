import { describe, expect, it } from 'vitest';
import { range } from '../../../src/base/arrays.ts';
import { playMove } from '../../../src/games/play.ts';
import { Random } from '../../../src/base/random.ts';
import { validate } from '../../../src/base/validate.ts';
import { GAME_IDS, games } from '../../../src/games/registry.ts';
import { played, playOut, setupOf } from '../helpers.ts';
import { say } from '../../words.ts';

describe.each(GAME_IDS)('random games of %s', (id) => {
  const game = games[id];
  const playouts = range(20).map((seed) => {
    const setup = setupOf(game, game.isDealt ? { seed } : {});
    const start = game.rules.start(setup);
    return { setup, start, steps: playOut(game, start, new Random(seed)) };
  });

  it('start from different positions just if the game is dealt', () => {
    expect(new Set(playouts.map(({ start }) => game.positionKey(start))).size).toBe(game.isDealt ? playouts.length : 1);
    expect(validate(game.setupSchema, { seed: 1 }).ok).toBe(game.isDealt);
  });

  it('have words for every step', () => {
    const { label, narrate, earlyEnd } = game.notation;
    const told = playouts[0].steps.flatMap((step) =>
      [label(step), ...narrate(step, ['Ada', 'Bo']), earlyEnd?.(step.state) ?? []].flat(),
    );
    for (const each of told) expect(say(each)).toMatch(/\w/);
  });

  it('end with a result, after which nothing can be played', () => {
    for (const { steps } of playouts) {
      const { state, move } = steps.at(-1);
      expect([0, 1, 'draw']).toContain(state.winner);
      expect(game.rules.legalMoves(state)).toEqual([]);
      expect(say(playMove(game, state, move).error)).toBe('The game is over.');
    }
  });

  it('accept exactly the legal moves, and give a sentence for the others', () => {
    for (const { start, steps } of playouts.slice(0, 5)) {
      const candidates = new Set([...steps.map(({ move }) => move), '', '0', '99', 'pass', '__proto__']);
      for (const state of [start, ...steps.slice(0, -1).map((step) => step.state)]) {
        const legal = game.rules.legalMoves(state);
        for (const move of candidates.union(new Set(legal))) {
          const result = playMove(game, state, move);
          expect(result.ok).toBe(legal.includes(move));
          if (!result.ok) expect(say(result.error)).toMatch(/\w.*\.$/);
        }
      }
    }
  });

  it('replay the same from a set-up that has been through JSON', () => {
    for (const { setup, start, steps } of playouts) {
      const moves = steps.map(({ move }) => move);
      expect(played(game, JSON.parse(JSON.stringify(setup)), moves)).toEqual({
        start,
        steps,
        state: steps.at(-1).state,
      });
    }
  });
});
