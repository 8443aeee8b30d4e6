// The WebAssembly module's bytes. build.mjs fills in these constants and resolves the `require`.
declare const WASM_DEFLATED: string;
declare const WASM_BYTES: number;
declare const require: (path: './inflate.js') => typeof import('./inflate.js');

interface NodeGlobals {
  Buffer: { from(text: string, encoding: 'base64'): Uint8Array };
  process?: {
    getBuiltinModule?(name: 'zlib'): {
      inflateRawSync(bytes: Uint8Array, options: { chunkSize: number }): Uint8Array<ArrayBuffer>;
    };
  };
}

export function wasmBytes(): Uint8Array<ArrayBuffer> {
  const base64 = WASM_DEFLATED;
  // Node's own inflate is many times faster than one that the JIT has not seen yet.
  const node = globalThis as unknown as NodeGlobals;
  const zlib = node.process?.getBuiltinModule?.('zlib');
  if (zlib) {
    return zlib.inflateRawSync(node.Buffer.from(base64, 'base64'), { chunkSize: WASM_BYTES + 1 });
  }
  const binary = atob(base64);
  const deflated = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) deflated[i] = binary.charCodeAt(i);
  const out = new Uint8Array(WASM_BYTES);
  require('./inflate.js').inflateSync(deflated, { out });
  return out;
}
