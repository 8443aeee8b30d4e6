// Compresses the WebAssembly module. src/embedded.ts undoes this.
import { deflateRawSync } from 'node:zlib';
import { columnsOf, compress, RISING, STEP, THOROUGH } from './compress.mjs';
import { dataSectionOf } from './data-section.mjs';

/** @import { Field, Table } from './src/compressed.js' */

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
/** @type {Field[]} */
const TABLE_FIELDS = [
  [2, RISING],
  [4, RISING],
  [4, STEP],
];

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

/**
 * The stretches of constants that compress better as differences: tables of rising numbers.
 * @param {Buffer} wasm @param {{ start: number, end: number }} constants
 */
function findRisingTables(wasm, { start, end }) {
  /** @type {Table[]} */
  const tables = [];
  /** @type {Table | undefined} */
  let last;
  for (; start + TABLE_BLOCK_BYTES <= end; start += TABLE_BLOCK_BYTES) {
    let least = 0.95 * deflateRawSync(wasm.subarray(start, start + TABLE_BLOCK_BYTES)).length;
    let best;
    for (const field of TABLE_FIELDS) {
      const table = { start, count: TABLE_BLOCK_BYTES / field[0], fields: [field] };
      const columns = columnsOf(wasm, table);
      const size = columns ? deflateRawSync(columns).length : Infinity;
      if (size < least) [least, best] = [size, table];
    }
    if (best && last && best.fields[0] === last.fields[0]) last.count += best.count;
    else if ((last = best)) tables.push(last);
  }
  return tables;
}

/**
 * The constants with which esbuild fills in src/embedded.ts.
 * @param {Buffer} wasm
 */
export async function compressCore(wasm) {
  const data = dataSectionOf(wasm);
  const streams = splitCode(wasm, data.start);
  let end = 0;
  const streamEnds = streams.map(({ length }) => (end += length));
  const bytes = Buffer.concat([...streams, wasm.subarray(end)]);
  const tables = findRisingTables(bytes, data.constants);
  return {
    CORE: JSON.stringify(await compress(bytes, tables, streamEnds, THOROUGH)),
    STREAM_ENDS: JSON.stringify(streamEnds),
    STREAM_OF_OPCODE: JSON.stringify(STREAM_OF_OPCODE),
    MEMORY_STREAM: String(MEMORY_STREAM),
  };
}
