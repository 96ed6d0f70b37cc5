import type { MoveValue } from '../../move-value.ts';
import { counted } from '../../words.ts';
import { capturesOf, type FillerState } from '../state.ts';

export function explain(state: FillerState, { move, proof, summary }: MoveValue): string {
  if (proof) return summary;
  return `Captures ${counted(capturesOf(state, state.turn ?? 0, Number(move)).length, 'cell')}`;
}
