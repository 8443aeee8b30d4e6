// Makes the core's code smaller with Binaryen's wasm-opt.
import { execFile } from 'node:child_process';
import { dataSectionOf } from './data-section.mjs';

const FLAGS = [
  // As in wasm32.cmake.
  '--enable-sign-ext',
  '--enable-nontrapping-float-to-int',
  // The lowest addresses are the far end of the stack.
  '--low-memory-unused',
  // A longer function compresses better where it is.
  '--one-caller-inline-max-function-size=20',
  '-Oz',
  // Alignments are only hints, and they compress best when all are the same.
  '--dealign',
  // The second round finds what the first laid bare.
  '-Oz',
];

/**
 * wasm-opt cuts the data at each run of zeros, which compresses worse. It moves no address.
 * @param {Buffer} shrunk @param {Buffer} original
 */
function withOriginalData(shrunk, original) {
  const code = shrunk.subarray(0, dataSectionOf(shrunk).start);
  return Buffer.concat([code, original.subarray(dataSectionOf(original).start)]);
}

/** @param {Buffer} wasm @returns {Promise<Buffer | undefined>} */
function optimize(wasm) {
  return new Promise((resolve) => {
    const { stdin } = execFile(
      'wasm-opt',
      [...FLAGS, '-', '-o', '-'],
      { encoding: 'buffer', maxBuffer: Infinity },
      (error, stdout) => resolve(error ? undefined : stdout),
    );
    stdin?.on('error', () => resolve(undefined)).end(wasm);
  });
}

/**
 * The module works without this step, so an install from git does not depend on it.
 * @param {Buffer} wasm
 */
export async function shrinkCode(wasm) {
  const output = await optimize(wasm);
  const shrunk = output && withOriginalData(output, wasm);
  if (shrunk && WebAssembly.validate(shrunk)) return shrunk;
  console.warn("replyfit: binaryen's wasm-opt is missing or failed, so the package is larger.");
  return wasm;
}
