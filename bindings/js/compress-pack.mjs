// Compresses a compiled pack, whose tables src/pack/pack.h describes.
import { checksumOf, compress, NEAR, PLAIN, RISING, STEP, THOROUGH } from './compress.mjs';

/** @import { Field } from './src/compressed.js' */

/** @param {number} count @returns {Field[]} */
const singleBytes = (count) => Array(count).fill([1, PLAIN]);

/** The highest quality takes twice as long and gains little, and few packs pass with no mask. */
const QUICK = { quality: 10, firstMask: 0xff };

/** Where the header lists each table's offset and count, and then the word list's offset. */
const TABLES_AT = 16;

/** @type {Record<string, Field[]>} */
// prettier-ignore
const FIELDS = {
  affixes: [[4, STEP], [4, PLAIN], [4, PLAIN], [4, PLAIN]],
  words: [[4, STEP], ...singleBytes(2), [2, PLAIN], [2, PLAIN], [2, PLAIN]],
  correctables: [...singleBytes(4), [2, RISING], [2, PLAIN]],
  nodes: [[4, STEP], [2, PLAIN], [2, PLAIN]],
  edges: [[2, RISING], [2, NEAR]],
  meanings: [...singleBytes(32), [4, PLAIN], [4, PLAIN]],
  word_slots: [[2, PLAIN]],
};

/** @param {Buffer} pack @returns {Promise<import('./src/languages.js').CompressedPack>} */
export async function compressPack(pack) {
  const tables = Object.values(FIELDS).map((fields, i) => ({
    start: pack.readUInt32LE(TABLES_AT + 8 * i),
    count: pack.readUInt32LE(TABLES_AT + 8 * i + 4),
    fields,
  }));
  const wordList = pack.readUInt32LE(TABLES_AT + 8 * tables.length);
  // English alone has a word list, and every start waits for its pack.
  const compressed = await (wordList
    ? compress(pack, tables, [wordList], THOROUGH)
    : compress(pack, tables, [], QUICK));
  return { checksum: checksumOf(new Uint8Array(pack)), ...compressed };
}
