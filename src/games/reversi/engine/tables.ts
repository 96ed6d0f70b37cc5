import { TranspositionTable } from '../../search/transposition-table.ts';

/** 16 MB. */
const ESTIMATE_BITS = 20;
/** 32 MB. */
const PROOF_BITS = 21;

/** One engine's transposition tables, each taken when it is first needed, and kept from move to move. */
export class Tables {
  #estimates: TranspositionTable | undefined;
  #proofs: TranspositionTable | undefined;

  get estimates(): TranspositionTable {
    return (this.#estimates ??= new TranspositionTable(ESTIMATE_BITS));
  }

  get proofs(): TranspositionTable {
    return (this.#proofs ??= new TranspositionTable(PROOF_BITS));
  }
}
