// When the coach who sits beside a player speaks.
import type { GameState } from '../../games/game.ts';
import { type GameId, games } from '../../games/registry.ts';
import type { Theme } from '../../games/themes.ts';
import { isPracticeByDefault } from '../play/policy.ts';
import { type GameRecord, isPerson } from '../play/record.ts';
import type { Valuation } from './analysis.ts';
import { type Lesson, stepsFrom, teach } from './lesson.ts';
import { judgeMove } from './verdict.ts';

/** A danger that is further off than this would only puzzle a player in mid-game. */
const SIGHT_IN_PLAY = 2;
/** How many moves, by both sides, the coach keeps quiet for. */
const REST = { warning: 6, praise: 10 };

export type Remark = { readonly warning: Lesson } | { readonly praise: Theme };

type Meeting = Pick<GameRecord, 'gameId' | 'players' | 'unranked' | 'occasion'> & { readonly handicap?: unknown };

/** One person against the computer, where help is free. */
export const canBeCoached = ({ players, unranked, occasion, handicap }: Meeting): boolean =>
  unranked !== null && occasion !== 'evening' && !handicap && players.filter(isPerson).length === 1;

/** `setting` is null until the user has said. */
export const isCoached = (meeting: Meeting, setting: boolean | null): boolean =>
  canBeCoached(meeting) && (setting ?? isPracticeByDefault(meeting));

/** What could be said of each move. The best one earns praise if most of the others fail for one reason. */
export function remarksOn(gameId: GameId, state: GameState, valuation: Valuation): Map<string, Remark> {
  const lessons = valuation.values
    .filter(({ move }) => ['mistake', 'blunder'].includes(judgeMove(games[gameId], state, move, valuation).verdict))
    .map(({ move }) => teach({ gameId, state, move, valuation }))
    .filter(({ finding }) => finding && finding.sight <= SIGHT_IN_PLAY);
  const remarks = new Map<string, Remark>(lessons.map((warning) => [warning.played[0], { warning }]));
  for (const [theme, alike] of Map.groupBy(lessons, ({ finding }) => finding?.theme))
    if (theme && 2 * alike.length >= valuation.values.length) remarks.set(valuation.values[0].move, { praise: theme });
  return remarks;
}

/** Keeps the coach from speaking often in one game. */
export class Tact {
  #warnedAt = -Infinity;
  #spokeAt = -Infinity;

  /** A second wrong try in one position is always worth a word, and so is a move that loses at once. */
  allows(remark: Remark, gameId: GameId, state: GameState, ply: number): boolean {
    const losesAtOnce =
      'warning' in remark &&
      stepsFrom(gameId, state, remark.warning.played.slice(0, 2)).some((step) => step.state.turn === null);
    const isDue =
      'warning' in remark
        ? losesAtOnce || ply <= this.#warnedAt || ply >= this.#warnedAt + REST.warning
        : ply === this.#warnedAt || ply >= this.#spokeAt + REST.praise;
    if (isDue) this.#spokeAt = ply;
    if (isDue && 'warning' in remark) this.#warnedAt = ply;
    return isDue;
  }
}
