// Gives back the bytes that compress.mjs compressed. It knows nothing of what they mean.
import { decodeBrotli } from './brotli.js';

/** A field's column holds its values as they are. */
export const PLAIN = 0;
/** Or each less the one before it. */
export const STEP = 1;
/** Or twice that step, with its bits flipped if it is negative. */
export const NEAR = 2;
/** Or twice the step, but where that is negative, twice the value and one. */
export const RISING = 3;

export type Field = [bytes: number, coding: number];

/** An array of records. It travels as a column for each field, in numbers of seven bits a byte. */
export interface Table {
  start: number;
  count: number;
  fields: Field[];
}

/** A Brotli stream, of bytes whose bits were flipped by the mask. */
export interface Part {
  size: number;
  mask: number;
  base64: string;
}

export interface Compressed {
  size: number;
  /** From the last to the first. */
  tables: Table[];
  /** The bytes that are in no table. */
  parts: Part[];
  columns: Part;
}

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

function bytesOf({ size, mask, base64 }: Part): Uint8Array {
  const bytes = decompress(base64, size);
  return mask ? unmasked(bytes, mask) : bytes;
}

/**
 * Returns where the next column starts. A field of one byte takes all eight bits. Every coding does
 * the same sums, so that the JIT need not compile this again for each.
 */
function readColumn(
  columns: Uint8Array,
  from: number,
  records: Uint8Array,
  stride: number,
  width: number,
  coding: number,
): number {
  const end = records.length;
  const more = width > 1 ? 0x80 : 0;
  for (let to = 0, value = 0; to < end; to += stride) {
    let code = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = columns[from++] as number;
      code |= (byte & ~more) << shift;
      if (!(byte & more)) break;
    }
    const half = code >>> 1;
    const odd = -(code & 1);
    const step = coding === STEP ? code : half ^ odd;
    const anew = coding === PLAIN ? code : half;
    value = coding === PLAIN || (coding === RISING && odd) ? anew : (value + step) | 0;
    for (let i = 0; i < width; i++) records[to + i] = value >> (8 * i);
  }
  return from;
}

export function strideOf(fields: Field[]): number {
  return fields.reduce((sum, [width]) => sum + width, 0);
}

/** Brotli has no checksum of its own. The length must be a multiple of four. */
export function checksumOf(bytes: Uint8Array): number {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = 0;
  for (let i = words.length; i--;) {
    sum = Math.imul(sum ^ (sum >>> 15) ^ (words[i] as number), 0x01000193);
  }
  return sum;
}

export function expand(compressed: Compressed): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(compressed.size);
  let end = 0;
  for (const part of compressed.parts) {
    bytes.set(bytesOf(part), end);
    end += part.size;
  }
  // From the last table to the first: move what follows it into place, and fill it in.
  const columns = bytesOf(compressed.columns);
  let [from, placed] = [0, bytes.length];
  for (const { start, count, fields } of compressed.tables) {
    const stride = strideOf(fields);
    const tableEnd = start + count * stride;
    const following = end - (placed - tableEnd);
    bytes.copyWithin(tableEnd, following, end);
    [end, placed] = [following, start];
    let at = start;
    for (const [width, coding] of fields) {
      from = readColumn(columns, from, bytes.subarray(at, tableEnd), stride, width, coding);
      at += width;
    }
  }
  return bytes;
}
