// Compiles the core to WebAssembly, and the languages' packs with it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { here, root, run, work } from './commands.mjs';
import { clang } from './tools.mjs';

/** @param {string} source @param {string} folder @param {string} target @param {string[]} options */
function cmake(source, folder, target, options) {
  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  run('cmake', '-S', source, '-B', join(work, folder), '-DCMAKE_BUILD_TYPE=Release', ...options);
  run('cmake', '--build', join(work, folder), '--target', target, '--parallel', jobs);
  return join(work, folder, target);
}

export function compileCore() {
  const packc = cmake(root, 'native', 'packc', ['-DREPLYFIT_CLI=OFF', '-DREPLYFIT_LTO=OFF']);
  const module = cmake(here, 'wasm', 'replyfit.wasm', [
    `-DCMAKE_TOOLCHAIN_FILE=${join(here, 'wasm32.cmake')}`,
    `-DCMAKE_C_COMPILER=${clang}`,
    `-DREPLYFIT_PACKC=${packc}`,
  ]);
  return readFileSync(module);
}

/** What compileCore left for each language, by its tag in lower case. */
export function compiledPacks() {
  const folder = join(work, 'wasm', 'core', 'languages');
  return new Map(
    readdirSync(join(root, 'lang'))
      .map((tag) => ({ tag: tag.toLowerCase(), path: join(folder, `${tag}.rfpack`) }))
      .filter(({ path }) => existsSync(path))
      .map(({ tag, path }) => [tag, readFileSync(path)]),
  );
}
