import { expect, test } from 'vitest';
import { geometryOf } from '../../../../../src/games/reversi/geometry.ts';
import { reversi } from '../../../../../src/games/reversi/index.ts';
import { cellForPlaceButton } from '../../../../../src/renderer/boards/reversi/layout.ts';
import { randomSteps } from '../random-steps.ts';

test.each([{ radius: 4 }, { size: 8 }])('Place never covers a legal cell of %o', (choices) => {
  for (const { before } of randomSteps(reversi, { ...choices, passing: 'forced' }, 1)) {
    const legal = reversi.rules.legalMoves(before).flatMap((move) => geometryOf(before).cellNamed.get(move) ?? []);
    for (const cell of legal) expect(legal).not.toContain(cellForPlaceButton(before, before.turn, cell));
  }
});
