// Reads the board from a picture of the phone game: 8 × 7 flat cells with no gaps, the player's own at the bottom left.
import { range } from '../../../base/arrays.ts';
import { failure, ok, type Result } from '../../../base/result.ts';
import { BLANK, blobsOf, type Draft, findBreach, resized } from '../draft.ts';
import { placeOf } from '../grid.ts';
import { PRESETS } from '../setup.ts';
import { findFrames, type Frame } from './frames.ts';
import { BACKGROUND, BLACK, GREY, type Pixels, shadeAt } from './shades.ts';

const GRID = PRESETS.classic;
/** Where a cell is looked at, across and down. */
const SPOTS = [0.14, 0.32, 0.5, 0.68, 0.86];
/** The shares of its spots that must agree for a cell to be beyond doubt, and for the cells together to be a board. */
const SURE_CELL = 0.75;
const LEAST_FIT = 0.8;
/** What a blank cell, or one that breaks the rules, takes from a board's fit. */
const FAULT_COST = 0.015;
const FEWEST_COLOURS = 3;

export interface ReadBoard {
  /** A cell that is covered is blank. */
  readonly draft: Draft;
  readonly doubtfulCells: readonly number[];
  /** Where the board lies in the picture. */
  readonly frame: Frame;
}

function readCell(pixels: Pixels, frame: Frame, cell: number): { colour: number; share: number; isSure: boolean } {
  const { row, column } = placeOf(GRID, cell);
  const shades = SPOTS.flatMap((down) =>
    SPOTS.flatMap((across) => {
      const x = Math.floor(frame.x + ((column + across) * frame.width) / GRID.columns);
      const y = Math.floor(frame.y + ((row + down) * frame.height) / GRID.rows);
      return x >= 0 && y >= 0 && x < pixels.width && y < pixels.height ? [shadeAt(pixels, x, y)] : [];
    }),
  );
  const byColour = Map.groupBy(shades, ({ colour }) => (colour === GREY ? BLACK : colour));
  byColour.delete(BACKGROUND);
  const [colour, agreeing] = [...byColour].sort(([, a], [, b]) => b.length - a.length).at(0) ?? [BLANK, []];
  const spots = SPOTS.length ** 2;
  return {
    colour,
    share: agreeing.length / spots,
    isSure: agreeing.filter(({ isSure }) => isSure).length >= SURE_CELL * spots,
  };
}

function readFrame(pixels: Pixels, frame: Frame): ReadBoard & { fit: number } {
  const cells = range(GRID.columns * GRID.rows).map((cell) => readCell(pixels, frame, cell));
  const colours = cells.map(({ colour }) => colour);
  const underWay: Draft = { ...resized(GRID), colours, turn: 0 };
  const draft = blobsOf(underWay).every((blob) => blob.length === 1) ? { ...underWay, turn: null } : underWay;
  const faults = (findBreach(draft)?.cells.length ?? 0) + colours.filter((colour) => colour === BLANK).length;
  const agreement = cells.reduce((sum, { share }) => sum + share, 0) / cells.length;
  const isVaried = new Set(colours.filter(Boolean)).size >= FEWEST_COLOURS;
  const doubtfulCells = range(cells.length).filter((cell) => !cells[cell].isSure);
  return { draft, doubtfulCells, frame, fit: isVaried ? agreement - FAULT_COST * faults : 0 };
}

export function readScreenshot(pixels: Pixels): Result<ReadBoard> {
  const readings = findFrames(pixels, GRID).map((frame) => readFrame(pixels, frame));
  const best = readings.sort((a, b) => b.fit - a.fit).at(0);
  return best && best.fit >= LEAST_FIT ? ok(best) : failure('picture-has-no-board');
}
