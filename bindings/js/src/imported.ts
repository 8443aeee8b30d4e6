// Stands in for embedded.ts in workerd, where a request may not compile WebAssembly.
import module from './replyfit.wasm';

export function wasmModule(): WebAssembly.Module {
  return module;
}
