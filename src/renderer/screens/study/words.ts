// How the coach's screens speak of moves, chances and results.
import type { Ending } from '../../../core/match/record.ts';
import type { Game, GameState } from '../../../games/game.ts';
import type { MoveValue } from '../../../games/move-value.ts';
import { playMove } from '../../../games/play.ts';
import { opponentOf, type Pair } from '../../../games/seats.ts';
import { isolated } from '../../../games/words.ts';
import type { ListedMove } from '../../../shared/match-view.ts';

const percents = new Intl.NumberFormat(undefined, { style: 'percent' });

export const percent = (fraction: number): string => percents.format(fraction);

/** Only a proof may claim certainty. */
export const chancesInWords = (chances: number, isProven: boolean): string =>
  percent(isProven ? chances : Math.min(0.99, Math.max(0.01, chances)));

export const valueInWords = ({ proof, summary, chances }: Pick<MoveValue, 'proof' | 'summary' | 'chances'>): string =>
  proof ? summary : `About ${chancesInWords(chances, false)} to win`;

/** `moves` as a move list would show them, as far as they are legal from `state`. */
export function listLine(game: Game, state: GameState, moves: readonly string[]): ListedMove[] {
  const [move, ...rest] = moves;
  const step = move === undefined ? null : playMove(game, state, move);
  if (!step?.ok) return [];
  const listed = { seat: step.value.seat, move, label: game.notation.label(step.value) };
  return [listed, ...listLine(game, step.value.state, rest)];
}

export function resultInWords({ how, winner }: Ending, names: Pair<string>): string {
  if (winner === 'draw') return 'A draw';
  const loser = isolated(names[opponentOf(winner)]);
  return { 'played-out': `${isolated(names[winner])} won`, resigned: `${loser} resigned`, abandoned: `${loser} left` }[
    how
  ];
}
