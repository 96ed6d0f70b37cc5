import { range } from '../../base/arrays.ts';
import { mix, Random } from '../../base/random.ts';
import { forEachSeat, opponentOf, type Pair, type Seat, SEATS, winnerByScore } from '../seats.ts';
import { redeal } from './deal.ts';
import { POWER_UPS, type PowerUp } from './pieces.ts';
import { blobColour, capturesOf, type FillerState, reachOf } from './state.ts';

export const BOMBED_CELLS = 5;
export const IDLE_MOVES_THAT_END = 6;

export interface FillerEffects {
  readonly captured: readonly number[];
  /** What the move scored, before any closing sweep. */
  readonly points: number;
  /** Each kind that fired, in order, with the cells it lay on. */
  readonly fired: readonly { readonly kind: PowerUp; readonly cells: readonly number[] }[];
  /** The cells that a bomb took from the opponent. */
  readonly bombed: readonly number[];
  /** The cells that joined each blob when the game ended. */
  readonly swept: Pair<readonly number[]>;
}

function replaced<Item>(pair: Pair<Item>, seat: Seat, item: Item): Pair<Item> {
  return seat === 0 ? [item, pair[1]] : [pair[0], item];
}

/** Adds `cells` to a blob, turns it all `colour`, and lifts the power-ups under it. */
function grow(state: FillerState, seat: Seat, cells: readonly number[], colour: number, points: number): FillerState {
  const blob = [...state.blobs[seat], ...cells];
  const [colours, owners, powerUps] = [[...state.colours], [...state.owners], [...state.powerUps]];
  for (const cell of blob) {
    colours[cell] = colour;
    owners[cell] = seat;
    powerUps[cell] = null;
  }
  const scores = replaced(state.scores, seat, state.scores[seat] + points);
  return { ...state, colours, owners, powerUps, scores, blobs: replaced(state.blobs, seat, blob) };
}

function bomb(state: FillerState, victim: Seat, cells: readonly number[], random: Random): FillerState {
  const survivors = state.blobs[victim].filter((cell) => !cells.includes(cell));
  return {
    ...state,
    colours: redeal(state, state.colours, cells, random),
    owners: state.owners.map((owner, cell) => (cells.includes(cell) ? null : owner)),
    blobs: replaced(state.blobs, victim, survivors),
    scores: replaced(state.scores, victim, state.scores[victim] - cells.length),
  };
}

function shuffle(state: FillerState, random: Random): FillerState {
  const unclaimed = range(state.colours.length).filter((cell) => state.owners[cell] === null);
  return { ...state, colours: redeal(state, state.colours, unclaimed, random) };
}

/** The cells that each blob sweeps up if the game ends here, or null if it goes on. */
function closingSweep(state: FillerState): Pair<number[]> | null {
  const isStalled = state.idleMoves >= IDLE_MOVES_THAT_END;
  if (!isStalled && state.powerUps.some((powerUp) => powerUp !== null)) return null;
  const reach = forEachSeat((seat) => new Set(reachOf(state, seat)));
  if (!isStalled && !reach[0].isDisjointFrom(reach[1])) return null;
  return forEachSeat((seat) => [...reach[seat].difference(reach[opponentOf(seat)])]);
}

function finish(before: FillerState, swept: Pair<readonly number[]>): FillerState {
  let state = before;
  for (const seat of SEATS) state = grow(state, seat, swept[seat], blobColour(state, seat), swept[seat].length);
  return { ...state, turn: null, winner: winnerByScore(state.scores) };
}

/** Plays a colour that is known to be legal. */
export function takeColour(
  before: FillerState,
  seat: Seat,
  colour: number,
): { state: FillerState; effects: FillerEffects } {
  const opponent = opponentOf(seat);
  const captured = capturesOf(before, seat, colour);
  const holding = (kind: PowerUp): number[] => captured.filter((cell) => before.powerUps[cell] === kind);
  const fires = (kind: PowerUp): boolean => holding(kind).length > 0;
  const chance = mix(before.chance, colour);
  const random = new Random(chance);

  const points = (captured.length + holding('plus').length) * (fires('double') ? 2 : 1);
  const bombed = fires('bomb') ? before.blobs[opponent].slice(1).slice(-BOMBED_CELLS) : [];
  let state = grow(before, seat, captured, colour, points);
  if (fires('bomb')) state = bomb(state, opponent, bombed, random);
  if (fires('shuffle')) state = shuffle(state, random);
  state = {
    ...state,
    chance,
    isRestricted: forEachSeat((each) => each === opponent && (before.isRestricted[opponent] || fires('remove'))),
    idleMoves: captured.length > 0 ? 0 : before.idleMoves + 1,
    turn: fires('skip') ? seat : opponent,
  };

  const swept = closingSweep(state);
  const fired = POWER_UPS.filter(fires).map((kind) => ({ kind, cells: holding(kind) }));
  return {
    state: swept ? finish(state, swept) : state,
    effects: { captured, points, fired, bombed, swept: swept ?? [[], []] },
  };
}
