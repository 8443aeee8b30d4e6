// The WebAssembly module, from bytes in this script. compress-core.mjs fills in the constants.
import { type Compressed, expand } from './compressed.js';

declare const CORE: Compressed;
declare const STREAM_ENDS: number[];
declare const STREAM_OF_OPCODE: number[];
declare const MEMORY_STREAM: number;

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

export function wasmModule(): WebAssembly.Module {
  const bytes = expand(CORE);
  joinCode(bytes);
  return new WebAssembly.Module(bytes);
}
