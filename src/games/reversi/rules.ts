import { excerpt } from '../../base/message.ts';
import type { GameState, Rules } from '../game.ts';
import { failure, ok, type Result } from '../../base/result.ts';
import { opponentOf, type Seat, SEATS, winnerByScore } from '../seats.ts';
import { cornersOf } from './corners.ts';
import { type Geometry, geometryOf, isNeverPlayable, type Outline } from './geometry.ts';
import { outlineOf, type Passing, type ReversiSetup } from './setup.ts';

export const PASS = 'pass';
export const PASSES_THAT_END = 4;

interface Discs extends Outline {
  readonly cells: readonly (Seat | null)[];
}

export interface ReversiState extends GameState, Discs {
  readonly passing: Passing;
  readonly passesInARow: number;
}

export interface ReversiEffects {
  /** Null for a pass. */
  readonly placed: number | null;
  readonly flipped: readonly number[];
  readonly wasForcedPass: boolean;
}

/** How many discs along `ray` a disc of `seat` before its start would flip. */
function runAlong(ray: readonly number[], cells: Discs['cells'], seat: Seat): number {
  const opponent = opponentOf(seat);
  let run = 0;
  while (run < ray.length && cells[ray[run]] === opponent) run++;
  return run < ray.length && cells[ray[run]] === seat ? run : 0;
}

/** The discs that `seat` would flip by placing on `cell`, nearest first along each line. */
export function flipsFrom(discs: Discs, cell: number, seat: Seat): number[] {
  const { cells } = discs;
  const flips: number[] = [];
  if (cells[cell] !== null) return flips;
  for (const ray of geometryOf(discs).rays[cell]) {
    const run = runAlong(ray, cells, seat);
    if (run > 0) flips.push(...ray.slice(0, run));
  }
  return flips;
}

function isPlayable(rays: Geometry['rays'][number], cells: Discs['cells'], seat: Seat): boolean {
  for (const ray of rays) if (runAlong(ray, cells, seat) > 0) return true;
  return false;
}

/** It is asked after every move of every replay, so it allocates nothing. */
function canPlace(discs: Discs, seat: Seat): boolean {
  const { cells } = discs;
  const { rays } = geometryOf(discs);
  for (let cell = 0; cell < cells.length; cell++)
    if (cells[cell] === null && isPlayable(rays[cell], cells, seat)) return true;
  return false;
}

function startingCells(outline: Outline): (Seat | null)[] {
  const middle = outline.extent / 2 - 1;
  return geometryOf(outline).places.map(({ q, r }) => {
    if (outline.shape === 'square') {
      const isCentral = [q, r].every((line) => line === middle || line === middle + 1);
      if (!isCentral) return null;
      return q === r ? 1 : 0;
    }
    if (['0,-1', '1,0', '-1,1'].includes(`${q},${r}`)) return 0;
    return ['1,-1', '0,1', '-1,0'].includes(`${q},${r}`) ? 1 : null;
  });
}

/** Counts the discs, and ends the game if it is over. */
function withOutcome(position: Omit<ReversiState, keyof GameState>, turn: Seat): ReversiState {
  const scores: [number, number] = [0, 0];
  for (const owner of position.cells) if (owner !== null) scores[owner]++;
  const isOver = position.passesInARow >= PASSES_THAT_END || !SEATS.some((seat) => canPlace(position, seat));
  return { ...position, scores, turn: isOver ? null : turn, winner: isOver ? winnerByScore(scores) : null };
}

type Applied = Result<{ state: ReversiState; effects: ReversiEffects }>;

function pass(state: ReversiState, seat: Seat): Applied {
  const wasForcedPass = !canPlace(state, seat);
  if (state.passing === 'forced' && !wasForcedPass) return failure('pass-not-allowed');
  return ok({
    state: withOutcome({ ...state, passesInARow: state.passesInARow + 1 }, opponentOf(seat)),
    effects: { placed: null, flipped: [], wasForcedPass },
  });
}

function place(state: ReversiState, seat: Seat, move: string): Applied {
  const placed = geometryOf(state).cellNamed.get(move);
  if (placed === undefined) {
    return failure('not-a-cell', { text: excerpt(move), example: state.shape === 'hex' ? '1,-2' : 'f5' });
  }
  if (state.cells[placed] !== null) return failure('cell-taken');
  const flipped = flipsFrom(state, placed, seat);
  if (flipped.length === 0) {
    return failure(isNeverPlayable(state, placed) ? 'cell-never-playable' : 'nothing-to-flip');
  }

  const cells = [...state.cells];
  for (const cell of [placed, ...flipped]) cells[cell] = seat;
  return ok({
    state: withOutcome({ ...state, cells, passesInARow: 0 }, opponentOf(seat)),
    effects: { placed, flipped, wasForcedPass: false },
  });
}

const OWNERS: Readonly<Record<string, Seat | null>> = { X: 0, O: 1, _: null };

export const rules: Rules<ReversiSetup, ReversiState, ReversiEffects> = {
  start(setup) {
    const outline = outlineOf(setup);
    const cells = setup.board ? Array.from(setup.board.join(''), (symbol) => OWNERS[symbol]) : startingCells(outline);
    const { headStart } = setup;
    if (headStart) for (const cell of cornersOf(outline).slice(0, headStart.amount)) cells[cell] = headStart.seat;
    return withOutcome({ ...outline, cells, passing: setup.passing, passesInARow: 0 }, setup.turn ?? 0);
  },

  legalMoves(state) {
    const seat = state.turn;
    if (seat === null) return [];
    const { names, rays } = geometryOf(state);
    const placements = names.filter(
      (_, cell) => state.cells[cell] === null && isPlayable(rays[cell], state.cells, seat),
    );
    return state.passing === 'free' || placements.length === 0 ? [...placements, PASS] : placements;
  },

  apply: (state, seat, move) => (move === PASS ? pass(state, seat) : place(state, seat, move)),

  automaticMove: (state) => (state.turn !== null && !canPlace(state, state.turn) ? PASS : null),
};
