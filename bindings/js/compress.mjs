// Compresses the core with Brotli, and sets up the decoder that is bundled for hosts without zlib.
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { createBrotliCompress } from 'node:zlib';
import { build } from 'esbuild';

const DECODER = import.meta.resolve('brotli/decompress');

/** Where a module's data follows its code. @param {Buffer} wasm */
function startOfData(wasm) {
  const HEADER_BYTES = 8;
  const DATA_SECTION = 11;
  let at = HEADER_BYTES;
  while (wasm.readUInt8(at) !== DATA_SECTION) {
    let size = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = wasm.readUInt8(++at);
      size |= (byte & 0x7f) << shift;
    }
    at += size + 1;
  }
  return at;
}

/** A flush gives the code and the data each a model of its own. @param {Buffer} wasm */
function compress(wasm) {
  const stream = createBrotliCompress();
  const cut = startOfData(wasm);
  stream.write(wasm.subarray(0, cut));
  stream.flush();
  stream.end(wasm.subarray(cut));
  return buffer(stream);
}

/**
 * Replaces the decoder's dictionary.
 * @param {string} expression
 * @returns {import('esbuild').Plugin}
 */
function dictionaryOf(expression) {
  return {
    name: 'dictionary',
    setup(bundler) {
      const filter = /^#dictionary-data$/;
      const contents = `export const initData = () => (${expression});`;
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: 'brotli' }));
      bundler.onLoad({ filter, namespace: 'brotli' }, () => ({ contents }));
    },
  };
}

/**
 * Decodes once, to see which bytes of Brotli's dictionary are read. The whole would cost 50 KB.
 * @param {Buffer} compressed @param {Buffer} original
 */
async function dictionaryUsedBy(compressed, original) {
  const { dictionary } = await import(new URL('dec/dictionary-data.js', DECODER).href);
  /** @type {number[]} */
  const used = [];
  const watched = new Proxy({}, { get: (_, at) => (used[Number(at)] = dictionary[at]) });
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(DECODER)],
    bundle: true,
    write: false,
    globalName: 'decoder',
    plugins: [dictionaryOf('watched')],
  });
  const script = `(() => { ${outputFiles[0]?.text}; return decoder.decompress; })()`;
  const decompress = runInNewContext(script, { watched, Uint8Array });
  if (!original.equals(decompress(compressed, original.length))) {
    throw new Error('the bundled Brotli decoder does not give back the core');
  }
  return used;
}

/**
 * An expression for a sparse array of bytes: its runs as text, and the gap before each.
 * @param {number[]} bytes
 */
function inRuns(bytes) {
  /** @type {string[]} */
  const runs = [];
  /** @type {number[]} */
  const gaps = [];
  let end = 0;
  bytes.forEach((byte, at) => {
    if (at > end || !runs.length) {
      runs.push('');
      gaps.push(at - end);
    }
    runs[runs.length - 1] += String.fromCharCode(byte);
    end = at + 1;
  });
  return `((runs, gaps, bytes = new Uint8Array(${end}), at = 0) => {
    runs.forEach((run, i) => {
      at += gaps[i];
      for (const character of run) bytes[at++] = character.charCodeAt(0);
    });
    return bytes;
  })(${JSON.stringify(runs)}, ${JSON.stringify(gaps)})`;
}

/**
 * The options with which esbuild fills in src/embedded.ts.
 * @param {Buffer} wasm
 */
export async function embed(wasm) {
  const compressed = await compress(wasm);
  return {
    // The tarball's own compression takes back what base64 adds.
    define: {
      WASM_BROTLI: JSON.stringify(compressed.toString('base64')),
      WASM_BYTES: String(wasm.length),
    },
    plugins: [dictionaryOf(inRuns(await dictionaryUsedBy(compressed, wasm)))],
  };
}
