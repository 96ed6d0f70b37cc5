import { bytesOfBase64 } from '../../base/base64.ts';

/** A kernel's `compiled/wasm.json`, which set-up makes from its source: see docs/kernels.md. */
export interface CompiledKernel {
  readonly base64: string;
}

/** What a kernel's index.ts exports. A 64-bit word is a bigint here, and a bool is 0 or 1. */
export type Kernel<Exports> = Exports & { readonly memory: WebAssembly.Memory };

const modules = new WeakMap<CompiledKernel, WebAssembly.Module>();

/**
 * A new instance of a kernel, with a memory of its own. While it searches, it tells `spend` every few thousand nodes
 * how many it has visited. To stop the search, `spend` throws, and the error comes out of the call to the kernel.
 */
export function loadKernel<Exports>(compiled: CompiledKernel, spend: (nodes: number) => void): Kernel<Exports> {
  const module = modules.get(compiled) ?? new WebAssembly.Module(bytesOfBase64(compiled.base64));
  modules.set(compiled, module);
  return new WebAssembly.Instance(module, { host: { spend } }).exports as Kernel<Exports>;
}
