// The WebAssembly module's bytes. compress.mjs fills in these constants.
declare const WASM_BROTLI: string;
declare const WASM_BYTES: number;
// The bundler resolves it. Unlike an import, it builds the decoder's tables only when called.
declare const require: (path: 'brotli/decompress') => {
  decompress(bytes: Uint8Array, size: number): Uint8Array<ArrayBuffer>;
};

interface NodeGlobals {
  Buffer: { from(text: string, encoding: 'base64'): Uint8Array };
  process?: {
    getBuiltinModule?(name: 'zlib'): {
      brotliDecompressSync(bytes: Uint8Array, how: { chunkSize: number }): Uint8Array<ArrayBuffer>;
    };
  };
}

export function wasmBytes(): Uint8Array<ArrayBuffer> {
  const base64 = WASM_BROTLI;
  // Node's own decoder is many times faster than one that the JIT has not seen yet.
  const node = globalThis as unknown as NodeGlobals;
  const zlib = node.process?.getBuiltinModule?.('zlib');
  if (zlib) {
    const chunkSize = WASM_BYTES + 1;
    return zlib.brotliDecompressSync(node.Buffer.from(base64, 'base64'), { chunkSize });
  }
  const binary = atob(base64);
  const compressed = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) compressed[i] = binary.charCodeAt(i);
  return require('brotli/decompress').decompress(compressed, WASM_BYTES);
}
