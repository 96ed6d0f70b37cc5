import type { Choices, GameState } from '../../../src/games/game.ts';
import { type FillerState, touches } from '../../../src/games/filler/state.ts';
import { type GameId, games } from '../../../src/games/registry.ts';
import { liveCells } from '../../../src/games/reversi/engine/layout.ts';
import type { ReversiState } from '../../../src/games/reversi/rules.ts';
import type { Finding } from '../../../src/games/theme.ts';
import { syllabuses, type Theme } from '../../../src/games/themes.ts';

/** What to look for on one board. */
export interface Recipe {
  /** Unless it is the usual number. */
  readonly perTheme?: number;
  readonly board: Choices;
  readonly themes: readonly Theme[];
  /** Whether a position is worth the cost of proving, while these themes are still wanted. */
  isWorthTrying(state: GameState, ply: number, wanted: readonly Theme[]): boolean;
  /** Themes that one wrong move is enough for, since few positions have more. */
  readonly rare?: readonly Theme[];
  /** Whether no proof is asked for: chance forbids one, or the position is only to be shown. */
  isEstimated?(state: GameState): boolean;
  /** Whether a learner who has the theme in mind can tell all these wrong moves from the right ones. */
  isFair?(shown: Finding<Theme>, all: readonly (Finding<Theme> | null)[]): boolean;
}

const OPEN_TWO = /_([XO])(\1__|_\1_)|__([XO])\3_/;

const emptiesOf = (state: ReversiState): number => liveCells(state).filter((cell) => state.cells[cell] === null).length;

const reversiOn = (shape: string, mostEmpties: number, without: readonly Theme[]): Recipe => ({
  board: { shape },
  themes: syllabuses.reversi.THEMES.filter((theme) => !without.includes(theme)),
  isWorthTrying: (state: ReversiState) => emptiesOf(state) <= mostEmpties,
});

export const RECIPES: Readonly<Record<GameId, readonly Recipe[]>> = {
  connect4: [
    {
      board: {},
      themes: syllabuses.connect4.THEMES,
      rare: ['under-threat'],
      isWorthTrying: (state, ply, wanted) =>
        ply >= 20 ||
        (ply <= 4 && wanted.includes('centre')) ||
        (wanted.includes('open-three') && OPEN_TWO.test(games.connect4.notation.diagram(state).board.at(-1) ?? '')),
      isFair: ({ theme, sight, moves }, all) =>
        theme === 'centre' ||
        (all.every((other) => other && other.sight <= sight) &&
          (moves === 'all' ? sight > 1 || theme === 'win-at-once' : sight <= 2)),
    },
  ],
  reversi: [
    // A chapter's idea shows best on a board that is still open.
    {
      board: { shape: 'square', size: 8 },
      perTheme: 1,
      themes: ['corners', 'beside-corner', 'mobility', 'frontier', 'edges'],
      isWorthTrying: (_, ply) => ply >= 8 && ply <= 30,
      isEstimated: () => true,
      rare: ['corners', 'beside-corner', 'edges'],
      isFair: ({ sight, why }) => sight === 1 && why.code !== 'why-corner-unguarded',
    },
    reversiOn('square', 14, ['recesses', 'passing']),
    reversiOn('hex', 12, ['frontier']),
  ],
  filler: [
    {
      board: { preset: 'classic' },
      themes: ['two-moves', 'middle', 'deny', 'wall', 'sealed'],
      isWorthTrying: (_, ply) => ply >= 10,
    },
    {
      board: { preset: 'advanced' },
      themes: ['race', 'double', 'timing'],
      rare: ['double'],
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
