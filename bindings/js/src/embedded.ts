// The WebAssembly module's bytes. Undoes the steps of compress.mjs, which fills in the constants.
import { decodeBrotli } from './brotli.js';

declare const WASM_BYTES: number;
declare const PARTS: { size: number; mask: number; base64: string }[];
declare const RISING_TABLES: { start: number; end: number; width: number }[];
declare const STREAM_ENDS: number[];
declare const STREAM_OF_OPCODE: number[];
declare const MEMORY_STREAM: number;

interface NodeGlobals {
  Buffer: { from(text: string, encoding: 'base64'): Uint8Array };
  process?: {
    getBuiltinModule?(name: 'zlib'): {
      brotliDecompressSync(bytes: Uint8Array, how: { chunkSize: number }): Uint8Array;
    };
  };
}

function decompress(base64: string, size: number): Uint8Array {
  // Node's own decoder is many times faster than one that the JIT has not seen yet.
  const node = globalThis as unknown as NodeGlobals;
  const zlib = node.process?.getBuiltinModule?.('zlib');
  if (zlib) {
    const chunkSize = size + 64; // one chunk, and no less than zlib allows
    return zlib.brotliDecompressSync(node.Buffer.from(base64, 'base64'), { chunkSize });
  }
  const binary = atob(base64);
  const compressed = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) compressed[i] = binary.charCodeAt(i);
  return decodeBrotli(compressed, size);
}

/** Four bytes at a time, since most of this runs before the JIT has compiled it. */
function unmasked(part: Uint8Array, mask: number): Uint8Array {
  const words = new Int32Array(Math.ceil(part.length / 4));
  const bytes = new Uint8Array(words.buffer, 0, part.length);
  bytes.set(part);
  const fourMasks = (mask * 0x01010101) | 0;
  for (let i = words.length; i--;) (words[i] as number) ^= fourMasks;
  return bytes;
}

function joinParts(): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(WASM_BYTES);
  let at = 0;
  for (const { size, mask, base64 } of PARTS) {
    const part = decompress(base64, size);
    bytes.set(mask ? unmasked(part, mask) : part, at);
    at += size;
  }
  return bytes;
}

function addUpDifferences(bytes: Uint8Array): void {
  for (const { start, end, width } of RISING_TABLES) {
    for (let i = start + width; i < end; i++) (bytes[i] as number) += bytes[i - width] as number;
  }
}

/** The data, which follows the streams, is in place already. */
function joinCode(bytes: Uint8Array): void {
  const streams = new Uint8Array(bytes.subarray(0, STREAM_ENDS.at(-1)));
  const streamOf = Uint8Array.from(STREAM_OF_OPCODE);
  const places = Int32Array.of(0, ...STREAM_ENDS);
  const end = streams.length;
  for (let to = 0, from = 0; to < end;) {
    const stream = streamOf[(bytes[to++] = streams[from++] as number)];
    if (!stream) continue;
    if (stream === MEMORY_STREAM) bytes[to++] = streams[from++] as number;
    while ((bytes[to++] = streams[(places[stream] as number)++] as number) >= 0x80);
  }
}

export function wasmBytes(): Uint8Array<ArrayBuffer> {
  const bytes = joinParts();
  addUpDifferences(bytes);
  joinCode(bytes);
  return bytes;
}
