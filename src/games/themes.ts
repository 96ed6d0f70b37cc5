import * as connect4 from './connect4/themes.ts';
import * as filler from './filler/themes.ts';
import type { GameId } from './registry.ts';
import * as reversi from './reversi/themes.ts';
import type { Comparison, Finding } from './theme.ts';

/** An idea that the coach teaches. The names are stored, and are in the engine protocol. */
export type Theme = connect4.Theme | filler.Theme | reversi.Theme;

interface Syllabus {
  /** In the order in which people learn them. */
  readonly THEMES: readonly Theme[];
  diagnose(comparison: Comparison): Finding<Theme> | null;
}

export const syllabuses: Readonly<Record<GameId, Syllabus>> = { filler, reversi, connect4 };

export const ALL_THEMES = Object.values(syllabuses).flatMap(({ THEMES }) => THEMES);
