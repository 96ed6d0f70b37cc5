import { bytesOfBase64 } from '../../../base/base64.ts';
import { type Kernel, loadKernel } from '../../search/load-kernel.ts';
import compiled from './kernel/compiled/wasm.json' with { type: 'json' };
import trained from './network.generated.json' with { type: 'json' };

/** A number or an address that the kernel exports. */
export interface KernelGlobal {
  readonly value: number;
}

/** See kernel/index.ts. */
interface Exports {
  resetTable(bits: number): void;
  bound(own: bigint, filled: bigint, target: number): number;
  worthOf(own: bigint, filled: bigint, move: bigint, target: number): number;
  readonly WEIGHTS: KernelGlobal;
}

/** The solver's kernel, with its network's weights in place. */
export function loadSolverKernel<More>(spend: (nodes: number) => void): Kernel<Exports & More> {
  const kernel = loadKernel<Exports & More>(compiled, spend);
  const weights = new Int8Array(bytesOfBase64(trained.base64).buffer);
  new Int16Array(kernel.memory.buffer, kernel.WEIGHTS.value).set(weights);
  return kernel;
}
