import type { SearchContext } from '../../engine.ts';
import type { Level } from '../../levels.ts';
import type { Random } from '../../../base/random.ts';
import { type RootSearch, type ValuedMove, valuesAtDepth } from '../../search/root.ts';
import { COLUMNS, type Connect4State } from '../rules.ts';
import { plainSearch } from './estimates.ts';
import { masterColumn } from './master.ts';
import { Position } from './position.ts';
import type { Tables } from './tables.ts';

/** How often a beginner notices that it can make four. */
const BEGINNER_ATTENTION = 0.3;

/** A level picks any move within `slack` of the best, so that its games differ. No slack covers a forced win or loss. */
const MEDIUM = { depth: 4, slack: 250 };
const HARD = { depth: 7, slack: 25 };

/** On a nearly empty board the evaluation is mostly noise, and rates the edges as highly as the centre. */
const OPENING = { discs: 4, costPerColumn: 60 };
const CENTRE = (COLUMNS - 1) / 2;

function beginnerColumn(position: Position, random: Random): number {
  const wins = position.wins();
  return random.pick(wins.length > 0 && random.fraction() < BEGINNER_ATTENTION ? wins : position.columns());
}

function easyColumn(position: Position, random: Random): number {
  const columns = position.columns();
  // The lower of two draws leans toward the centre.
  const loose = columns[Math.min(random.below(columns.length), random.below(columns.length))];
  return position.wins().at(0) ?? position.blocks().at(0) ?? loose;
}

/** Every column's value at a fixed depth, with a lean toward the centre in the opening. */
export function columnValues(state: Connect4State, search: RootSearch, depth: number): ValuedMove[] {
  const lean = Position.of(state).discs < OPENING.discs ? OPENING.costPerColumn : 0;
  return valuesAtDepth(search, depth).map(({ move, value }) => ({
    move,
    value: value - lean * Math.abs(move - CENTRE),
  }));
}

function searchedColumn(
  state: Connect4State,
  { depth, slack }: typeof HARD,
  { random, deadline }: SearchContext,
): number {
  const values = columnValues(state, plainSearch(state, deadline), depth);
  const best = Math.max(...values.map(({ value }) => value));
  return random.pick(values.filter(({ value }) => value >= best - slack)).move;
}

export function chooseColumn(state: Connect4State, level: Level, context: SearchContext, tables: Tables): number {
  switch (level) {
    case 'beginner':
      return beginnerColumn(Position.of(state), context.random);
    case 'easy':
      return easyColumn(Position.of(state), context.random);
    case 'medium':
      return searchedColumn(state, MEDIUM, context);
    case 'hard':
      return searchedColumn(state, HARD, context);
    case 'master':
      return masterColumn(state, context.deadline, tables);
  }
}
