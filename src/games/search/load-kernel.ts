import { bytesOfBase64 } from '../../base/base64.ts';
import { refusal } from '../../base/result.ts';

/** A kernel's `compiled/wasm.json`, which set-up makes from its source: see docs/engines.md. */
export interface CompiledKernel {
  readonly base64: string;
}

/** What a kernel's index.ts exports. A 64-bit word is a bigint here, and a bool is 0 or 1. */
export type Kernel<Exports> = Exports & { readonly memory: WebAssembly.Memory };

/** A module whose one function makes a vector: `(func (result v128) (i8x16.splat (i32.const 0)))`. */
const SIMD_PROBE = 'AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=';

/** On x86, V8 needs SSE4.1 for that, and otherwise compiles no kernel that uses vectors. */
export const hasSimd = WebAssembly.validate(bytesOfBase64(SIMD_PROBE));

const modules = new WeakMap<CompiledKernel, WebAssembly.Module>();

function compile(bytes: Uint8Array<ArrayBuffer>): WebAssembly.Module {
  if (!hasSimd && !WebAssembly.validate(bytes)) throw refusal('processor-too-old');
  return new WebAssembly.Module(bytes);
}

/**
 * A new instance of a kernel, with a memory of its own. While it searches, it tells `spend` every few thousand nodes
 * how many it has visited. To stop the search, `spend` throws, and the error comes out of the call to the kernel.
 */
export function loadKernel<Exports>(compiled: CompiledKernel, spend: (nodes: number) => void): Kernel<Exports> {
  const module = modules.get(compiled) ?? compile(bytesOfBase64(compiled.base64));
  modules.set(compiled, module);
  return new WebAssembly.Instance(module, { host: { spend } }).exports as Kernel<Exports>;
}
