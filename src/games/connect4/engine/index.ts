import type { Engine, Thinking } from '../../engine.ts';
import type { Level } from '../../levels.ts';
import type { MoveValue } from '../../move-value.ts';
import { failure, ok } from '../../result.ts';
import { AlphaBeta } from '../../search/alpha-beta.ts';
import { Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import { bestAtDepth, bestInTime, valuesAtDepth } from '../../search/root.ts';
import { COLUMN_NAMES, type Connect4State } from '../rules.ts';
import { BoundTable } from './bound-table.ts';
import { Position } from './position.ts';
import { Proof } from './proof.ts';
import { CELLS, movesToWin, negated, scoreOfWin } from './score.ts';
import { Connect4Board } from './search-board.ts';
import { Solver } from './solver.ts';

let solver: Solver | undefined;
const proofOf = (position: Position): Proof => new Proof((solver ??= new Solver(new BoundTable(22))), position);
const searchOf = (position: Position, deadline: Deadline): AlphaBeta =>
  new AlphaBeta(new Connect4Board(position), deadline);

function solve(position: Position, deadline: Deadline): { score: number; column: number } | null {
  return unlessOutOfTime(() => {
    const proof = proofOf(position);
    proof.findScore(deadline);
    return { score: proof.least, column: proof.column(deadline) };
  });
}

function chooseColumn(position: Position, level: Level, { random, deadline }: Thinking): number {
  if (level === 'beginner') return random.pick([...position.wins(), random.pick(position.columns())]);
  if (level === 'easy') return position.wins().at(0) ?? position.blocks().at(0) ?? random.pick(position.columns());
  if (level !== 'master') return bestAtDepth(searchOf(position, deadline), level === 'medium' ? 4 : 7, random);
  const safe = position.safeColumns();
  if (position.wins().length > 0 || safe.length < 2)
    return [...position.wins(), ...safe, ...position.blocks(), ...position.columns()][0];
  return (
    solve(position, deadline.share(0.6))?.column ??
    bestInTime(searchOf(position, deadline), safe, CELLS - position.discs)
  );
}

function provenValue(position: Position, column: number, score: number): MoveValue {
  const move = COLUMN_NAMES[column];
  const summary = score === 0 ? 'Draw' : `${score > 0 ? 'Wins' : 'Loses'} in ${movesToWin(score, position.discs)}`;
  return { move, score, chances: (Math.sign(score) + 1) / 2, proof: 'score', summary, line: [move] };
}

export const connect4Engine: Engine<Connect4State> = {
  chooseMove: (state, level, thinking) => COLUMN_NAMES[chooseColumn(Position.of(state), level, thinking)],

  solve(state, deadline) {
    const solved = solve(Position.of(state), deadline);
    return solved
      ? ok({ score: solved.score, best: COLUMN_NAMES[solved.column] })
      : failure('Time ran out before the position was solved.');
  },

  analyse(state, { deadline }) {
    const position = Position.of(state);
    const estimates = valuesAtDepth(searchOf(position, new Deadline(Infinity)), 4);
    return estimates
      .map(({ move: column, value }, index): MoveValue => {
        if (position.wins().includes(column)) return provenValue(position, column, scoreOfWin(position.discs));
        const proof = proofOf(position.after(column));
        unlessOutOfTime(() => proof.findScore(deadline.share(1 / (estimates.length - index))));
        if (proof.hasScore()) return provenValue(position, column, negated(proof.least));
        const move = COLUMN_NAMES[column];
        const score = Math.max(-4, Math.min(4, value / 100));
        return {
          move,
          score,
          chances: 1 / (1 + Math.exp(-score)),
          proof: null,
          summary: score.toFixed(1),
          line: [move],
        };
      })
      .sort((a, b) => b.chances - a.chances || b.score - a.score);
  },

  explain(state, { move, proof, summary }) {
    const position = Position.of(state);
    const column = COLUMN_NAMES.indexOf(move);
    if (position.wins().includes(column)) return 'Makes four in a line';
    if (position.blocks().includes(column)) return `Blocks a four in column ${move}`;
    return proof ? summary : `Plays in column ${move}`;
  },
};
