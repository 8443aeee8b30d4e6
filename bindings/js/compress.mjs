// Rearranges the core so that it compresses well, and compresses it. src/embedded.ts undoes this.
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, deflateRawSync } from 'node:zlib';
import { build } from 'esbuild';
import { dataSectionOf } from './data-section.mjs';

/**
 * The instructions whose operands make up each stream but the first, as ranges of opcodes.
 * @type {[number, number][]}
 */
const OPERAND_STREAMS = [
  [0x0c, 0x0d], // br, br_if
  [0x10, 0x10], // call
  [0x20, 0x22], // local.get, local.set, local.tee
  [0x28, 0x3e], // loads and stores
  [0x41, 0x41], // i32.const
  [0x42, 0x42], // i64.const
];
const STREAM_OF_OPCODE = Array.from(
  { length: 256 },
  (_, opcode) => OPERAND_STREAMS.findIndex(([low, high]) => opcode >= low && opcode <= high) + 1,
);
const MEMORY_STREAM = STREAM_OF_OPCODE[0x28];

const TABLE_BLOCK_BYTES = 1024;
const MASKS = [0, 0xff, 1, 0x40, 0x60, 0x80, 0x7f, 0xa0, 0xc0, 0xe0];

/**
 * Moves the operands out of the code, each kind to its own stream.
 * A byte that is wrongly taken for an opcode does no harm, since it takes the same bytes for them.
 * @param {Buffer} wasm @param {number} codeBytes
 */
function splitCode(wasm, codeBytes) {
  /** @type {number[][]} */
  const streams = [[], ...OPERAND_STREAMS.map(() => [])];
  let at = 0;
  /** @param {number} stream */
  function move(stream) {
    const byte = wasm.readUInt8(at++);
    streams[stream]?.push(byte);
    return byte;
  }
  while (at < codeBytes) {
    const stream = STREAM_OF_OPCODE[move(0)];
    if (stream === MEMORY_STREAM) move(0); // the alignment follows from the opcode
    if (stream) while (move(stream) >= 0x80);
  }
  return streams.map((bytes) => Buffer.from(bytes));
}

/** Each byte less the one that is `width` before it. @param {Buffer} bytes @param {number} width */
function differences(bytes, width) {
  return Buffer.from(bytes.map((byte, at) => byte - (bytes[at - width] ?? 0)));
}

/**
 * The stretches of data that compress better as differences: tables of rising numbers.
 * @param {Buffer} wasm @param {number} dataStart
 */
function findRisingTables(wasm, dataStart) {
  /** @type {{ start: number, end: number, width: number }[]} */
  const tables = [];
  for (
    let start = dataStart;
    start + TABLE_BLOCK_BYTES <= wasm.length;
    start += TABLE_BLOCK_BYTES
  ) {
    const end = start + TABLE_BLOCK_BYTES;
    const block = wasm.subarray(start, end);
    const size = deflateRawSync(block).length;
    const width = [2, 4].find((n) => deflateRawSync(differences(block, n)).length < 0.95 * size);
    if (!width) continue;
    const last = tables.at(-1);
    if (last?.end === start && last.width === width) last.end = end;
    else tables.push({ start, end, width });
  }
  return tables;
}

/** @returns {Promise<typeof import('./src/brotli.js')>} */
async function importDecoder() {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('src/brotli.ts', import.meta.url))],
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
}

const { decodeBrotli } = await importDecoder();

/**
 * src/brotli.ts lacks Brotli's dictionary, and the compressor cannot be told to do without it. So a
 * part in which it finds a word has its bits flipped, by the first mask under which it finds none.
 * @param {Buffer} part
 */
function compress(part) {
  for (const mask of MASKS) {
    const masked = Buffer.from(part.map((byte) => byte ^ mask));
    const compressed = brotliCompressSync(masked);
    if (masked.equals(decodeBrotli(compressed, part.length))) {
      // The tarball's own compression takes back what base64 adds.
      return { size: part.length, mask, base64: compressed.toString('base64') };
    }
  }
  throw new Error('src/brotli.ts does not give back a part of the core under any mask');
}

/**
 * The constants with which esbuild fills in src/embedded.ts.
 * @param {Buffer} wasm
 */
export function embed(wasm) {
  const data = dataSectionOf(wasm);
  const streams = splitCode(wasm, data.start);
  let end = 0;
  const streamEnds = streams.map(({ length }) => (end += length));
  const bytes = Buffer.concat([...streams, wasm.subarray(end)]);
  const tables = findRisingTables(bytes, end);
  for (const table of tables) {
    bytes.set(differences(bytes.subarray(table.start, table.end), table.width), table.start);
  }
  // Each part is of one kind, and does better with a model of its own.
  const partEnds = [...streamEnds, ...data.segmentEnds.slice(0, -1), bytes.length];
  const parts = partEnds.map((partEnd, i) => bytes.subarray(partEnds[i - 1], partEnd));
  return {
    WASM_BYTES: String(wasm.length),
    PARTS: JSON.stringify(parts.map(compress)),
    RISING_TABLES: JSON.stringify(tables),
    STREAM_ENDS: JSON.stringify(streamEnds),
    STREAM_OF_OPCODE: JSON.stringify(STREAM_OF_OPCODE),
    MEMORY_STREAM: String(MEMORY_STREAM),
  };
}
