import { type Lesson, stepsFrom } from '../../../src/features/coach/lesson.ts';
import type { Connect4Effects } from '../../../src/games/connect4/rules.ts';
import type { FillerEffects } from '../../../src/games/filler/move.ts';
import type { Choices, GameState } from '../../../src/games/game.ts';
import { type FillerState, touches } from '../../../src/games/filler/state.ts';
import { type GameId, games } from '../../../src/games/registry.ts';
import { liveCells } from '../../../src/games/reversi/engine/layout.ts';
import { cornersOf } from '../../../src/games/reversi/corners.ts';
import { geometryOf } from '../../../src/games/reversi/geometry.ts';
import type { ReversiState } from '../../../src/games/reversi/rules.ts';
import type { Finding } from '../../../src/games/theme.ts';
import { syllabuses, type Theme } from '../../../src/games/themes.ts';

/** What to look for on one board. */
export interface Recipe {
  /** How many are wanted besides an example, unless it is the usual number. */
  readonly perTheme?: number;
  readonly board: Choices;
  readonly themes: readonly Theme[];
  /** Whether a position is worth the cost of proving, while these themes are still wanted. */
  isWorthTrying(state: GameState, ply: number, wanted: readonly Theme[]): boolean;
  /** Themes that one wrong move is enough for, since few positions have more. */
  readonly rare?: readonly Theme[];
  /** Whether no proof is asked for: chance forbids one, or the position is only to be shown. */
  isEstimated?(state: GameState): boolean;
  /** Whether the theme, and nothing simpler, tells the right moves from `all` the wrong ones. */
  isFair?(shown: Finding<Theme>, all: readonly Lesson[], state: GameState): boolean;
  /** Whether nothing in a chapter's example distracts from its theme. */
  isClear?(lesson: Lesson, state: GameState): boolean;
}

const MIDDLE_GAME: readonly Theme[] = ['beside-corner', 'mobility', 'frontier', 'stable'];
const ROOM = 7;
const OPEN_TWO = /_([XO])(\1__|_\1_)|__([XO])\3_/;

/** The wrong move keeps off the lines that are ringed for the right one, and a wait ends with one column left. */
function isUncluttered({ played, better, finding }: Lesson, state: GameState): boolean {
  const { cell } = stepsFrom('connect4', state, played)[0].effects as Connect4Effects;
  const last = stepsFrom('connect4', state, better).at(-3)?.state ?? state;
  if (finding?.theme === 'odd-even' && games.connect4.rules.legalMoves(last).length > 1) return false;
  return !finding?.cells.includes(cell);
}

const emptiesOf = (state: ReversiState): number => liveCells(state).filter((cell) => state.cells[cell] === null).length;

/** The right move must not go against an earlier chapter. */
function keepsOffCorners({ better }: Lesson, state: ReversiState): boolean {
  const { rays, names } = geometryOf(state);
  const beside = cornersOf(state)
    .filter((corner) => state.cells[corner] === null)
    .flatMap((corner) => rays[corner].flatMap((ray) => ray.slice(0, 1)));
  return !beside.some((cell) => names[cell] === better[0]);
}

const takesCorner = (state: ReversiState, move: string): boolean =>
  cornersOf(state).some((corner) => geometryOf(state).names[corner] === move);

/** An idea of the middle game needs some room, and no corner to be had, which would outweigh it. */
function standsAlone({ theme }: Finding<Theme>, [lesson]: readonly Lesson[], state: ReversiState): boolean {
  if (!MIDDLE_GAME.includes(theme)) return true;
  const isCornerOpen = games.reversi.rules.legalMoves(state).some((move) => takesCorner(state, move));
  return !isCornerOpen && emptiesOf(state) >= ROOM && keepsOffCorners(lesson, state);
}

const pointsOf = (state: GameState, move: string): number =>
  (stepsFrom('filler', state, [move])[0].effects as FillerEffects).points;

/** A puzzle that the largest capture solves would teach nothing. */
const defeatsGreed: Recipe['isFair'] = (_, all, state) =>
  all.some(({ played, answers }) => answers.every((answer) => pointsOf(state, answer) <= pointsOf(state, played[0])));

const reversiOn = (shape: string, mostEmpties: number, without: readonly Theme[]): Recipe => ({
  board: { shape },
  themes: syllabuses.reversi.THEMES.filter((theme) => !without.includes(theme)),
  isWorthTrying: (state: ReversiState) => emptiesOf(state) <= mostEmpties,
  isFair: standsAlone,
  isClear: (lesson, state: ReversiState) => !takesCorner(state, lesson.played[0]) && keepsOffCorners(lesson, state),
});

export const RECIPES: Readonly<Record<GameId, readonly Recipe[]>> = {
  connect4: [
    {
      board: {},
      themes: syllabuses.connect4.THEMES,
      rare: ['under-threat'],
      isClear: isUncluttered,
      isWorthTrying: (state, ply, wanted) =>
        ply >= 20 ||
        (ply <= 4 && wanted.includes('centre')) ||
        (wanted.includes('open-three') && OPEN_TWO.test(games.connect4.notation.diagram(state).board.at(-1) ?? '')),
      isFair: ({ theme, sight, moves }, all) =>
        theme === 'centre' ||
        (all.every(({ finding }) => finding && finding.sight <= sight) &&
          (moves === 'all' ? sight > 1 || theme === 'win-at-once' : sight <= 2)),
    },
  ],
  reversi: [
    // A chapter's idea shows best on a board that is still open.
    {
      board: { shape: 'square', size: 8 },
      perTheme: 0,
      themes: ['corners', 'beside-corner', 'mobility', 'frontier', 'edges'],
      isWorthTrying: (_, ply) => ply >= 8 && ply <= 30,
      isEstimated: () => true,
      rare: ['corners', 'beside-corner', 'frontier', 'edges'],
      isFair: standsAlone,
      // The quiet move is to be wholly quiet.
      isClear: (lesson, state: ReversiState) =>
        keepsOffCorners(lesson, state) &&
        (lesson.finding?.theme !== 'frontier' || lesson.finding.why.params?.few === 0),
    },
    reversiOn('square', 14, ['recesses', 'passing']),
    reversiOn('hex', 12, ['frontier']),
  ],
  filler: [
    {
      board: { preset: 'classic' },
      themes: ['two-moves', 'middle', 'deny', 'wall', 'sealed'],
      isWorthTrying: (_, ply) => ply >= 10,
      isClear: ({ better }) => better.length > 1,
      isFair: defeatsGreed,
    },
    {
      board: { preset: 'advanced' },
      themes: ['race', 'double', 'timing'],
      rare: ['double'],
      isFair: defeatsGreed,
      isWorthTrying: (state: FillerState, ply, wanted) =>
        ply >= 8 &&
        state.powerUps.some(
          (kind, cell) =>
            kind &&
            (kind === 'double' || wanted.some((theme) => theme !== 'double')) &&
            touches(state, cell, state.turn ?? 0),
        ),
      isEstimated: ({ powerUps }: FillerState) => powerUps.includes('bomb') || powerUps.includes('shuffle'),
    },
  ],
};
