import { excerpt, type Message, message } from '../../base/message.ts';
import type { Rules } from '../game.ts';
import { failure, failWith, ok } from '../../base/result.ts';
import { forEachSeat, opponentOf, type Seat, SEATS } from '../seats.ts';
import { type FillerEffects, takeColour } from './move.ts';
import { colourName, COLOURS, type PowerUp } from './pieces.ts';
import type { FillerSetup } from './setup.ts';
import { blobColour, type FillerState, freeColours, removedColours } from './state.ts';
import { readBoard } from './written-board.ts';

function whyBarred(state: FillerState, seat: Seat, colour: number): Message | null {
  const params = { colour: colourName(colour, state) };
  if (colour === blobColour(state, seat)) return message('own-colour', params);
  if (colour === blobColour(state, opponentOf(seat))) return message('opponents-colour', params);
  if (removedColours(state, seat).includes(colour)) return message('removed-colour', params);
  return null;
}

export const rules: Rules<FillerSetup, FillerState, FillerEffects> = {
  start(setup) {
    const board = readBoard(setup.board, setup.underway !== undefined);
    const powerUps = board.colours.map((): PowerUp | null => null);
    for (const { row, column, kind } of setup.powerUps) powerUps[row * board.columns + column] = kind;
    return {
      ...board,
      owners: board.colours.map((_, cell) => SEATS.find((seat) => board.blobs[seat].includes(cell)) ?? null),
      powerUps,
      isRestricted: [false, false],
      idleMoves: 0,
      chance: setup.seed,
      turn: setup.underway?.turn ?? 0,
      scores: forEachSeat(
        (seat) => board.blobs[seat].length + (seat === setup.headStart?.seat ? setup.headStart.amount : 0),
      ),
      winner: null,
      ...(setup.isFromPhone && { isFromPhone: true }),
    };
  },

  legalMoves(state) {
    if (state.turn === null) return [];
    const removed = removedColours(state, state.turn);
    return freeColours(state)
      .filter((colour) => !removed.includes(colour))
      .map(String);
  },

  apply(state, seat, move) {
    const colour = COLOURS.find((each) => String(each) === move);
    if (!colour) return failure('not-a-colour', { text: excerpt(move) });
    const barred = whyBarred(state, seat, colour);
    return barred ? failWith(barred) : ok(takeColour(state, seat, colour));
  },

  conceal: (state) => ({ ...state, chance: 0 }),
};
