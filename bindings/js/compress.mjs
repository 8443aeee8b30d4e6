// Turns tables into columns, and compresses with Brotli. src/compressed.ts undoes this.
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';
import { build } from 'esbuild';

/** @import { Compressed, Part, Table } from './src/compressed.js' */

/** @typedef {{ quality: number, firstMask: number }} Effort */

/** A part with no mask is the quickest to read. */
export const THOROUGH = { quality: 11, firstMask: 0 };

const MASKS = [0, 0xff, 1, 0x40, 0x60, 0x80, 0x7f, 0xa0, 0xc0, 0xe0];

/** @param {string} name */
async function importSource(name) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`src/${name}.ts`, import.meta.url))],
    bundle: true,
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
}

/** @type {typeof import('./src/brotli.js')} */
const { decodeBrotli } = await importSource('brotli');
/** @type {typeof import('./src/compressed.js')} */
const reader = await importSource('compressed');
export const { PLAIN, STEP, NEAR, RISING, checksumOf } = reader;

/** @param {number} coding @param {number} value @param {number} before */
function codeOf(coding, value, before) {
  const step = value - before;
  if (coding === PLAIN) return value;
  if (coding === STEP) return step;
  if (step >= 0) return 2 * step;
  return coding === NEAR ? ~(2 * step) : 2 * value + 1;
}

/** Undefined if a number outgrows 32 bits. @param {Buffer} bytes @param {Table} table */
export function columnsOf(bytes, { start, count, fields }) {
  const stride = reader.strideOf(fields);
  const columns = [];
  for (const [width, coding] of fields) {
    for (let i = 0, before = 0; i < count; i++) {
      const value = bytes.readUIntLE(start + i * stride, width);
      let code = codeOf(coding, value, before);
      if (code >= 2 ** 32) return undefined;
      for (code >>>= 0; width > 1 && code >= 0x80; code >>>= 7) columns.push(code | 0x80);
      columns.push(code);
      before = value;
    }
    start += width;
  }
  return Buffer.from(columns);
}

/**
 * src/brotli.ts lacks Brotli's dictionary, and the compressor cannot be told to do without it. So a
 * part in which it finds a word has its bits flipped, by the first mask under which it finds none.
 * @param {Buffer} part @param {Effort} effort @returns {Promise<Part>}
 */
async function compressPart(part, { quality, firstMask }) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
  for (const mask of new Set([firstMask, ...MASKS])) {
    const masked = Buffer.from(part.map((byte) => byte ^ mask));
    const compressed = await promisify(brotliCompress)(masked, { params });
    if (masked.equals(decodeBrotli(compressed, part.length))) {
      // The tarball's own compression takes back what base64 adds.
      return { size: part.length, mask, base64: compressed.toString('base64') };
    }
  }
  throw new Error('src/brotli.ts does not give back a part under any mask');
}

/**
 * @param {Buffer} bytes
 * @param {Table[]} found
 * @param {number[]} cuts Where bytes of another kind start, which do better with a model of their
 *   own. None may be inside a table.
 * @param {Effort} effort
 * @returns {Promise<Compressed>}
 */
export async function compress(bytes, found, cuts, effort) {
  const coded = [...found]
    .sort((a, b) => b.start - a.start)
    .map((table) => ({ table, columns: columnsOf(bytes, table) }))
    .filter(({ columns }) => columns?.length);
  const tables = coded.map(({ table }) => table);
  const inTable = new Uint8Array(bytes.length);
  for (const { start, count, fields } of tables) {
    inTable.fill(1, start, start + count * reader.strideOf(fields));
  }
  const parts = [0, ...cuts].map((start, i) =>
    Buffer.from(bytes.subarray(start, cuts[i]).filter((_, at) => !inTable[start + at])),
  );
  const [columns, rest] = await Promise.all([
    compressPart(Buffer.concat(coded.flatMap(({ columns }) => columns ?? [])), effort),
    Promise.all(parts.map((part) => compressPart(part, effort))),
  ]);
  const compressed = { size: bytes.length, tables, parts: rest, columns };
  if (bytes.equals(reader.expand(compressed))) return compressed;
  throw new Error('src/compressed.ts does not give back what was compressed');
}
